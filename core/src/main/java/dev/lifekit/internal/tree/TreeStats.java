package dev.lifekit.internal.tree;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Counts what a tree holds, visiting each shared node once. */
public final class TreeStats {
    private final int level;
    /** For each distinct node above that level, how many occupied squares it holds. */
    private final Map<Node, Double> squares = new HashMap<>();

    private final double total;
    private final Set<Node> distinct = new HashSet<>();

    /** Counts the occupied squares of one level. */
    public TreeStats(Tree tree, int level) {
        this.level = level;
        this.total = count(tree.root(), tree.level());
    }

    public double squares() {
        return total;
    }

    /** How many of them differ. Those that hold just one leaf are told apart by that alone. */
    public int distinctSquares() {
        return distinct.size();
    }

    private double count(Node node, int nodeLevel) {
        if (node.isEmpty()) {
            return 0;
        }
        if (nodeLevel <= level || node.hasOneLeaf()) {
            distinct.add(node instanceof Lone lone ? lone.leaf : node);
            return 1;
        }
        Double known = squares.get(node);
        if (known == null) {
            known = 0.0;
            for (int i = 0; i < 4; i++) {
                known += count(node.child(i & 1, i >> 1), nodeLevel - 1);
            }
            squares.put(node, known);
        }
        return known;
    }

    static BigInteger population(Node node) {
        return population(node, new HashMap<>());
    }

    private static BigInteger population(Node node, Map<Node, BigInteger> counted) {
        if (node.population != Node.UNCOUNTED) {
            return BigInteger.valueOf(node.population);
        }
        BigInteger known = counted.get(node);
        if (known == null) {
            known = BigInteger.ZERO;
            for (int i = 0; i < 4; i++) {
                known = known.add(population(node.child(i & 1, i >> 1), counted));
            }
            counted.put(node, known);
        }
        return known;
    }
}

package dev.lifekit.internal.engine.hashlife;

import dev.lifekit.internal.tree.Node;
import dev.lifekit.internal.tree.Planes;
import dev.lifekit.internal.tree.StandardFrame;
import dev.lifekit.internal.tree.Tree;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;

/** Copies a tree into the store. If the store fills up, a second call goes on where the first stopped. */
final class TreeImport {
    /**
     * A result keeps the frame of its start, and may be vast. So a pattern this small is first put into the standard frame, in which a
     * macrocell file can take the result as it is. A larger one keeps its own, since cutting it anew would take a while.
     */
    private static final double MOST_CELLS_TO_RECENTRE = 200_000;

    private final NodeMaker maker;
    private final Leaves leaves;

    /** The corner of the root. */
    private final BigInteger left;

    private final BigInteger top;

    private final Node root;
    private final int level;
    private final Map<Node, Integer> copied = new HashMap<>();

    TreeImport(Planes cells, Leaves leaves, NodeMaker maker) {
        this.maker = maker;
        this.leaves = leaves;
        Tree tree = cells.occupied();
        boolean recentres = tree.population().doubleValue() <= MOST_CELLS_TO_RECENTRE;
        level = Math.max(recentres ? StandardFrame.levelFor(cells) : tree.level(), leaves.baseLevel());
        left = recentres ? StandardFrame.left(level) : tree.x();
        top = recentres ? StandardFrame.top(level) : tree.y();
        root = leaves.window(cells, left, top, level);
    }

    Universe run() {
        BigInteger half = BigInteger.ONE.shiftLeft(level - 1);
        return new Universe(copy(root, level), level, left.add(half), top.add(half));
    }

    IntStream nodesSoFar() {
        return copied.values().stream().mapToInt(Integer::intValue);
    }

    private int copy(Node node, int nodeLevel) {
        if (node.isEmpty()) {
            return 0;
        }
        Integer known = copied.get(node);
        if (known == null) {
            known = nodeLevel == leaves.copiedLevel()
                    ? leaves.copyIn(node, maker)
                    : maker.branch(
                            copy(node.child(0, 0), nodeLevel - 1),
                            copy(node.child(1, 0), nodeLevel - 1),
                            copy(node.child(0, 1), nodeLevel - 1),
                            copy(node.child(1, 1), nodeLevel - 1));
            copied.put(node, known);
        }
        return known;
    }
}

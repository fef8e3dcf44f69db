package dev.lifekit.internal.tree;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;

/** Combines two trees cell by cell, visiting each distinct pair of nodes once. */
final class Overlay {
    enum Operation {
        UNION,
        MINUS
    }

    private final NodePool pool = new NodePool();
    private final Map<Node, Node> done = new HashMap<>();
    private final Operation operation;

    private Overlay(Operation operation) {
        this.operation = operation;
    }

    static Tree of(Tree first, Tree second, Operation operation) {
        if (second.isEmpty()) {
            return first;
        }
        int level = first.level();
        BigInteger x = first.x();
        BigInteger y = first.y();
        // The frame doubles towards the second tree, so the squares of the first stay whole.
        while (operation == Operation.UNION && !second.fitsIn(square(x, y, level))) {
            x = second.bounds().left().compareTo(x) < 0 ? x.subtract(BigInteger.ONE.shiftLeft(level)) : x;
            y = second.bounds().top().compareTo(y) < 0 ? y.subtract(BigInteger.ONE.shiftLeft(level)) : y;
            level++;
        }
        Node root = new Overlay(operation).combine(first.window(x, y, level), second.window(x, y, level), level);
        return Tree.of(root, level, x, y);
    }

    private static Box square(BigInteger x, BigInteger y, int level) {
        BigInteger side = BigInteger.ONE.shiftLeft(level);
        return new Box(x, y, x.add(side), y.add(side));
    }

    private Node combine(Node a, Node b, int level) {
        if (b.isEmpty()) {
            return a;
        }
        if (a.isEmpty() || a.equals(b)) {
            return operation == Operation.UNION ? b : Node.EMPTY;
        }
        if (level == Leaf.LEVEL) {
            return pool.leaf(word(a, b, 0), word(a, b, 1), word(a, b, 2), word(a, b, 3));
        }
        if (a.hasOneLeaf() && b.hasOneLeaf()) {
            return combineQuarters(a, b, level);
        }
        // The pool makes the same branch for the same two nodes, so that branch serves as their key.
        Node pair = pool.branch(a, b, Node.EMPTY, Node.EMPTY);
        Node result = done.get(pair);
        if (result == null) {
            result = combineQuarters(a, b, level);
            done.put(pair, result);
        }
        return result;
    }

    private Node combineQuarters(Node a, Node b, int level) {
        return pool.branch((x, y) -> combine(a.child(x, y), b.child(x, y), level - 1));
    }

    private long word(Node a, Node b, int index) {
        long first = ((Leaf) a).word(index);
        long second = ((Leaf) b).word(index);
        return operation == Operation.UNION ? first | second : first & ~second;
    }
}

package dev.lifekit.internal.tree;

import java.math.BigInteger;
import java.util.HashSet;
import java.util.Set;

/**
 * Finds a tree's bounds, one side at a time. For the left side it starts with the root, and at each level keeps the
 * western children of the nodes that it has, or the eastern ones if all those are empty. Each choice gives one bit of
 * the answer. The nodes are kept as a set, so a square that repeats along the side is looked at once.
 */
final class BoundsFinder {
    private BoundsFinder() {}

    static Box of(Tree tree) {
        if (tree.isEmpty()) {
            throw new IllegalStateException("an empty tree has no bounds");
        }
        return new Box(
                tree.x().add(outermost(tree, true, 0)),
                tree.y().add(outermost(tree, false, 0)),
                tree.x().add(outermost(tree, true, 1)).add(BigInteger.ONE),
                tree.y().add(outermost(tree, false, 1)).add(BigInteger.ONE));
    }

    /** The offset of the first ({@code side} 0) or last ({@code side} 1) occupied column or row. */
    private static BigInteger outermost(Tree tree, boolean column, int side) {
        BigInteger offset = BigInteger.ZERO;
        Set<Node> frontier = Set.of(tree.root());
        for (int level = tree.level(); level > Leaf.LEVEL; level--) {
            Set<Node> outer = halves(frontier, column, side);
            int half = outer.isEmpty() ? 1 - side : side;
            frontier = outer.isEmpty() ? halves(frontier, column, half) : outer;
            offset = half == 1 ? offset.setBit(level - 1) : offset;
        }
        int occupied = 0;
        for (Node leaf : frontier) {
            for (int y = 0; y < Leaf.SIDE; y++) {
                occupied |= column ? leaf.row(y) : Integer.signum(leaf.row(y)) << y;
            }
        }
        int inLeaf = side == 0 ? Integer.numberOfTrailingZeros(occupied) : 31 - Integer.numberOfLeadingZeros(occupied);
        return offset.add(BigInteger.valueOf(inLeaf));
    }

    private static Set<Node> halves(Set<Node> nodes, boolean column, int half) {
        Set<Node> children = new HashSet<>();
        for (Node node : nodes) {
            for (int along = 0; along < 2; along++) {
                children.add(column ? node.child(half, along) : node.child(along, half));
            }
        }
        children.remove(Node.EMPTY);
        return children;
    }
}

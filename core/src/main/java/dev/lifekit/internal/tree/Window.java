package dev.lifekit.internal.tree;

import java.math.BigInteger;

/**
 * Cuts a square out of a tree at any offset. This is how a tree is brought into the frame of another.
 *
 * <pre>
 * +-------+-------+
 * |   +---|---+   |   A square of the result lies across a 2 x 2 block of the tree's
 * |   |   |   |   |   squares of the same size. Each of its quarters lies across a
 * +-------+-------+   2 x 2 block of their quarters, and so on down to the leaves,
 * |   +---|---+   |   where rows of bits are shifted.
 * |       |       |
 * +-------+-------+
 * </pre>
 *
 * <p>At level k the square lies (dx, dy) modulo 2^k into its block. That depends on the level alone, so equal blocks
 * give equal squares, and each distinct block is shifted only once. Where the offset is a multiple of the side, the
 * tree's own node is used as it is.
 */
final class Window {
    private final NodePool pool = new NodePool();
    private final Memo<Node> shifted = new Memo<>();
    private final BigInteger dx;
    private final BigInteger dy;
    /** The highest level at which the squares of the result start in the same columns as those of the tree. */
    private final int columnsAlignedUpTo;

    private final int rowsAlignedUpTo;

    private Window(BigInteger dx, BigInteger dy) {
        this.dx = dx;
        this.dy = dy;
        columnsAlignedUpTo = dx.signum() == 0 ? Integer.MAX_VALUE : dx.getLowestSetBit();
        rowsAlignedUpTo = dy.signum() == 0 ? Integer.MAX_VALUE : dy.getLowestSetBit();
    }

    static Node of(Tree tree, BigInteger left, BigInteger top, int level) {
        return new Window(left.subtract(tree.x()), top.subtract(tree.y())).cut(tree, level);
    }

    private Node cut(Tree tree, int level) {
        int blockLevel = Math.max(Math.max(level, tree.level()), Math.max(dx.bitLength(), dy.bitLength()));
        Node padded = tree.root();
        for (int i = tree.level(); i < blockLevel; i++) {
            padded = pool.branch(padded, Node.EMPTY, Node.EMPTY, Node.EMPTY);
        }
        // The tree goes into the quarter of a first block that leaves the window starting in its top left quarter.
        Node[] quarters = {Node.EMPTY, Node.EMPTY, Node.EMPTY, Node.EMPTY};
        quarters[(dx.signum() < 0 ? 1 : 0) + (dy.signum() < 0 ? 2 : 0)] = padded;
        Node block = pool.branch(quarters[0], quarters[1], quarters[2], quarters[3]);
        for (; blockLevel > level; blockLevel--) {
            block = blockUnder(block, blockLevel, 0, 0);
        }
        return shift(block, level);
    }

    /** The 2 x 2 block, one level down, that lies under quarter (x, y) of the shifted square. */
    private Node blockUnder(Node block, int level, int x, int y) {
        int left = x + (dx.testBit(level - 1) ? 1 : 0);
        int top = y + (dy.testBit(level - 1) ? 1 : 0);
        // What the square does not overlap is left out, so that more blocks come out equal.
        boolean needsEast = columnsAlignedUpTo < level - 1;
        boolean needsSouth = rowsAlignedUpTo < level - 1;
        return pool.branch(
                block.grandchild(left, top),
                needsEast ? block.grandchild(left + 1, top) : Node.EMPTY,
                needsSouth ? block.grandchild(left, top + 1) : Node.EMPTY,
                needsEast && needsSouth ? block.grandchild(left + 1, top + 1) : Node.EMPTY);
    }

    private Node shift(Node block, int level) {
        if (block.isEmpty() || Math.min(columnsAlignedUpTo, rowsAlignedUpTo) >= level) {
            return block.child(0, 0);
        }
        if (level == Leaf.LEVEL) {
            return shiftLeaves(block);
        }
        Node result = shifted.get(block);
        if (result == null) {
            result = pool.branch((x, y) -> shift(blockUnder(block, level, x, y), level - 1));
            shifted.put(block, result);
        }
        return result;
    }

    private Node shiftLeaves(Node block) {
        int left = dx.intValue() & (Leaf.SIDE - 1);
        int top = dy.intValue() & (Leaf.SIDE - 1);
        return pool.leaf(y -> {
            int half = (top + y) / Leaf.SIDE;
            int row = (top + y) % Leaf.SIDE;
            return (block.child(0, half).row(row) | (block.child(1, half).row(row) << Leaf.SIDE)) >>> left;
        });
    }
}

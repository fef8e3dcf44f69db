package dev.lifekit.internal.tree;

import org.jspecify.annotations.Nullable;

/**
 * A square that holds just one leaf. A cell far from all others would otherwise need a branch for each of up to 60 levels. The
 * squares on the way down to the leaf are made when they are asked for, so these nodes are equal by value.
 */
final class Lone extends Node {
    /** The leaf's place must fit a long. */
    private static final int MAX_DEPTH = 62;

    final Node leaf;

    /** How many levels lie between this square and its leaf, and the leaf's place in it, counted in leaves. */
    private final int depth;

    private final long x;
    private final long y;

    private Lone(Node leaf, int depth, long x, long y) {
        super((int) NodePool.mix(NodePool.mix(NodePool.mix(x + leaf.hash) + y) + depth), leaf.population);
        this.leaf = leaf;
        this.depth = depth;
        this.x = x;
        this.y = y;
    }

    /** The square with this as its only quarter, or null if that is not a leaf or a square with just one. */
    static @Nullable Lone around(Node quarter, long column, long row) {
        if (quarter instanceof Lone inner && inner.depth < MAX_DEPTH) {
            return new Lone(
                    inner.leaf, inner.depth + 1, (column << inner.depth) | inner.x, (row << inner.depth) | inner.y);
        }
        return quarter instanceof Leaf ? new Lone(quarter, 1, column, row) : null;
    }

    boolean isSameAs(Lone other) {
        return x == other.x && y == other.y && depth == other.depth && leaf.equals(other.leaf);
    }

    @Override
    public Node child(int column, int row) {
        int below = depth - 1;
        if (x >>> below != column || y >>> below != row) {
            return EMPTY;
        }
        long mask = (1L << below) - 1;
        return below == 0 ? leaf : new Lone(leaf, below, x & mask, y & mask);
    }

    @Override
    public int row(int row) {
        throw new IllegalStateException("only a leaf has rows");
    }
}

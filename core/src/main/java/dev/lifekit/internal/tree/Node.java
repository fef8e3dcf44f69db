package dev.lifekit.internal.tree;

import org.jspecify.annotations.Nullable;

/**
 * A square of cells, 2^level on a side. A node does not know its level or its place: whoever walks the tree does.
 * Nodes compare by identity, but for a {@link Lone}; a {@link NodePool} makes equal squares identical.
 */
public abstract class Node {
    /** The empty square of every level. No other node is empty. */
    public static final Node EMPTY = new Empty();

    /** Stands for a population that does not fit a long. */
    static final long UNCOUNTED = -1;

    final int hash;
    final long population;

    Node(int hash, long population) {
        this.hash = hash;
        this.population = population;
    }

    public final boolean isEmpty() {
        return population == 0;
    }

    /** Whether this is a square above the leaves that holds only one. */
    public final boolean hasOneLeaf() {
        return this instanceof Lone;
    }

    /** The quarter in column {@code x} and row {@code y}, each 0 or 1. */
    public abstract Node child(int x, int y);

    /** The sixteenth in column {@code x} and row {@code y}, each 0 to 3. */
    final Node grandchild(int x, int y) {
        return child(x >> 1, y >> 1).child(x & 1, y & 1);
    }

    /** Row {@code y} of a leaf. Bit 0 is its leftmost cell. */
    public abstract int row(int y);

    /** Equal for equal squares, and the same in every run, which an identity hash is not. */
    @Override
    public final int hashCode() {
        return hash;
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return this == other || (this instanceof Lone lone && other instanceof Lone that && lone.isSameAs(that));
    }

    private static final class Empty extends Node {
        Empty() {
            super(0, 0);
        }

        @Override
        public Node child(int x, int y) {
            return this;
        }

        @Override
        public int row(int y) {
            return 0;
        }
    }
}

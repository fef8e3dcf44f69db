package dev.lifekit.internal.tree;

/** 16 x 16 cells in four words. Each word holds four rows, the top one in its low 16 bits. */
public final class Leaf extends Node {
    public static final int LEVEL = 4;
    public static final int SIDE = 1 << LEVEL;
    public static final int FULL_ROW = 0xFFFF;

    private final long w0;
    private final long w1;
    private final long w2;
    private final long w3;

    Leaf(int hash, long w0, long w1, long w2, long w3) {
        super(hash, Long.bitCount(w0) + Long.bitCount(w1) + Long.bitCount(w2) + Long.bitCount(w3));
        this.w0 = w0;
        this.w1 = w1;
        this.w2 = w2;
        this.w3 = w3;
    }

    boolean holds(long a, long b, long c, long d) {
        return w0 == a && w1 == b && w2 == c && w3 == d;
    }

    long word(int index) {
        return index < 2 ? (index == 0 ? w0 : w1) : (index == 2 ? w2 : w3);
    }

    @Override
    public int row(int y) {
        return (int) (word(y >> 2) >>> (SIDE * (y & 3))) & FULL_ROW;
    }

    @Override
    public Node child(int x, int y) {
        throw new IllegalStateException("a leaf has no children");
    }
}

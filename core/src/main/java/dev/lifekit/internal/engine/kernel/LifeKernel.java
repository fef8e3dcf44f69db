package dev.lifekit.internal.engine.kernel;

/**
 * Conway's rule in plain Java that the JIT vectorises. It does so only for a small loop body that uses the same index
 * in every array, which is why the two lower rows are copied into arrays of their own first.
 */
final class LifeKernel implements Kernel {
    /** Below this many rows, the copies and the vector loop's set-up cost more than they save. */
    private static final int SHORT_STRIP = 24;

    private long[] middle = {};
    private long[] below = {};

    @Override
    public void step(long[] rows, int from, int to) {
        if (to - from < SHORT_STRIP) {
            stepShort(rows, from, to);
            return;
        }
        if (middle.length < to) {
            middle = new long[rows.length];
            below = new long[rows.length];
        }
        System.arraycopy(rows, from + 1, middle, from, to - from);
        System.arraycopy(rows, from + 2, below, from, to - from);
        stepAligned(rows, middle, below, from, to);
    }

    private static void stepShort(long[] rows, int from, int to) {
        long above = rows[from];
        long middle = rows[from + 1];
        for (int i = from; i < to; i++) {
            long below = rows[i + 2];
            rows[i] = next(above, middle, below);
            above = middle;
            middle = below;
        }
    }

    private static void stepAligned(long[] rows, long[] middle, long[] below, int from, int to) {
        for (int i = from; i < to; i++) {
            rows[i] = next(rows[i], middle[i], below[i]);
        }
    }

    /**
     * Each word holds one binary digit of a count for 64 cells. A cell's neighbours are the pair above and below it and
     * the columns of three to its sides. It lives if their sum has exactly one two, and has a one or the cell is alive.
     */
    private static long next(long above, long middle, long below) {
        long pairOnes = above ^ below;
        long pairTwos = above & below;
        long columnOnes = pairOnes ^ middle;
        long columnTwos = pairTwos | (pairOnes & middle);
        long westOnes = columnOnes << 1;
        long eastOnes = columnOnes >>> 1;
        long westTwos = columnTwos << 1;
        long eastTwos = columnTwos >>> 1;
        long sideOnes = westOnes ^ eastOnes;
        long carry = (westOnes & eastOnes) | (sideOnes & pairOnes);
        long oddTwos = (westTwos ^ eastTwos) ^ (pairTwos ^ carry);
        long twosOnOneSide = (westTwos | eastTwos) ^ (pairTwos | carry);
        return ((sideOnes ^ pairOnes) | middle) & oddTwos & twosOnOneSide;
    }
}

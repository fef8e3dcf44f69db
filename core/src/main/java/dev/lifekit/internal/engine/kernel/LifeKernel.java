package dev.lifekit.internal.engine.kernel;

/**
 * Conway's rule in plain Java. It counts neighbours for 64 cells at once, by doing on whole words what an adder in
 * hardware does on single bits.
 *
 * <p>The JIT turns the loop into vector instructions, but only if its body is small and uses the same index in every
 * array. That is why the two lower rows are first copied into arrays of their own.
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
     * The next generation of the middle row. A count is held in two words, one for its ones and one for its twos.
     *
     * <pre>
     * W p E    The neighbours of c are the pair p, and the columns W and E.
     * W c E    Each column is added up once, and then shifted to both sides.
     * W p E
     * </pre>
     *
     * <p>The ones of the three counts add up to a last one and a carry. That leaves four twos: west, east, pair and
     * carry. There are 2 or 3 neighbours if exactly one of those is set. The cell then lives if the last one makes it
     * 3, or if it is alive already.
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
        // An odd number of twos is one or three. Three would have to be in both of the groups that are compared next.
        long oddTwos = (westTwos ^ eastTwos) ^ (pairTwos ^ carry);
        long twosInOneGroup = (westTwos | eastTwos) ^ (pairTwos | carry);
        return ((sideOnes ^ pairOnes) | middle) & oddTwos & twosInOneGroup;
    }
}

package dev.lifekit.internal.engine.kernel;

import dev.lifekit.internal.rule.Transition;

/**
 * Steps a patch of 8 x 8 cells under any rule in sixteen look-ups, with no branch. Each gives the middle 2 x 2 cells of a 4 x 4 square.
 *
 * <p>A patch is one word. Its low half holds the four left columns, and its high half the four right ones. Each half has four bits
 * for a row, from the top row up, so any 16 bits that start at a row are a square.
 *
 * <p>The kernel keeps nothing between calls, and threads may share it.
 */
public final class PatchKernel {
    public static final int SIDE = 8;

    /** The cells of a patch that are also read for the one to its west, and for the one to its north. */
    public static final long LEFT_COLUMNS = 0x3333_3333L;

    public static final long TOP_ROWS = 0xFF_0000_00FFL;

    private static final int HALF = Integer.SIZE;
    private static final long LOW_HALF = 0xFFFF_FFFFL;
    private static final long LEFT_PAIRS = 0x3333_3333_3333_3333L;
    private static final int SQUARES = 1 << 16;

    /** The middle of each square a generation later, as the left pairs of two rows. */
    private final byte[] middles = new byte[SQUARES];

    /** The rule must not give birth in empty space. */
    PatchKernel(Transition rule) {
        byte[] ofThreeRows = new byte[1 << 12];
        for (int rows = 0; rows < ofThreeRows.length; rows++) {
            ofThreeRows[rows] = (byte) ((rule.lives(block(rows)) ? 1 : 0) | (rule.lives(block(rows >> 1)) ? 2 : 0));
        }
        for (int square = 0; square < SQUARES; square++) {
            middles[square] = (byte) (ofThreeRows[square & 0xFFF] | (ofThreeRows[square >> 4] << 4));
        }
    }

    /** The number of the block in the top left of a square. It has its first cell highest, and a square has that lowest. */
    private static int block(int square) {
        return Integer.reverse((square & 0b111) | ((square >> 1) & 0b111_000) | ((square >> 2) & 0b111_000_000))
                >>> (Integer.SIZE - 9);
    }

    /** The eight cells of a row, with the leftmost in bit 0. */
    public static int row(long patch, int y) {
        return (int) ((patch >>> (4 * y)) & 0xF) | (int) ((patch >>> (4 * y + HALF)) & 0xF) << 4;
    }

    /** The patch that has the low eight of these cells in a row, and no others. */
    public static long withRow(int cells, int y) {
        return ((cells & 0xFL) | ((cells >> 4) & 0xFL) << HALF) << (4 * y);
    }

    /** Takes four patches that make a square, and gives the next generation of the 8 x 8 cells that start at its cell (1,1). */
    public long step(long northWest, long northEast, long southWest, long southEast) {
        long left = (northWest & LOW_HALF) | (southWest << HALF);
        long middle = (northWest >>> HALF) | (southWest & ~LOW_HALF);
        long right = (northEast & LOW_HALF) | (southEast << HALF);
        return stepHalf(left, middle) | (stepHalf(middle, right) << HALF);
    }

    /** Takes two bands of four columns that lie side by side. */
    private long stepHalf(long west, long east) {
        long between = ((west >>> 2) & LEFT_PAIRS) | ((east & LEFT_PAIRS) << 2);
        return stepPair(west) | (stepPair(between) << 2);
    }

    /** The two middle columns of a band. Masking by the table's own length spares the JIT a check. */
    private long stepPair(long band) {
        byte[] table = middles;
        int mask = table.length - 1;
        return table[(int) band & mask]
                | (table[(int) (band >>> 8) & mask] << 8)
                | (table[(int) (band >>> 16) & mask] << 16)
                | (table[(int) (band >>> 24) & mask] << 24);
    }
}

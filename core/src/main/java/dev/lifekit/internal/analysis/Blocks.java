package dev.lifekit.internal.analysis;

/**
 * Goes through the 3 x 3 blocks that some live cells touch, with no hashing. A cell is one number, y times 2^32 plus x. The sorted
 * cells are read by three cursors, a row apart, which together give the columns of three cells. A window of three columns slides along those.
 */
public final class Blocks {
    private static final long ROW = 1L << Integer.SIZE;

    /** The bits of a block's number that are its two western columns. */
    private static final int WEST = 0b110_110_110;

    public interface Visitor {
        /** The block is numbered as {@code Transition} does it. */
        void visit(long centre, int block);
    }

    private Blocks() {}

    /** The centres come in reading order, as the cells must. */
    public static void around(long[] cells, Visitor visitor) {
        int above = 0;
        int level = 0;
        int below = 0;
        int block = 0;
        for (long east = 0; above < cells.length || (block & (WEST >> 1)) != 0; ) {
            long fromAbove = above < cells.length ? cells[above] + ROW : Long.MAX_VALUE;
            long fromLevel = level < cells.length ? cells[level] : Long.MAX_VALUE;
            long fromBelow = below < cells.length ? cells[below] - ROW : Long.MAX_VALUE;
            block = (block << 1) & WEST;
            east = block != 0 ? east + 1 : Math.min(fromAbove, Math.min(fromLevel, fromBelow));
            int top = fromAbove == east ? 1 : 0;
            int middle = fromLevel == east ? 1 : 0;
            int bottom = fromBelow == east ? 1 : 0;
            above += top;
            level += middle;
            below += bottom;
            block |= (top << 6) | (middle << 3) | bottom;
            visitor.visit(east - 1, block);
        }
    }
}

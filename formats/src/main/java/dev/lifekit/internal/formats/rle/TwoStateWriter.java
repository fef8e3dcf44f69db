package dev.lifekit.internal.formats.rle;

import dev.lifekit.internal.tree.Leaf;
import dev.lifekit.internal.tree.Tree;

/**
 * Writes cells of two states as runs of b and o. A soup has a run for every two cells, so it takes eight cells at a time,
 * and looks up the text of the runs that lie wholly among them.
 *
 * <pre>
 * ooo|oo.oo...|..o     These eight cells end the open run, which is written as 5o. They hold
 *       b2o            b2o whole, and their last three cells open the next run.
 * </pre>
 */
final class TwoStateWriter implements Tree.LeafRowSink {
    private static final int EIGHT_CELLS = 0xFF;

    /** The text of the whole runs among eight cells, by those cells in the high bits and the one before them in the lowest. */
    private static final long[] WHOLE_RUNS = new long[2 << Byte.SIZE];

    static {
        for (int cells = 0; cells < WHOLE_RUNS.length; cells++) {
            WHOLE_RUNS[cells] = spellWholeRuns(cells);
        }
    }

    private final RunLines lines;
    private final long left;
    private long y;

    /** The column after the last cell that was taken. */
    private long next;

    // The open run is the one that has not been written, since it may go on. Its state is 0 or 1.
    private long openStart;
    private int openState;

    private TwoStateWriter(RunLines lines, long left, long top) {
        this.lines = lines;
        this.left = left;
        openStart = left;
        y = top;
    }

    static void write(Tree cells, RunLines lines, long left, long top) {
        TwoStateWriter writer = new TwoStateWriter(lines, left, top);
        cells.forEachLeafRow(writer);
        writer.endLiveRun();
    }

    @Override
    public void leafRow(long row, long x, int cells, long copies) {
        if (row != y) {
            endLiveRun();
            lines.put(row - y, '$');
            y = row;
            openStart = left;
        } else if (x != next) {
            endLiveRun();
        }
        // Live cells after the first only lengthen the open run, so a run of 10^12 cells is as cheap as a short one.
        long taken = cells == Leaf.FULL_ROW ? 1 : copies;
        for (long copy = 0; copy < taken; copy++) {
            takeEight(x + copy * Leaf.SIDE, cells & EIGHT_CELLS);
            takeEight(x + copy * Leaf.SIDE + Byte.SIZE, cells >>> Byte.SIZE);
        }
        next = x + copies * Leaf.SIDE;
    }

    private void takeEight(long x, int cells) {
        int withCellBefore = (cells << 1) | openState;
        int runStarts = (cells ^ withCellBefore) & EIGHT_CELLS;
        if (runStarts != 0) {
            writeOpenRun(x + Integer.numberOfTrailingZeros(runStarts));
            lines.putSpelt(WHOLE_RUNS[withCellBefore]);
            openStart = x + Integer.SIZE - 1 - Integer.numberOfLeadingZeros(runStarts);
            openState = cells >>> (Byte.SIZE - 1);
        }
    }

    private void endLiveRun() {
        if (openState == 1) {
            writeOpenRun(next);
            openStart = next;
            openState = 0;
        }
    }

    /** A dead run of no cells, which opens a row that starts with a live one, is left out. */
    private void writeOpenRun(long end) {
        if (end != openStart) {
            lines.put(end - openStart, tag(openState));
        } else if (openState == 1) {
            // A run across the whole range has 2^64 cells, which is one more than a count can hold.
            lines.put(-1, 'o');
            lines.put(1, 'o');
        }
    }

    /** Spells the runs of nine cells but the first and the last, as {@link RunLines#putSpelt} takes them. */
    private static long spellWholeRuns(int cells) {
        long text = 0;
        // A bit is set for each cell that differs from the next. They are taken from the right, so the first ends up
        // lowest.
        int runEnds = (cells ^ (cells >>> 1)) & EIGHT_CELLS;
        while (Integer.bitCount(runEnds) > 1) {
            int end = Integer.highestOneBit(runEnds);
            runEnds -= end;
            int count = Integer.numberOfLeadingZeros(runEnds) - Integer.numberOfLeadingZeros(end);
            text = (text << Byte.SIZE) | tag((cells & end) == 0 ? 0 : 1);
            text = count == 1 ? text : (text << Byte.SIZE) | ('0' + count);
        }
        return text;
    }

    /** It is b for 0 and o for 1. A branch here would be mispredicted half of the time in a soup. */
    private static char tag(int state) {
        return (char) ('b' + state * ('o' - 'b'));
    }
}

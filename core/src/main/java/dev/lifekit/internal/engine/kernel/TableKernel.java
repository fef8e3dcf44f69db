package dev.lifekit.internal.engine.kernel;

import dev.lifekit.internal.rule.Transition;
import java.util.Arrays;

/**
 * Steps any rule by looking up which cells flip, four at a time, and only where something happens. A cell whose block is empty stays
 * dead. One whose block has not changed did not flip last time, and will not now. So a few sparks cost little, in empty space or in a
 * still crystal.
 *
 * <p>The rim of a strip would be stepped wrongly, and its errors would spread through a crystal like sparks. So this kernel needs a
 * {@link #focus} before each step, and leaves the other cells as they are.
 */
final class TableKernel implements Kernel {
    private static final int CELLS = 4;

    /** A look-up takes so many columns of each of the three rows. */
    private static final int COLUMNS = CELLS + 2;

    private static final int MASK = (1 << COLUMNS) - 1;

    private static final int LEFT_COLUMN = 0b100_100_100;

    /** So many rows are taken together. Where a loop along them ends is hard to predict, so it pays to have fewer loops. */
    private static final int BAND = 4;

    /** Which of the middle four cells flip, by the upper, the middle and the lower row. It may be shared. */
    private final byte[] table;

    /** Whether another kernel takes every second step, so that this one's last step says nothing about its next. */
    private final boolean takesTurns;

    private final long[] results = new long[MAX_ROWS + PADDING];

    /** For each band, the columns in which a row that it looks at has changed. The first band's are at index 1. */
    private final long[] stirred = new long[(MAX_ROWS + PADDING) / BAND];

    private long[] wanted = {};
    private int age;
    private long lookUps;

    TableKernel(byte[] table, boolean takesTurns) {
        this.table = table;
        this.takesTurns = takesTurns;
    }

    /** The rule must not give birth in empty space. */
    static byte[] tableOf(Transition transition) {
        // A block's number has its leftmost cells highest, and a row has them lowest.
        byte[] byBlock = new byte[Transition.BLOCKS];
        for (int block = 0; block < Transition.BLOCKS; block++) {
            boolean flips = transition.lives(block) != ((block & Transition.CENTRE) != 0);
            int mirrored = ((block & LEFT_COLUMN) >> 2) | (block & (LEFT_COLUMN >> 1)) | ((block << 2) & LEFT_COLUMN);
            byBlock[mirrored] = (byte) (flips ? 1 : 0);
        }
        return widerTable(widerTable(byBlock, 1), 2);
    }

    /** From a table for so many cells, makes one for twice as many. Its entries are those for their left and their right half. */
    private static byte[] widerTable(byte[] narrow, int cells) {
        int half = cells + 2;
        int whole = 2 * cells + 2;
        byte[] wide = new byte[1 << (3 * whole)];
        int mask = (1 << half) - 1;
        for (int twoRows = 0; twoRows < 1 << (2 * whole); twoRows++) {
            int left = ((((twoRows >> whole) & mask) << half) | (twoRows & mask)) << half;
            int right = (((twoRows >> (whole + cells)) << half) | ((twoRows >> cells) & mask)) << half;
            for (int lower = 0; lower < 1 << whole; lower++) {
                wide[(twoRows << whole) | lower] =
                        (byte) (narrow[left | (lower & mask)] | (narrow[right | (lower >> cells)] << cells));
            }
        }
        return wide;
    }

    /** How many have been made in all. */
    long lookUps() {
        return lookUps;
    }

    @Override
    public void focus(long[] wantedCells, int stripAge) {
        wanted = wantedCells;
        age = stripAge;
    }

    @Override
    public void step(long[] rows, int from, int to) {
        if (from >= to) {
            return;
        }
        int bands = (to - from + BAND - 1) / BAND;
        if (age == 0 || takesTurns) {
            Arrays.fill(stirred, 1, bands + 1, -1L);
        } else if (!Arrays.equals(rows, from, to + 2, results, from, to + 2)) {
            noteEdits(rows, from, bands);
        }
        System.arraycopy(rows, from + 1, results, from, to - from);
        for (int band = 1; band <= bands; band++) {
            if (stirred[band] != 0) {
                stepBand(rows, from + BAND * (band - 1), band);
            }
        }
        System.arraycopy(results, from, rows, from, to - from);
    }

    /** Further states and dead edges overrule some results, and that stirs cells too. */
    private void noteEdits(long[] rows, int from, int bands) {
        for (int band = 1; band <= bands; band++) {
            int top = from + BAND * (band - 1);
            for (int row = top; row < top + BAND + 2; row++) {
                stirred[band] |= rows[row] ^ results[row];
            }
        }
    }

    /** The band is spelt out row by row, so that it stays in registers. */
    private void stepBand(long[] rows, int top, int band) {
        long a = rows[top];
        long b = rows[top + 1];
        long c = rows[top + 2];
        long d = rows[top + 3];
        long e = rows[top + 4];
        long f = rows[top + 5];
        long[] own = wanted;
        int at = top + 1 + age;
        long unspoilt = -1L >>> (2 * age + 2) << (age + 1);
        long columns = widened(stirred[band]) & widened(a | b | c | d | e | f) & unspoilt;
        columns &= own[at] | own[at + 1] | own[at + 2] | own[at + 3];
        long first = 0;
        long second = 0;
        long third = 0;
        long fourth = 0;
        int count = 0;
        // A look-up starts a column before its first cell. Masking by the table's own length spares the JIT a check.
        for (long open = columns >>> 1; open != 0; count++) {
            int x = Long.numberOfTrailingZeros(open);
            int blocks = below(below(below(0, a, x), b, x), c, x);
            first |= (long) table[blocks & (table.length - 1)] << x;
            blocks = below(blocks, d, x);
            second |= (long) table[blocks & (table.length - 1)] << x;
            blocks = below(blocks, e, x);
            third |= (long) table[blocks & (table.length - 1)] << x;
            fourth |= (long) table[below(blocks, f, x) & (table.length - 1)] << x;
            open &= (-1L << CELLS) << x;
        }
        lookUps += (long) BAND * count;
        long upper = flip(top, (first << 1) & own[at]) | flip(top + 1, (second << 1) & own[at + 1]);
        long lower = flip(top + 2, (third << 1) & own[at + 2]) | flip(top + 3, (fourth << 1) & own[at + 3]);
        // The picture moves up a row, so the band above will look at the upper two of these rows.
        stirred[band - 1] |= upper;
        stirred[band] = upper | lower;
    }

    private long flip(int row, long cells) {
        results[row] ^= cells;
        return cells;
    }

    private static long widened(long cells) {
        return cells | (cells << 1) | (cells >>> 1);
    }

    /** Moves an index of the table down a row, whose cells are taken from column x on. */
    private static int below(int blocks, long row, int x) {
        return (blocks << COLUMNS) | ((int) (row >>> x) & MASK);
    }
}

package dev.lifekit.internal.engine.kernel;

import dev.lifekit.internal.rule.Transition;

/**
 * Steps any rule by looking up four cells at a time, and passes over empty space. A circuit does the same work for every row.
 * So this kernel suits HashLife, whose squares are mostly empty.
 */
final class TableKernel implements Kernel {
    private static final int CELLS = 4;

    /** A look-up takes so many columns of each of the three rows. */
    private static final int COLUMNS = CELLS + 2;

    private static final int MASK = (1 << COLUMNS) - 1;

    /** The next states of the middle four cells, by the upper, the middle and the lower row. It may be shared. */
    private final byte[] table;

    TableKernel(byte[] table) {
        this.table = table;
    }

    /** The rule must not give birth in empty space. */
    static byte[] tableOf(Transition transition) {
        // A block's number has its leftmost cells highest, and a row has them lowest.
        byte[] byBlock = new byte[Transition.BLOCKS];
        for (int block = 0; block < Transition.BLOCKS; block++) {
            byBlock[Integer.reverse(block) >>> (Integer.SIZE - 9)] = (byte) (transition.lives(block) ? 1 : 0);
        }
        byte[] table = new byte[1 << (3 * COLUMNS)];
        for (int twoRows = 0; twoRows < 1 << (2 * COLUMNS); twoRows++) {
            fill(table, twoRows, byBlock);
        }
        return table;
    }

    /** Works out the entries that have these two rows above any third. */
    private static void fill(byte[] table, int twoRows, byte[] byBlock) {
        for (int cell = 0; cell < CELLS; cell++) {
            int upper = ((twoRows >> (COLUMNS + cell)) & 7) | (((twoRows >> cell) & 7) << 3);
            for (int lower = 0; lower <= MASK; lower++) {
                table[(twoRows << COLUMNS) | lower] |= (byte) (byBlock[upper | (((lower >> cell) & 7) << 6)] << cell);
            }
        }
    }

    @Override
    public void step(long[] rows, int from, int to) {
        long above = rows[from];
        long middle = rows[from + 1];
        for (int i = from; i < to; i++) {
            long below = rows[i + 2];
            long occupied = above | middle | below;
            long next = 0;
            for (long open = occupied | (occupied << 1) | (occupied >>> 1); open != 0; ) {
                int x = Long.numberOfTrailingZeros(open);
                next |= (long) table[
                                (around(above, x) << (2 * COLUMNS)) | (around(middle, x) << COLUMNS) | around(below, x)]
                        << x;
                open &= ~(((1L << CELLS) - 1) << x);
            }
            rows[i] = next;
            above = middle;
            middle = below;
        }
    }

    /** The cells of a row from the one before column x. */
    private static int around(long row, int x) {
        return (int) (x == 0 ? row << 1 : row >>> (x - 1)) & MASK;
    }
}

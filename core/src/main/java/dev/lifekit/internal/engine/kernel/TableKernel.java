package dev.lifekit.internal.engine.kernel;

import dev.lifekit.internal.rule.Transition;

/**
 * Steps any rule by looking up four cells at a time, and only where something happens. A cell whose block is empty stays dead. One
 * whose block is as it was a generation ago does what it did then. So a few sparks cost little, in empty space or in a still crystal.
 *
 * <p>The rim of a strip would be stepped wrongly, and its errors would spread through a crystal like sparks. So this kernel needs a
 * {@link #focus} before each step, and leaves the other cells as they are.
 */
final class TableKernel implements Kernel {
    private static final int CELLS = 4;

    /** A look-up takes so many columns of each of the three rows. */
    private static final int COLUMNS = CELLS + 2;

    private static final int MASK = (1 << COLUMNS) - 1;

    /** So many rows are taken together. Where a loop along them ends is hard to predict, so it pays to have fewer loops. */
    private static final int BAND = 4;

    private static final long[] NOTHING = new long[MAX_ROWS + PADDING];

    /** The next states of the middle four cells, by the upper, the middle and the lower row. It may be shared. */
    private final byte[] table;

    /** How many generations lie between this kernel's steps, which is 2 if it takes turns with another. */
    private final int beat;

    /** What the last step was given, and what it made of that. */
    private final long[] lastRows = new long[MAX_ROWS + PADDING];

    private final long[] lastResults = new long[MAX_ROWS + PADDING];

    private long[] wanted = NOTHING;
    private int age;
    private long lookUps;

    TableKernel(byte[] table, int beat) {
        this.table = table;
        this.beat = beat;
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
        // A new strip is compared with empty space. The picture has since moved up a row in each generation.
        long[] oldRows = age < beat ? NOTHING : lastRows;
        long[] oldResults = age < beat ? NOTHING : lastResults;
        for (int top = from; top < to; top += BAND) {
            stepBand(rows, top, oldRows, oldResults);
        }
        System.arraycopy(rows, from, lastRows, from, to + BAND + 2 - from);
        System.arraycopy(lastResults, from, rows, from, Math.max(0, to - from));
    }

    /** The band is spelt out row by row, so that it stays in registers. */
    private void stepBand(long[] rows, int top, long[] oldRows, long[] oldResults) {
        long a = rows[top];
        long b = rows[top + 1];
        long c = rows[top + 2];
        long d = rows[top + 3];
        long e = rows[top + 4];
        long f = rows[top + 5];
        long occupied = a | b | c | d | e | f;
        if (occupied == 0) {
            lastResults[top] = 0;
            lastResults[top + 1] = 0;
            lastResults[top + 2] = 0;
            lastResults[top + 3] = 0;
            return;
        }
        int old = top + beat;
        long changed = widened((a ^ oldRows[old])
                | (b ^ oldRows[old + 1])
                | (c ^ oldRows[old + 2])
                | (d ^ oldRows[old + 3])
                | (e ^ oldRows[old + 4])
                | (f ^ oldRows[old + 5]));
        long[] own = wanted;
        int at = top + 1 + age;
        long columns = changed & widened(occupied) & (own[at] | own[at + 1] | own[at + 2] | own[at + 3]);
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
        lastResults[top] = pick(own[at], pick(changed, (first << 1) & columns, oldResults[old]), b);
        lastResults[top + 1] = pick(own[at + 1], pick(changed, (second << 1) & columns, oldResults[old + 1]), c);
        lastResults[top + 2] = pick(own[at + 2], pick(changed, (third << 1) & columns, oldResults[old + 2]), d);
        lastResults[top + 3] = pick(own[at + 3], pick(changed, (fourth << 1) & columns, oldResults[old + 3]), e);
    }

    private static long pick(long mask, long inside, long outside) {
        return outside ^ ((inside ^ outside) & mask);
    }

    private static long widened(long cells) {
        return cells | (cells << 1) | (cells >>> 1);
    }

    /** Moves an index of the table down a row, whose cells are taken from column x on. */
    private static int below(int blocks, long row, int x) {
        return (blocks << COLUMNS) | ((int) (row >>> x) & MASK);
    }
}

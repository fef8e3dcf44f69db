package dev.lifekit.internal.engine.kernel;

import dev.lifekit.internal.rule.BlockRule;

/**
 * Remembers what a {@link BlockRule} makes of the middle 2 x 2 cells of each 4 x 4 square. Most patterns show only a few thousand such
 * squares, so the rule itself is seldom asked, however slow it is. A table belongs to one thread.
 *
 * <p>A word holds two rows of cells, a byte for each, with the upper row in its low half. So a square is two words, and an answer fills the left half of one.
 * A square has one slot in the table, and pushes out whatever was there. A second table does the same for single cells.
 */
public final class SquareTable {
    private static final int SLOT_BITS = 15;
    private static final int SLOTS = 1 << SLOT_BITS;

    /** These are large odd numbers with well-mixed bits, by which the hash multiplies. */
    private static final long MIX_A = 0x9E3779B97F4A7C15L;

    private static final long MIX_B = 0xC2B2AE3D27D4EB4FL;

    /** A slot is the two words of its key and then its answer. */
    private static final int SLOT_WORDS = 3;

    private static final int THREE_CELLS = 0xFF_FFFF;

    private final BlockRule rule;
    private final long[] squares = new long[SLOT_WORDS * SLOTS];
    private final long[] blocks = new long[SLOT_WORDS * SLOTS];
    private final int[] block = new int[BlockRule.CELLS];

    private long misses;

    SquareTable(BlockRule rule) {
        this.rule = rule;
        // A blank slot has the key of empty space, which belongs in slot 0. So only that one is filled in advance.
        blocks[2] = rule.next(block);
        squares[2] = blocks[2] * 0x0101_0000_0101L;
    }

    /** The next states of the middle of a square. */
    public long middleAfter(long upper, long lower) {
        int slot = slot(upper, lower);
        return squares[slot] == upper && squares[slot + 1] == lower ? squares[slot + 2] : learn(slot, upper, lower);
    }

    /** How often a square or a cell was not in its table. Chaos among many states misses nearly every time. */
    public long misses() {
        return misses;
    }

    private static int slot(long first, long second) {
        return SLOT_WORDS * (int) (((first * MIX_A) + (second * MIX_B)) >>> (Long.SIZE - SLOT_BITS));
    }

    private long learn(int slot, long upper, long lower) {
        misses++;
        long answer = 0;
        for (int i = 0; i < 4; i++) {
            int left = Byte.SIZE * (i & 1);
            long rows = i < 2 ? upper : (upper >>> Integer.SIZE) | (lower << Integer.SIZE);
            long lastRow = i < 2 ? lower : lower >>> Integer.SIZE;
            answer |= (long) next(
                            (rows >>> left) & (THREE_CELLS | ((long) THREE_CELLS << Integer.SIZE)),
                            (lastRow >>> left) & THREE_CELLS)
                    << (left + Integer.SIZE * (i >> 1));
        }
        squares[slot] = upper;
        squares[slot + 1] = lower;
        squares[slot + 2] = answer;
        return answer;
    }

    private int next(long twoRows, long lastRow) {
        int slot = slot(twoRows, lastRow);
        if (blocks[slot] != twoRows || blocks[slot + 1] != lastRow) {
            misses++;
            for (int x = 0; x < 3; x++) {
                block[x] = (int) (twoRows >>> (Byte.SIZE * x)) & 0xFF;
                block[3 + x] = (int) (twoRows >>> (Integer.SIZE + Byte.SIZE * x)) & 0xFF;
                block[6 + x] = (int) (lastRow >>> (Byte.SIZE * x)) & 0xFF;
            }
            blocks[slot + 2] = rule.next(block);
            blocks[slot] = twoRows;
            blocks[slot + 1] = lastRow;
        }
        return (int) blocks[slot + 2];
    }
}

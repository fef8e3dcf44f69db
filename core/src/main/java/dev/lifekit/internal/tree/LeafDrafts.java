package dev.lifekit.internal.tree;

import java.util.Arrays;

/**
 * Leaves in the making, found by their places, which are counted in leaves.
 *
 * <p>They are kept in the order of their first cells, in one array that the garbage collector need not look into. A file gives its
 * cells row by row, so the leaf that is wanted next is usually the last one again, or the one after it. Only otherwise is the hash
 * table asked.
 */
final class LeafDrafts {
    // A draft is four words of cells, as in a Leaf, and then its place.
    private static final int X = 4;
    private static final int Y = 5;
    private static final int WORDS = 6;

    private long[] words = new long[8 * WORDS];

    /** An open-addressed table that is at most half full. A slot has 1 more than a draft's number, or 0. */
    private int[] slots = new int[16];

    private int size;
    private int last;

    /** Adds up to 16 cells, in row {@code y} of the plane, to the leaf in column {@code leafX}. */
    void addToRow(long leafX, long y, long cells) {
        long leafY = y >> Leaf.LEVEL;
        if (!isAt(last, leafX, leafY)) {
            last = isAt(last + 1, leafX, leafY) ? last + 1 : findOrAdd(leafX, leafY);
        }
        words[last * WORDS + (((int) y >> 2) & 3)] |= cells << (Leaf.SIDE * (y & 3));
    }

    void finish(NodePool pool, LeafAssembler assembler) {
        for (int at = 0; at < size * WORDS; at += WORDS) {
            assembler.add(
                    pool.leaf(words[at], words[at + 1], words[at + 2], words[at + 3]), words[at + X], words[at + Y]);
        }
    }

    private boolean isAt(int draft, long x, long y) {
        return draft < size && words[draft * WORDS + X] == x && words[draft * WORDS + Y] == y;
    }

    private int findOrAdd(long x, long y) {
        int slot = slotOf(x, y);
        if (slots[slot] != 0) {
            return slots[slot] - 1;
        }
        if (size == slots.length / 2) {
            grow();
            slot = slotOf(x, y);
        }
        words[size * WORDS + X] = x;
        words[size * WORDS + Y] = y;
        slots[slot] = ++size;
        return size - 1;
    }

    private int slotOf(long x, long y) {
        int mask = slots.length - 1;
        int slot = (int) NodePool.mix(NodePool.mix(y) + x) & mask;
        while (slots[slot] != 0 && !isAt(slots[slot] - 1, x, y)) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private void grow() {
        if (words.length > Integer.MAX_VALUE / 2) {
            throw new OutOfMemoryError("more leaves than an array can hold");
        }
        words = Arrays.copyOf(words, 2 * words.length);
        slots = new int[2 * slots.length];
        for (int draft = 0; draft < size; draft++) {
            slots[slotOf(words[draft * WORDS + X], words[draft * WORDS + Y])] = draft + 1;
        }
    }
}

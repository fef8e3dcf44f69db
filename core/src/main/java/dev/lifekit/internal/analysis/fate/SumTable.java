package dev.lifekit.internal.analysis.fate;

import java.util.Arrays;

/** A number for each of some cells, in an open-addressed table. Every cell starts at 0. */
final class SumTable {
    private static final long GOLDEN = 0x9E3779B97F4A7C15L;

    /** These two are in the order in which the cells came. */
    private long[] cells;

    private long[] sums;

    /** For each slot, one more than the index of its cell, or 0. */
    private int[] slots;

    private int size;

    SumTable(int expected) {
        cells = new long[2 * Integer.highestOneBit(Math.max(8, expected))];
        sums = new long[cells.length];
        slots = new int[2 * cells.length];
    }

    static long mix(long value) {
        long product = value * GOLDEN;
        return product ^ (product >>> Integer.SIZE);
    }

    /** Returns the cell's index. */
    int add(long cell, long amount) {
        int slot = slotOf(cell);
        if (slots[slot] == 0) {
            if (size == cells.length) {
                grow();
                slot = slotOf(cell);
            }
            cells[size] = cell;
            slots[slot] = ++size;
        }
        sums[slots[slot] - 1] += amount;
        return slots[slot] - 1;
    }

    private int slotOf(long cell) {
        int mask = slots.length - 1;
        int slot = (int) mix(cell) & mask;
        while (slots[slot] != 0 && cells[slots[slot] - 1] != cell) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private void grow() {
        cells = Arrays.copyOf(cells, 2 * size);
        sums = Arrays.copyOf(sums, 2 * size);
        slots = new int[4 * size];
        for (int index = 0; index < size; index++) {
            slots[slotOf(cells[index])] = index + 1;
        }
    }

    int size() {
        return size;
    }

    long cell(int index) {
        return cells[index];
    }

    long sum(int index) {
        return sums[index];
    }
}

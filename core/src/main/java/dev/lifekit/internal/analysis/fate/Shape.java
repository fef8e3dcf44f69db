package dev.lifekit.internal.analysis.fate;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A few cells near (0,0), as a sorted list. A cell is one number, y times 2^32 plus x. So adding two of them moves one by the
 * other, and sorting puts them in reading order.
 */
final class Shape {
    /** A wider or taller shape might not fit that packing once it has grown. */
    static final long MAX_SIDE = 1 << 28;

    final long[] cells;
    private final int hash;

    Shape(long[] cells) {
        this.cells = cells;
        long sum = 0;
        for (long cell : cells) {
            sum = 31 * sum + SumTable.mix(cell + 1);
        }
        hash = Long.hashCode(sum);
    }

    static long cell(long x, long y) {
        return (y << Integer.SIZE) + x;
    }

    static int x(long cell) {
        return (int) cell;
    }

    static int y(long cell) {
        return (int) ((cell - x(cell)) >> Integer.SIZE);
    }

    int size() {
        return cells.length;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Shape shape && Arrays.equals(cells, shape.cells);
    }

    @Override
    public int hashCode() {
        return hash;
    }
}

package dev.lifekit.internal.formats.read;

import dev.lifekit.internal.formats.text.Lines;
import dev.lifekit.internal.formats.text.SyntaxError;
import dev.lifekit.internal.tree.Box;
import dev.lifekit.internal.tree.Planes;
import dev.lifekit.internal.tree.TreeBuilder;
import java.util.ArrayList;
import java.util.List;

/**
 * Draws cells row by row from a top left corner. Its row and column are unsigned, so that a picture may span the whole
 * 64-bit range; they are stored less 2^63 to make them signed.
 */
final class RowCursor {
    private final Lines lines;
    private final TreeBuilder cells;

    /** The planes of the states' higher bits, as far as any has been needed. */
    private final List<TreeBuilder> higher = new ArrayList<>();

    private long column;
    private long row;

    /** Whether the column has reached 2^64, where it reads as 0. */
    private boolean rowIsFull;

    /** The cells from the last multiple of 64 up to the column. */
    private long pending;

    RowCursor(Lines lines, TreeBuilder cells) {
        this.cells = cells;
        this.lines = lines;
    }

    long column() {
        return column;
    }

    long row() {
        return row;
    }

    /** Draws up to 63 cells, the leftmost in the lowest bit. */
    void bits(long bits, int count) throws SyntaxError {
        int offset = (int) column & 63;
        long start = advance(count);
        pending |= bits << offset;
        if (offset + count >= Long.SIZE) {
            flush(start);
            pending = bits >>> (Long.SIZE - offset);
        }
    }

    /** Draws an unsigned number of cells in one state. */
    void run(int state, long count) throws SyntaxError {
        long start = column;
        runInLowestPlane(state % 2 == 1, count);
        for (int bit = 1; state >> bit != 0; bit++) {
            if (higher.size() < bit) {
                higher.add(new TreeBuilder());
            }
            if (((state >> bit) & 1) != 0) {
                higher.get(bit - 1).addRun(row + Long.MIN_VALUE, start + Long.MIN_VALUE, column - 1 + Long.MIN_VALUE);
            }
        }
    }

    private void runInLowestPlane(boolean alive, long count) throws SyntaxError {
        if (count >= 0 && count < Long.SIZE) {
            bits(alive ? (1L << count) - 1 : 0, (int) count);
            return;
        }
        long start = advance(count);
        flush(start);
        if (alive) {
            cells.addRun(row + Long.MIN_VALUE, start + Long.MIN_VALUE, column - 1 + Long.MIN_VALUE);
        }
    }

    /** Ends the row, and skips an unsigned {@code count} less one. */
    void nextRow(long count) throws SyntaxError {
        flush(column);
        if (Long.compareUnsigned(row + count, row) < 0) {
            throw lines.error("rows within the 64-bit range", "one beyond it");
        }
        row += count;
        column = 0;
        rowIsFull = false;
    }

    /** The cells, with the corner at (0,0). */
    Planes finish() {
        flush(column);
        return Planes.of(1 + higher.size(), bit -> (bit == 0 ? cells : higher.get(bit - 1)).build())
                .translate(Box.RANGE.right(), Box.RANGE.bottom());
    }

    private long advance(long count) throws SyntaxError {
        long start = column;
        column += count;
        if (count != 0 && (rowIsFull || Long.compareUnsigned(column, start) < 0)) {
            if (rowIsFull || column != 0) {
                throw lines.error("a row within the 64-bit range", "a longer one");
            }
            rowIsFull = true;
        }
        return start;
    }

    private void flush(long columnInWord) {
        cells.addBits((columnInWord & ~63) + Long.MIN_VALUE, row + Long.MIN_VALUE, pending);
        pending = 0;
    }
}

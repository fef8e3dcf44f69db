package dev.lifekit.internal.io;

import dev.lifekit.Bounds;
import dev.lifekit.Cells;
import dev.lifekit.LifePattern;
import dev.lifekit.internal.io.text.Output;
import java.util.Optional;

/**
 * Writes every cell of a pattern's rectangle, or of its whole board. A pattern with neither is one dead cell.
 *
 * @param dead the code point of a dead cell
 * @param between what stands between two cells of a row
 */
public record RowWriter(
        int dead, int alive, String between, String rowStart, String rowEnd, String lastRowEnd, long cellsInLine) {
    /** A layout with a line for each row, however long. */
    public RowWriter(int dead, int alive, String between, String rowStart, String rowEnd, String lastRowEnd) {
        this(dead, alive, between, rowStart, rowEnd, lastRowEnd, Long.MAX_VALUE);
    }
    /** The same layout, in other characters if there are any. */
    public RowWriter in(Optional<Marks> marks) {
        return marks.map(pair -> new RowWriter(
                        pair.dead().codePointAt(0),
                        pair.alive().codePointAt(0),
                        between,
                        rowStart,
                        rowEnd,
                        lastRowEnd,
                        cellsInLine))
                .orElse(this);
    }

    public double size(LifePattern pattern) {
        return Frames.whole(pattern)
                .map(frame -> frame.height().doubleValue()
                        * (frame.width().doubleValue() * (1 + between.length()) + rowStart.length() + rowEnd.length()))
                .orElse(0.0);
    }

    public void write(LifePattern pattern, Output out) {
        write(pattern.cells(), Frames.whole(pattern), out);
    }

    public void write(Cells cells, Optional<Bounds> rectangle, Output out) {
        Bounds frame = rectangle.orElse(new Bounds(0, 0, 0, 0));
        Cursor cursor = new Cursor(out, frame.width().longValueExact());
        out.text(rowStart);
        cells.forEachRun((y, firstX, lastX) -> {
            fill(cursor, dead, y - frame.minY(), firstX - frame.minX());
            fill(cursor, alive, y - frame.minY(), lastX - frame.minX() + 1);
        });
        fill(cursor, dead, frame.maxY() - frame.minY(), cursor.width);
        out.text(lastRowEnd);
    }

    /** Writes one kind of cell up to a place. */
    private void fill(Cursor cursor, int cell, long row, long column) {
        while (cursor.row < row || cursor.column < column) {
            if (cursor.column == cursor.width) {
                cursor.out.text(rowEnd + rowStart);
                cursor.row++;
                cursor.column = 0;
                continue;
            }
            if (cursor.column++ > 0 && !between.isEmpty()) {
                cursor.out.ascii(
                        cursor.column > cellsInLine && cursor.column % cellsInLine == 1 ? '\n' : between.charAt(0));
                if (between.length() > 1) {
                    cursor.out.text(between.substring(1));
                }
            }
            if (cell < 128) {
                cursor.out.ascii((char) cell);
            } else {
                cursor.out.text(Character.toString(cell));
            }
        }
    }

    private static final class Cursor {
        final Output out;
        final long width;
        long row;
        long column;

        Cursor(Output out, long width) {
            this.out = out;
            this.width = width;
        }
    }
}

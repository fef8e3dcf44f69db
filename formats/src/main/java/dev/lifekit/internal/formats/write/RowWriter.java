package dev.lifekit.internal.formats.write;

import dev.lifekit.Bounds;
import dev.lifekit.Cells;
import dev.lifekit.LifePattern;
import dev.lifekit.internal.formats.Frames;
import dev.lifekit.internal.formats.Marks;
import dev.lifekit.internal.formats.read.BoardSpelling;
import dev.lifekit.internal.formats.read.ParsedPattern;
import dev.lifekit.internal.formats.text.Output;
import java.util.List;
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
    /** Writes the lines that an old board had above it, but for comments that the pattern has lost, and then rows in its spelling. */
    public static void rewrite(ParsedPattern old, LifePattern pattern, Output out) {
        BoardSpelling as = old.spelling();
        List<String> lost = old.pattern().comments().stream()
                .filter(comment -> !pattern.comments().contains(comment))
                .toList();
        as.words().stream()
                .filter(line -> lost.stream().noneMatch(line::contains))
                .forEach(out::line);
        as.generationLine()
                .ifPresent(line ->
                        out.line(line.replaceFirst("\\d+", pattern.generation().toString())));
        Bounds frame = Frames.wholeOrOneCell(pattern);
        as.sizeSeparator().ifPresent(between -> out.line(frame.height() + between + frame.width()));
        // Nothing but dots would be plaintext, which has no edges.
        boolean onlyDots = as.dead() == '.'
                && pattern.cells().isEmpty()
                && as.sizeSeparator().isEmpty();
        new RowWriter(onlyDots ? '0' : as.dead(), as.alive(), as.separator(), "", "\n", "\n").write(pattern, out);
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

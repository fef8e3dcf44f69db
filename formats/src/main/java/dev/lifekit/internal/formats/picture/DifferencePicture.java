package dev.lifekit.internal.formats.picture;

import dev.lifekit.Bounds;
import dev.lifekit.Cells;
import dev.lifekit.States;
import dev.lifekit.internal.compare.Difference;
import dev.lifekit.internal.formats.Frames;
import dev.lifekit.internal.formats.files.AtomicFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Draws a difference. Cells that agree are black squares, missing ones blue rings, extra ones orange crosses, and those in the
 * wrong state both.
 */
public final class DifferencePicture {
    private static final int COLUMNS = 120;
    private static final int ROWS = 80;
    private static final int CELL_SIZE = 12;
    private static final int STROKE = 2;

    private final Layout layout;
    private final Sketch sketch;

    private DifferencePicture(Layout layout, Path file) {
        this.layout = layout;
        sketch = Sketch.forFile(file, layout.width(), layout.height());
    }

    /** Shows both patterns whole if they are small, and otherwise the place where they differ. */
    public static void write(Difference difference, Path file) throws IOException {
        Bounds frame = frameOf(difference);
        DifferencePicture picture = new DifferencePicture(Layout.atCellSize(frame, CELL_SIZE), file);
        Cells changed = difference.changed().crop(frame);
        Cells missing = difference.missing().crop(frame).union(changed);
        picture.layout.gridLines().forEach(line -> picture.sketch.fill(line, Palette.GRID));
        picture.mark(
                difference.expected().crop(frame).occupied().minus(missing),
                cell -> picture.sketch.fill(cell, Palette.CELL));
        picture.mark(missing, picture::ring);
        picture.mark(difference.extra().crop(frame).union(changed), picture::cross);
        AtomicFile.write(file, picture.sketch::writeTo);
    }

    private static Bounds frameOf(Difference difference) {
        Bounds whole = Stream.of(difference.expected(), difference.actual())
                .flatMap(side -> side.bounds().stream())
                .reduce(Frames::around)
                .orElse(new Bounds(0, 0, 0, 0));
        return Bitmap.shrinkToFit(whole, COLUMNS, ROWS) == 0 ? whole : difference.window(COLUMNS, ROWS);
    }

    private void mark(Cells cells, Consumer<Layout.Patch> mark) {
        layout.bitmap(States.of(cells)).forEachDot((x, y) -> mark.accept(layout.cell(x, y)));
    }

    private void ring(Layout.Patch cell) {
        sketch.fill(cell, Palette.MISSING);
        sketch.fill(
                new Layout.Patch(
                        cell.x() + STROKE, cell.y() + STROKE, cell.width() - 2 * STROKE, cell.height() - 2 * STROKE),
                Palette.PAPER);
    }

    private void cross(Layout.Patch cell) {
        int left = cell.x() + 1;
        int top = cell.y() + 1;
        int right = cell.x() + cell.width() - 1;
        int bottom = cell.y() + cell.height() - 1;
        sketch.line(List.of(new Sketch.Point(left, top), new Sketch.Point(right, bottom)), STROKE, Palette.EXTRA);
        sketch.line(List.of(new Sketch.Point(left, bottom), new Sketch.Point(right, top)), STROKE, Palette.EXTRA);
    }
}

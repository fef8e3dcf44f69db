package dev.lifekit.internal.io.picture;

import dev.lifekit.Bounds;
import dev.lifekit.LimitException;
import dev.lifekit.Rule;
import dev.lifekit.States;
import dev.lifekit.internal.io.Frames;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Where a frame of cells goes in a picture. Either a cell takes several pixels, or a dot of 2 x 2 pixels many cells. */
public final class Layout {
    static final int SMALLEST_CELL_WITH_LINES = 6;

    /** The {@link #note} of a picture whose dots each stand for many cells. */
    static final String SCALED_DOWN = "scaled down";

    /** The note of a picture whose colours stand for states. */
    static final String IN_COLOUR = "in colour";

    private static final int COMFORTABLE_PIXELS = 800;
    private static final int LARGEST_CELL = 24;
    private static final int MAX_UNSHRUNK = 2048;
    private static final int MAX_SHRUNK_DOTS = 640;
    private static final long MAX_SIDE = 32_000;
    private static final long MAX_PIXELS = 64_000_000;

    private final Bounds frame;
    private final int shrink;
    final int columns;
    final int rows;

    /** The pixels from one dot to the next, and around the frame. */
    final int pitch;

    final int margin;

    /** A cell size of 0 is chosen to suit the frame. */
    public Layout(Bounds frame, int cellSize) {
        this.frame = frame;
        boolean whole = cellSize > 0 || Bitmap.shrinkToFit(frame, MAX_UNSHRUNK, MAX_UNSHRUNK) == 0;
        shrink = whole ? 0 : Bitmap.shrinkToFit(frame, MAX_SHRUNK_DOTS, MAX_SHRUNK_DOTS);
        columns = Bitmap.dots(frame.width(), shrink);
        rows = Bitmap.dots(frame.height(), shrink);
        pitch = cellSize > 0
                ? cellSize
                : whole ? Math.max(1, Math.min(LARGEST_CELL, COMFORTABLE_PIXELS / Math.max(columns, rows))) : 2;
        margin = marginAt(pitch);
        long width = (long) pitch * columns + 2L * margin;
        long height = (long) pitch * rows + 2L * margin;
        if (Math.max(width, height) > MAX_SIDE || width * height > MAX_PIXELS) {
            throw new LimitException(
                    LimitException.Kind.SIZE,
                    "at a cell size of " + pitch + " the picture would pass the limit of " + MAX_SIDE
                            + " pixels a side or " + MAX_PIXELS + " in all; without cell-size it is scaled to fit");
        }
    }

    /** The layout that gives a picture of this size at this cell size, if one does. */
    static Optional<Layout> ofPicture(int width, int height, int pitch) {
        int line = pitch >= SMALLEST_CELL_WITH_LINES ? 1 : 0;
        int across = width - 2 * marginAt(pitch) - line;
        int down = height - 2 * marginAt(pitch) - line;
        return Math.min(across, down) > 0 && across % pitch == 0 && down % pitch == 0
                ? Optional.of(new Layout(new Bounds(0, 0, across / pitch - 1, down / pitch - 1), pitch))
                : Optional.empty();
    }

    private static int marginAt(int pitch) {
        return pitch * (pitch >= 4 ? 1 : 4);
    }

    /** What a PNG says of its scale, for reading it back. Grid lines show that by themselves. */
    Optional<String> note() {
        return hasGridLines() ? Optional.empty() : Optional.of(shrink > 0 ? SCALED_DOWN : "cell size " + pitch);
    }

    /** Whether scaling a larger pattern down could give a picture of this size. */
    boolean looksScaledDown() {
        int dots = Math.max(columns, rows);
        return pitch == 2 && dots > MAX_SHRUNK_DOTS / 2 && dots <= MAX_SHRUNK_DOTS;
    }

    Bitmap bitmap(States cells) {
        return new Bitmap(cells, frame, shrink);
    }

    boolean hasGridLines() {
        return pitch >= SMALLEST_CELL_WITH_LINES;
    }

    /** With grid lines, each cell gives its top row and left column of pixels to one, and a last line closes the picture. */
    int lineWidth() {
        return hasGridLines() ? 1 : 0;
    }

    int width() {
        return columns * pitch + 2 * margin + lineWidth();
    }

    int height() {
        return rows * pitch + 2 * margin + lineWidth();
    }

    /** A rectangle of pixels. */
    record Patch(int x, int y, int width, int height) {}

    Patch cell(int x, int y) {
        return new Patch(
                margin + x * pitch + lineWidth(),
                margin + y * pitch + lineWidth(),
                pitch - lineWidth(),
                pitch - lineWidth());
    }

    List<Patch> gridLines() {
        List<Patch> lines = new ArrayList<>();
        for (int x = 0; hasGridLines() && x < width(); x += pitch) {
            lines.add(new Patch(x, 0, 1, height()));
        }
        for (int y = 0; hasGridLines() && y < height(); y += pitch) {
            lines.add(new Patch(0, y, width(), 1));
        }
        return lines;
    }

    /** Lines two pixels wide just outside each finite edge of a rule's grid. */
    List<Patch> edges(Rule rule) {
        Bounds board = rule.board().orElse(null);
        if (board == null) {
            return List.of();
        }
        int left = pixel(Math.max(board.minX(), frame.minX()), frame.minX()) + lineWidth() - 2;
        int top = pixel(Math.max(board.minY(), frame.minY()), frame.minY()) + lineWidth() - 2;
        int right = pixel(Math.min(board.maxX(), frame.maxX()), frame.minX()) + pitch;
        int bottom = pixel(Math.min(board.maxY(), frame.maxY()), frame.minY()) + pitch;
        List<Patch> edges = new ArrayList<>();
        if (!Frames.isEndless(board.minX())) {
            edges.addAll(
                    List.of(new Patch(left, top, 2, bottom - top + 2), new Patch(right, top, 2, bottom - top + 2)));
        }
        if (!Frames.isEndless(board.minY())) {
            edges.addAll(
                    List.of(new Patch(left, top, right - left + 2, 2), new Patch(left, bottom, right - left + 2, 2)));
        }
        return edges;
    }

    private int pixel(long coordinate, long start) {
        return margin + pitch * (int) ((coordinate - start) >>> shrink);
    }
}

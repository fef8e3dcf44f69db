package dev.lifekit.internal.formats.picture;

import dev.lifekit.Bounds;
import dev.lifekit.LimitException;
import dev.lifekit.Rule;
import dev.lifekit.States;
import dev.lifekit.internal.formats.Frames;
import dev.lifekit.internal.formats.write.PictureOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Where a frame of cells goes in a picture. Either a cell takes several pixels, or a dot of 2 x 2 pixels many cells. */
final class Layout {
    static final int SMALLEST_CELL_WITH_LINES = 6;

    /** The {@link #note} of a picture whose dots each stand for many cells. */
    static final String SCALED_DOWN = "scaled down";

    /** The note of a picture whose colours stand for states. */
    static final String IN_COLOUR = "in colour";

    private static final Pattern SPELT_OUT =
            Pattern.compile("([1-9]\\d{0,4}) x ([1-9]\\d{0,4}) cells of size ([1-9]\\d{0,3})");

    private static final int EDGE_WIDTH = 2;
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

    /** A further pixel of margin on the right and at the bottom, or 0. */
    private final int spare;

    /** Whether the frame is tight round the pattern and the margin is the usual one, so that the pixels show where the cells are. */
    private final boolean isUsual;

    private Layout(Bounds frame, int shrink, int pitch, int bothMargins, boolean isUsual) {
        this.frame = frame;
        this.shrink = shrink;
        this.pitch = pitch;
        this.isUsual = isUsual;
        columns = Bitmap.dots(frame.width(), shrink);
        rows = Bitmap.dots(frame.height(), shrink);
        margin = bothMargins / 2;
        spare = bothMargins % 2;
        long width = (long) pitch * columns + bothMargins;
        long height = (long) pitch * rows + bothMargins;
        if (Math.max(width, height) > MAX_SIDE || width * height > MAX_PIXELS) {
            throw new LimitException(
                    LimitException.Kind.SIZE,
                    "at a cell size of " + pitch + " the picture would pass the limit of " + MAX_SIDE
                            + " pixels a side or " + MAX_PIXELS + " in all; without cell-size it is scaled to fit");
        }
    }

    /** The layout of a pattern that fills some frame. */
    static Layout of(Bounds whole, PictureOptions options) {
        Bounds frame = options.view().orElse(whole);
        if (options.fit() > 0) {
            return fitted(frame, options.fit());
        }
        boolean showsEveryCell = options.cellSize() > 0 || Bitmap.shrinkToFit(frame, MAX_UNSHRUNK, MAX_UNSHRUNK) == 0;
        int shrink = showsEveryCell ? 0 : Bitmap.shrinkToFit(frame, MAX_SHRUNK_DOTS, MAX_SHRUNK_DOTS);
        int pitch = options.cellSize() > 0
                ? options.cellSize()
                : showsEveryCell ? Math.max(1, Math.min(LARGEST_CELL, COMFORTABLE_PIXELS / longerSide(frame, 0))) : 2;
        return new Layout(
                frame, shrink, pitch, 2 * marginAt(pitch), options.view().isEmpty());
    }

    static Layout atCellSize(Bounds frame, int pixels) {
        return of(frame, PictureOptions.STANDARD.withCellSize(pixels));
    }

    /** A cell takes a whole number of pixels, so that all are alike and sharp. The margin takes up the rest. */
    private static Layout fitted(Bounds frame, int pixels) {
        int room = pixels - 2 * EDGE_WIDTH - 1;
        int shrink = Bitmap.shrinkToFit(frame, room, room);
        int dots = longerSide(frame, shrink);
        int pitch = Math.max(1, room / (dots + 1));
        return new Layout(frame, shrink, pitch, pixels - dots * pitch - lineWidthAt(pitch), false);
    }

    private static int longerSide(Bounds frame, int shrink) {
        return Bitmap.dots(frame.width().max(frame.height()), shrink);
    }

    /** The layout that a {@link #note} spells out, if it does and the picture has that size. */
    static Optional<Layout> ofNote(int width, int height, String note) {
        Matcher numbers = SPELT_OUT.matcher(note);
        if (!numbers.matches()) {
            return Optional.empty();
        }
        int columns = Integer.parseInt(numbers.group(1));
        int rows = Integer.parseInt(numbers.group(2));
        int pitch = Integer.parseInt(numbers.group(3));
        int margins = width - columns * pitch - lineWidthAt(pitch);
        return margins >= 2 * EDGE_WIDTH && margins == height - rows * pitch - lineWidthAt(pitch)
                ? Optional.of(new Layout(new Bounds(0, 0, columns - 1, rows - 1), 0, pitch, margins, false))
                : Optional.empty();
    }

    /** The layout that gives a picture of this size at this cell size, if one does. */
    static Optional<Layout> ofPicture(int width, int height, int pitch) {
        int line = lineWidthAt(pitch);
        int across = width - 2 * marginAt(pitch) - line;
        int down = height - 2 * marginAt(pitch) - line;
        return Math.min(across, down) > 0 && across % pitch == 0 && down % pitch == 0
                ? Optional.of(new Layout(
                        new Bounds(0, 0, across / pitch - 1, down / pitch - 1), 0, pitch, 2 * marginAt(pitch), true))
                : Optional.empty();
    }

    private static int marginAt(int pitch) {
        return pitch * (pitch >= 4 ? 1 : 4);
    }

    /** What a PNG says of its layout, for reading it back. In a usual one, grid lines show that by themselves. */
    Optional<String> note() {
        if (shrink > 0) {
            return Optional.of(SCALED_DOWN);
        }
        if (!isUsual) {
            return Optional.of(columns + " x " + rows + " cells of size " + pitch);
        }
        return hasGridLines() ? Optional.empty() : Optional.of("cell size " + pitch);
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
        return lineWidthAt(pitch);
    }

    private static int lineWidthAt(int pitch) {
        return pitch >= SMALLEST_CELL_WITH_LINES ? 1 : 0;
    }

    int width() {
        return columns * pitch + 2 * margin + spare + lineWidth();
    }

    int height() {
        return rows * pitch + 2 * margin + spare + lineWidth();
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
        for (int x = margin % pitch; hasGridLines() && x < width(); x += pitch) {
            lines.add(new Patch(x, 0, 1, height()));
        }
        for (int y = margin % pitch; hasGridLines() && y < height(); y += pitch) {
            lines.add(new Patch(0, y, width(), 1));
        }
        return lines;
    }

    /** Lines just outside each finite edge of a rule's grid that lies in the frame. */
    List<Patch> edges(Rule rule) {
        Bounds board = rule.board().orElse(null);
        Bounds seen = board == null ? null : Frames.overlap(board, frame).orElse(null);
        if (board == null || seen == null) {
            return List.of();
        }
        int left = pixel(seen.minX(), frame.minX()) + lineWidth() - EDGE_WIDTH;
        int top = pixel(seen.minY(), frame.minY()) + lineWidth() - EDGE_WIDTH;
        int right = pixel(seen.maxX(), frame.minX()) + pitch;
        int bottom = pixel(seen.maxY(), frame.minY()) + pitch;
        List<Patch> edges = new ArrayList<>();
        if (!Frames.isEndless(board.minX())) {
            addIf(seen.minX() == board.minX(), new Patch(left, top, EDGE_WIDTH, bottom - top + EDGE_WIDTH), edges);
            addIf(seen.maxX() == board.maxX(), new Patch(right, top, EDGE_WIDTH, bottom - top + EDGE_WIDTH), edges);
        }
        if (!Frames.isEndless(board.minY())) {
            addIf(seen.minY() == board.minY(), new Patch(left, top, right - left + EDGE_WIDTH, EDGE_WIDTH), edges);
            addIf(seen.maxY() == board.maxY(), new Patch(left, bottom, right - left + EDGE_WIDTH, EDGE_WIDTH), edges);
        }
        return edges;
    }

    private static void addIf(boolean isSeen, Patch edge, List<Patch> edges) {
        if (isSeen) {
            edges.add(edge);
        }
    }

    private int pixel(long coordinate, long start) {
        return margin + pitch * (int) ((coordinate - start) >>> shrink);
    }
}

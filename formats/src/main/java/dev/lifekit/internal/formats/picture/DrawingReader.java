package dev.lifekit.internal.formats.picture;

import dev.lifekit.internal.formats.read.Draft;
import dev.lifekit.internal.formats.read.ParsedPattern;
import dev.lifekit.internal.formats.text.SyntaxError;
import dev.lifekit.internal.limits.Deadline;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/**
 * Reads a picture that {@link Canvas} drew, by finding the {@link Layout} that explains every black pixel.
 *
 * <p>Grid lines show the size of a cell. Without them the margin does, with two exceptions: cells of 1 and of 4 pixels
 * have the same margin, and a picture that was scaled down looks like one with cells of 2 pixels. A note in the file
 * settles those. Where another program has dropped it, such a picture is refused.
 */
final class DrawingReader {
    private static final List<Palette> COLOURS = List.of(Palette.values());
    private static final int OPAQUE = 0xFF000000;

    private final BufferedImage image;
    private final Draft draft;
    private final int width;
    private final BitSet black = new BitSet();
    private boolean hasEdge;

    /** The first column of pixels with any of a cell or an edge, or the width if there is none. */
    private int firstInk;

    DrawingReader(BufferedImage image, Draft draft) {
        this.image = image;
        this.draft = draft;
        width = image.getWidth();
        firstInk = width;
    }

    /** A drawing has lifekit's palette, or else, if another program has saved it again, still its grid lines. */
    static boolean recognises(BufferedImage image) {
        if (image.getColorModel() instanceof IndexColorModel palette
                && palette.getMapSize() >= COLOURS.size()
                && COLOURS.stream().allMatch(colour -> is(palette.getRGB(COLOURS.indexOf(colour)), colour))) {
            return true;
        }
        return Math.min(image.getWidth(), image.getHeight()) > Layout.SMALLEST_CELL_WITH_LINES
                && is(image.getRGB(0, 0), Palette.GRID)
                && is(image.getRGB(1, 1), Palette.PAPER);
    }

    private static boolean is(int argb, Palette colour) {
        return argb == (OPAQUE | colour.rgb);
    }

    void read(Optional<String> note) throws SyntaxError {
        if (note.equals(Optional.of(Layout.SCALED_DOWN))) {
            throw error("a picture that shows every cell", "one that was scaled down; draw it with --cell-size");
        }
        sortPixels();
        List<Layout> fitting = new ArrayList<>();
        note.flatMap(text -> Layout.ofNote(width, image.getHeight(), text))
                .filter(this::hasWholeCells)
                .ifPresent(fitting::add);
        for (int pitch : possiblePitches()) {
            Layout.ofPicture(width, image.getHeight(), pitch)
                    .filter(layout -> note.isEmpty() || note.equals(layout.note()))
                    .filter(layout -> hasItsMargin(layout) && hasWholeCells(layout))
                    .ifPresent(fitting::add);
        }
        if (fitting.isEmpty()) {
            throw error("a picture as lifekit drew it", "one that has been cropped, scaled or drawn on");
        }
        Layout layout = fitting.get(0);
        if (fitting.size() > 1 || (note.isEmpty() && layout.looksScaledDown())) {
            throw error(
                    "a picture that shows its scale",
                    "one that has lost its note of that, and fits two; draw it with --cell-size 6 or more");
        }
        readCells(layout);
    }

    private void sortPixels() throws SyntaxError {
        for (int y = 0; y < image.getHeight(); y++) {
            Deadline.check();
            for (int x = 0; x < width; x++) {
                int colour = image.getRGB(x, y);
                if (is(colour, Palette.PAPER) || is(colour, Palette.GRID)) {
                    continue;
                }
                if (is(colour, Palette.CELL)) {
                    black.set(y * width + x);
                } else if (is(colour, Palette.EDGE)) {
                    hasEdge = true;
                } else if (is(colour, Palette.MISSING) || is(colour, Palette.EXTRA)) {
                    throw error("a picture of one pattern", "one of the difference between two");
                } else {
                    throw error("a picture as lifekit drew it", "another colour at pixel " + x + "," + y);
                }
                firstInk = Math.min(firstInk, x);
            }
        }
    }

    /** The largest comes first, since it is seldom by chance that all cells form squares. */
    private List<Integer> possiblePitches() {
        if (image.getHeight() < 2 || !is(image.getRGB(0, 0), Palette.GRID)) {
            return List.of(5, 4, 3, 2, 1);
        }
        int nextLine = 1;
        while (nextLine < width && !is(image.getRGB(nextLine, 1), Palette.GRID)) {
            nextLine++;
        }
        return nextLine < Layout.SMALLEST_CELL_WITH_LINES ? List.of() : List.of(nextLine);
    }

    /** The frame is tight, so it starts with a live cell or just after an edge. With neither it is one dead cell. */
    private boolean hasItsMargin(Layout layout) {
        int left = layout.cell(0, 0).x();
        return firstInk == width ? layout.columns == 1 && layout.rows == 1 : firstInk == left || firstInk == left - 2;
    }

    /** Whether each live cell is black all over, and nothing else is. */
    private boolean hasWholeCells(Layout layout) {
        long explained = 0;
        for (int y = 0; y < layout.rows; y++) {
            Deadline.check();
            for (int x = 0; x < layout.columns; x++) {
                Layout.Patch cell = layout.cell(x, y);
                for (int row = 0; isAlive(cell) && row < cell.height(); row++) {
                    int start = (cell.y() + row) * width + cell.x();
                    if (black.nextClearBit(start) < start + cell.width()) {
                        return false;
                    }
                    explained += cell.width();
                }
            }
        }
        return explained == black.cardinality();
    }

    private boolean isAlive(Layout.Patch cell) {
        return black.get(cell.y() * width + cell.x());
    }

    private void readCells(Layout layout) throws SyntaxError {
        if (isEdgedAllRound(layout)) {
            draft.setFraming(ParsedPattern.Framing.BOARD);
        } else if (hasEdge && !draft.statesGrid()) {
            draft.warn(1, 1, "the edge of a grid does not go all round the picture, and was left out");
            draft.noteUnread("its grid");
        }
        for (int y = 0; y < layout.rows; y++) {
            Deadline.check();
            for (int x = 0; x < layout.columns; x++) {
                draft.cells().run(isAlive(layout.cell(x, y)) ? 1 : 0, 1);
            }
            draft.endRows(1);
        }
    }

    private boolean isEdgedAllRound(Layout layout) {
        Layout.Patch first = layout.cell(0, 0);
        Layout.Patch last = layout.cell(layout.columns - 1, layout.rows - 1);
        return is(image.getRGB(first.x() - 1, first.y()), Palette.EDGE)
                && is(image.getRGB(first.x(), first.y() - 1), Palette.EDGE)
                && is(image.getRGB(last.x() + last.width(), last.y()), Palette.EDGE)
                && is(image.getRGB(last.x(), last.y() + last.height()), Palette.EDGE);
    }

    private static SyntaxError error(String expected, String found) {
        return new SyntaxError(1, 1, expected, found);
    }
}

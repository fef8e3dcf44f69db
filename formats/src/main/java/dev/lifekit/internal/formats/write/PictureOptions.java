package dev.lifekit.internal.formats.write;

import dev.lifekit.Bounds;
import dev.lifekit.internal.limits.Refusal;
import dev.lifekit.internal.wording.Escapes;
import java.util.Optional;

/**
 * How to frame a picture.
 *
 * @param cellSize the pixels for a cell, or 0 to work that out
 * @param fit the pixels of the longer side, or 0 to suit the pattern
 * @param view the cells to show, if not all of them
 */
public record PictureOptions(int cellSize, int fit, Optional<Bounds> view, double framesPerSecond) {
    public static final PictureOptions STANDARD = new PictureOptions(0, 0, Optional.empty(), 12.5);

    public static final int MAX_CELL_SIZE = 1000;
    public static final int MIN_FIT = 16;
    public static final int MAX_FIT = 8000;

    /** A GIF counts in hundredths of a second, and browsers show a picture for at least two. */
    private static final int FASTEST = 50;

    private static final double SLOWEST = 0.1;

    public PictureOptions withCellSize(int pixels) {
        if (pixels < 1 || pixels > MAX_CELL_SIZE) {
            throw new Refusal("expected 1 to " + MAX_CELL_SIZE + " pixels, found " + pixels);
        }
        return new PictureOptions(pixels, fit, view, framesPerSecond);
    }

    public static double parseRate(String text) {
        double rate = text.matches("\\d++(?:\\.\\d++)?") ? Double.parseDouble(text) : 0;
        if (rate < SLOWEST || rate > FASTEST) {
            throw new Refusal(
                    "expected " + SLOWEST + " to " + FASTEST + " pictures a second, found " + Escapes.quote(text));
        }
        return rate;
    }
}

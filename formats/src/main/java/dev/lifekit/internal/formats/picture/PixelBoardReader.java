package dev.lifekit.internal.formats.picture;

import dev.lifekit.internal.formats.Marks;
import dev.lifekit.internal.formats.read.Draft;
import dev.lifekit.internal.formats.read.ParsedPattern;
import dev.lifekit.internal.formats.text.SyntaxError;
import dev.lifekit.internal.limits.Deadline;
import java.awt.image.BufferedImage;
import java.util.BitSet;

/** Reads a picture in two colours as a board, with a cell for each pixel. The darker colour is alive. */
final class PixelBoardReader {
    static final String EXPECTED = "a picture in two colours, or one that lifekit drew";

    private static final int TRANSPARENT = 0;
    private static final int WHITE = 255;

    /** Of two colours that are closer in lightness than this, neither is plainly the ink. */
    private static final int CLEAR_CONTRAST = 64;

    private PixelBoardReader() {}

    static void read(BufferedImage image, Draft draft) throws SyntaxError {
        int width = image.getWidth();
        int height = image.getHeight();
        int first = visible(image.getRGB(0, 0));
        int second = first;
        BitSet live = new BitSet();
        for (int y = 0; y < height; y++) {
            Deadline.check();
            for (int x = 0; x < width; x++) {
                int colour = visible(image.getRGB(x, y));
                if (colour != first) {
                    if (second != first && second != colour) {
                        throw new SyntaxError(1, 1, EXPECTED, "a third colour at pixel " + x + "," + y);
                    }
                    second = colour;
                    live.set(y * width + x);
                }
            }
        }
        Marks given = draft.options().marks();
        boolean lightIsAlive = given != null && given.toString().equals("10");
        if ((lightness(first) < (second == first ? WHITE / 2 : lightness(second))) != lightIsAlive) {
            live.flip(0, width * height);
        }
        draft.setFraming(ParsedPattern.Framing.BOARD);
        for (int y = 0; y < height; y++) {
            Deadline.check();
            for (int x = 0; x < width; x++) {
                draft.cells().run(live.get(y * width + x) ? 1 : 0, 1);
            }
            draft.endRows(1);
        }
        boolean areAlike = first != second && Math.abs(lightness(first) - lightness(second)) < CLEAR_CONTRAST;
        if (given == null || !given.toString().matches("01|10")) {
            refuseDoubts(live, width, height, areAlike);
        }
    }

    /** The user settles these with {@code --cells}, in which 1 stands for a dark pixel as it does in PBM. */
    private static void refuseDoubts(BitSet live, int width, int height, boolean areAlike) throws SyntaxError {
        // A tightly cropped block or blinker is all alive, so the smallest pictures prove nothing.
        boolean isMostlyAlive = width * height > 9 && 3L * live.cardinality() > 2L * width * height;
        if (areAlike || isMostlyAlive) {
            throw new SyntaxError(
                    1,
                    1,
                    "dark cells on a light ground",
                    "a picture in which either colour may be alive; say --cells 01 if the dark one is, or --cells 10");
        }
        int square = squareSide(live, width, height);
        // A block or two may line up with the edges by chance.
        if (square > 1 && live.cardinality() > 2L * square * square) {
            throw new SyntaxError(
                    1,
                    1,
                    "a pixel for each cell",
                    "squares of " + square + " x " + square
                            + "; scale it down if those are the cells, or else say --cells 01");
        }
    }

    /** The side of the largest squares of one colour that tile the picture. */
    private static int squareSide(BitSet live, int width, int height) {
        int side = gcd(width, height);
        for (int at = 0; at < width * height && side > 1; at++) {
            int x = at % width;
            int y = at / width;
            side = x > 0 && live.get(at) != live.get(at - 1) ? gcd(side, x) : side;
            side = y > 0 && live.get(at) != live.get(at - width) ? gcd(side, y) : side;
        }
        return side;
    }

    private static int gcd(int a, int b) {
        return b == 0 ? a : gcd(b, a % b);
    }

    /** All wholly transparent pixels look alike, whatever their colour. */
    static int visible(int argb) {
        return argb >>> 24 == 0 ? TRANSPARENT : argb;
    }

    /** How light a colour looks on white paper. No colour at all is far lighter still, so that even white on it is ink. */
    private static int lightness(int argb) {
        if (argb == TRANSPARENT) {
            return 2 * WHITE;
        }
        int grey = (299 * (argb >> 16 & 255) + 587 * (argb >> 8 & 255) + 114 * (argb & 255)) / 1000;
        return WHITE - (WHITE - grey) * (argb >>> 24) / 255;
    }
}

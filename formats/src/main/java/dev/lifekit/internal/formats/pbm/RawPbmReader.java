package dev.lifekit.internal.formats.pbm;

import dev.lifekit.LimitException;
import dev.lifekit.internal.formats.read.Draft;
import dev.lifekit.internal.formats.read.LineShapes;
import dev.lifekit.internal.formats.read.ParsedPattern;
import dev.lifekit.internal.formats.text.Decoder;
import dev.lifekit.internal.formats.text.Lines;
import dev.lifekit.internal.formats.text.SyntaxError;
import dev.lifekit.internal.formats.text.Text;
import dev.lifekit.internal.rule.Grid;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;

/**
 * Reads the raw form of PBM. Its header is text, and ends with exactly one blank. Then each byte holds eight pixels, the
 * leftmost in the highest bit, and each row is padded to a whole byte.
 */
final class RawPbmReader {
    private static final int LONGEST_CAPTION = 1000;

    private final InputStream in;
    private final Draft draft;
    private final PbmComments comments;
    private long commentBytes;

    /** The last character of the header that was read, or -1 at the end of the file. */
    private int character;

    RawPbmReader(InputStream in, Draft draft) {
        this.in = in;
        this.draft = draft;
        comments = new PbmComments(draft);
    }

    void read() throws IOException {
        draft.setFraming(ParsedPattern.Framing.BOARD);
        in.skipNBytes("P4".length());
        advance();
        long width = side("width");
        long height = side("height");
        for (long y = 0; y < height; y++) {
            for (long x = 0; x < width; x += Byte.SIZE) {
                int pixels = in.read();
                if (pixels < 0) {
                    throw error("a bitmap of " + width + " x " + height, "one that is cut off in row " + (y + 1));
                }
                int count = (int) Math.min(Byte.SIZE, width - x);
                int leftmostLowest = Integer.reverse(pixels) >>> (Integer.SIZE - Byte.SIZE);
                draft.cells().bits(leftmostLowest & ((1 << count) - 1), count);
            }
            draft.endRows(1);
        }
        readEnd(width + " x " + height);
    }

    private void readEnd(String size) throws IOException {
        int next = in.read();
        // After any other header, a spare byte would mean that the rest of its line end had been taken for pixels.
        if (next == '\n' && character == '\n') {
            next = in.read();
        }

        String words = next < 0
                ? ""
                : (char) next + Decoder.decode(in.readNBytes(LONGEST_CAPTION)).stripTrailing();
        if (next >= 0
                && !(character == '\n'
                        && Character.isLetter(next)
                        && LineShapes.isProse(words)
                        && words.contains(" ")
                        && in.read() < 0)) {
            throw error(
                    "the end of a bitmap of " + size,
                    words.startsWith("P4")
                            ? "a second pattern; only the plain form of PBM may hold several"
                            : "more bytes");
        }
        if (next >= 0) {
            draft.addComment(words);
        }
    }

    private long side(String name) throws IOException {
        while (Character.isWhitespace(character)) {
            advance();
        }
        long side = 0;
        while (Lines.isDigit(character) && side <= Grid.MAX_SIDE) {
            side = 10 * side + (character - '0');
            advance();
        }
        if (side < 1 || side > Grid.MAX_SIDE || !Character.isWhitespace(character)) {
            throw error(
                    "a " + name + " from 1 to " + Grid.MAX_SIDE,
                    character < 0 ? "the end of the file" : "something else");
        }
        return side;
    }

    /** Moves on through the header, where a comment counts as the line end that closes it. */
    private void advance() throws IOException {
        character = in.read();
        if (character == '#') {
            ByteArrayOutputStream comment = new ByteArrayOutputStream();
            for (; character >= 0 && character != '\n' && character != '\r'; character = in.read()) {
                if (++commentBytes > draft.options().limits().comments()) {
                    throw new LimitException(
                            LimitException.Kind.SIZE, "the comments are longer than their limit (max-comments)");
                }
                comment.write(character);
            }
            comments.read(new Text(1, 1, Decoder.decode(comment.toByteArray())));
        }
    }

    private static SyntaxError error(String expected, String found) {
        return new SyntaxError(1, 1, expected, found);
    }
}

package dev.lifekit.internal.formats.split;

import dev.lifekit.internal.formats.text.Lines;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * A line of a text, and where it lies among the text's bytes.
 *
 * @param head its start, as {@link Lines#head} gives it
 * @param width how many characters it has, with any quote marks and spaces
 * @param block differs for two lines if a fence or a forum's tag lies between them
 */
record TextLine(String head, long number, int start, int end, int width, long block) {
    /** The lines that a reader would see, so not those that are only a fence or a tag. */
    static List<TextLine> allOf(byte[] text) throws IOException {
        List<TextLine> all = new ArrayList<>();
        Lines lines = new Lines(new ByteArrayInputStream(text), Long.MAX_VALUE);
        while (lines.next()) {
            int end = (int) lines.bytesPassed();
            int start = end;
            while (start > 0 && !isBreak(text[start - 1])) {
                start--;
            }
            while (lines.isLong() && end < text.length && !isBreak(text[end])) {
                end++;
            }
            int width = 0;
            for (int i = start; i < end; i++) {
                boolean continuesCharacter = (text[i] & 0xC0) == 0x80;
                width += continuesCharacter ? 0 : 1;
            }
            all.add(new TextLine(lines.head(), lines.line(), start, end, width, lines.wrappers()));
        }
        return all;
    }

    private static boolean isBreak(byte character) {
        return character == '\n' || character == '\r';
    }

    boolean isBlank() {
        return head.isEmpty();
    }

    /** Whether it comes straight after another line, with no fence or tag between. */
    boolean follows(TextLine other) {
        return number == other.number + 1 && block == other.block;
    }

    /** The piece from this line to a later one. */
    Piece through(TextLine last, String title, String extension) {
        return new Piece(start, last.end, number, title, extension, List.of());
    }
}

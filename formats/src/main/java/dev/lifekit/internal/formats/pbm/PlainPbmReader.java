package dev.lifekit.internal.formats.pbm;

import dev.lifekit.internal.formats.read.Draft;
import dev.lifekit.internal.formats.read.LineShapes;
import dev.lifekit.internal.formats.read.ParsedPattern;
import dev.lifekit.internal.formats.text.Lines;
import dev.lifekit.internal.formats.text.SyntaxError;
import dev.lifekit.internal.rule.Grid;
import java.io.IOException;

/** Reads the plain form of PBM. Line breaks mean nothing in it: only the stated width says where a row ends. */
final class PlainPbmReader {
    private final Lines lines;
    private final Draft draft;
    private final PbmComments comments;

    PlainPbmReader(Lines lines, Draft draft) {
        this.lines = lines;
        this.draft = draft;
        comments = new PbmComments(draft);
    }

    void read() throws IOException {
        draft.setFraming(ParsedPattern.Framing.BOARD);
        readSignature();
        long width = side("width");
        long height = side("height");
        String size = width + " x " + height;
        for (long y = 0; y < height; y++) {
            for (long x = 0; x < width; x++) {
                int pixel = peekPastGaps();
                if (pixel != '0' && pixel != '1') {
                    throw lines.expected("0 or 1 in row " + (y + 1) + " of a bitmap of " + size);
                }
                draft.cells().run(lines.read() - '0', 1);
            }
            draft.endRows(1);
        }
        while (peekPastGaps() != Lines.END) {
            if (lines.head().startsWith("P1")) {
                throw draft.secondPattern();
            }
            if (Lines.isDigit(lines.peek()) || !LineShapes.isProse(lines.head())) {
                throw lines.expected("the end of a bitmap of " + size);
            }
            draft.addComment(lines.rest().value());
        }
    }

    private void readSignature() throws IOException {
        while (lines.next()) {
            String head = lines.head();
            if (head.matches("P1(?:[ #].*)?")) {
                lines.skip(2);
                return;
            } else if (head.matches("P[2356]\\b.*")) {
                throw lines.error("a black and white bitmap (P1 or P4)", "a grey or coloured one");
            } else if (LineShapes.isProse(head)) {
                draft.addProse(lines.rest());
            } else if (!head.isEmpty()) {
                break;
            }
        }
        throw lines.expected("P1 or P4, with which a PBM file starts");
    }

    private long side(String name) throws IOException {
        if (!Lines.isDigit(peekPastGaps())) {
            throw lines.expected("the bitmap's " + name);
        }
        long column = lines.column();
        long side = lines.unsigned(0);
        if (side < 1 || side > Grid.MAX_SIDE) {
            throw new SyntaxError(
                    lines.line(), column, "a " + name + " from 1 to " + Grid.MAX_SIDE, Long.toUnsignedString(side));
        }
        return side;
    }

    /** The next character after any spaces, line breaks and comments, or {@link Lines#END} at the end of the file. */
    private int peekPastGaps() throws IOException {
        do {
            lines.skipSpaces();
            if (lines.peek() == '#') {
                comments.read(lines.rest());
            } else if (lines.peek() != Lines.END) {
                return lines.peek();
            }
        } while (lines.next());
        return Lines.END;
    }
}

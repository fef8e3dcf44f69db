package dev.lifekit.codec;

import dev.lifekit.text.Lines;
import dev.lifekit.text.SyntaxError;
import java.io.IOException;

/** Reads RLE runs up to the {@code !}. A count may be split by a line break, and comment lines may come between runs. */
final class RleBody implements Lines.Scanner {
    /** For the fast path, by byte: 0 to leave it, else a digit's value, or one of these two tags. */
    private static final byte[] MEANING = new byte[256];

    private static final byte DEAD = 0x10;
    private static final byte ALIVE = 0x30;

    static {
        for (int digit = 1; digit <= 9; digit++) {
            MEANING['0' + digit] = (byte) digit;
        }
        MEANING['b'] = DEAD;
        MEANING['o'] = ALIVE;
    }

    private final Lines lines;
    private final Draft draft;
    private final Pen pen;
    private long count;
    private boolean counting;

    /** Under a two-state rule, B is a dead cell in capitals, unless the file also uses the multi-state letters. */
    private boolean seenMultiStateLetter;

    private int capitalState;

    RleBody(Lines lines, Draft draft) {
        this.lines = lines;
        this.draft = draft;
        pen = draft.pen;
    }

    /** Returns whether the {@code !} was found. */
    boolean read(boolean hasHeader) throws IOException {
        boolean afterComment = false;
        do {
            int first = lines.peek();
            if ((first == 'x' || first == 'X') && Shapes.isRleHeader(lines.head())) {
                endWithoutMark(hasHeader, "a second header");
                skipSecondPattern(lines, draft);
                return false;
            }
            if (afterComment && first != '#' && lines.head().matches("\\d+|[A-Z][a-z]+")) {
                draft.warn(
                        lines.line(),
                        lines.column(),
                        "took this line for cells, not for the end of the comment before it");
            }
            afterComment = first == '#';
            if (readLine()) {
                return true;
            }
        } while (lines.next());
        endWithoutMark(hasHeader, "the end of the file");
        return false;
    }

    static void skipSecondPattern(Lines lines, Draft draft) throws IOException {
        draft.warn(lines.line(), lines.column(), "a second pattern starts here; only the first was read");
        draft.unread.add("a second pattern");
        while (lines.next()) {
            lines.skipSpaces();
        }
    }

    private void endWithoutMark(boolean hasHeader, String found) throws SyntaxError {
        long rows = pen.row() + (pen.column() == 0 ? 0 : 1);
        if (counting || rows == 0 || (hasHeader && Long.compareUnsigned(rows, draft.height) < 0)) {
            String progress = counting
                    ? " after a count"
                    : " after " + Long.toUnsignedString(rows) + " of " + Long.toUnsignedString(draft.height) + " rows";
            throw lines.error("more cells or '!'", found + progress + ": the pattern is cut off");
        }
        draft.warn(lines.line(), lines.column(), "the closing '!' is missing; assumed that the pattern is complete");
    }

    private boolean readLine() throws IOException {
        while (true) {
            if (!counting) {
                lines.scan(this);
            }
            int next = lines.peek();
            if (next == Lines.END) {
                return false;
            } else if (next == '!') {
                lines.read();
                return true;
            } else if (next == '#') {
                HashLines.read(lines.rest(), draft);
            } else if (next == ' ') {
                lines.read();
            } else if (Lines.isDigit(next)) {
                count = lines.unsigned(count);
                counting = true;
            } else {
                readTag(next);
            }
        }
    }

    private void readTag(int tag) throws IOException {
        if (counting && count == 0) {
            throw lines.error("a count of at least 1", "0");
        }
        long length = counting ? count : 1;
        if (tag == '$') {
            pen.nextRow(length);
            lines.read();
        } else {
            pen.run(readCell(tag), length);
        }
        count = 0;
        counting = false;
    }

    private boolean readCell(int tag) throws IOException {
        boolean twoStateRule = draft.markingRule == null && (draft.rule == null || draft.rule.canStep());
        boolean capital = tag >= 'A' && tag <= 'X';
        int state = capital ? tag - 'A' + 1 : tag == 'b' || tag == '.' ? 0 : "oxyzYZ".indexOf(tag) >= 0 ? 1 : -1;
        if (twoStateRule) {
            seenMultiStateLetter |= tag == 'A' || tag == '.';
            if (tag == 'B' || tag == 'O' || tag == 'X') {
                capitalState = state;
                state = tag == 'B' ? 0 : 1;
            }
            state = seenMultiStateLetter && capitalState != 0 ? capitalState : state;
        } else if (tag >= 'p' && tag <= 'y' && lines.byteAfterNext() >= 'A' && lines.byteAfterNext() <= 'X') {
            lines.read();
            state = 24 * (tag - 'p' + 1) + lines.peek() - 'A' + 1;
        }
        if (state < 0) {
            throw lines.expected("b, o, $, ! or a count");
        }
        boolean alive = draft.isAlive(state, lines);
        lines.read();
        return alive;
    }

    /**
     * The fast path for short runs of b and o, which is nearly all of a large file. Digits and tags come in no order that
     * a processor could predict, so it treats both alike, with masks in place of branches.
     */
    @Override
    public int scan(byte[] bytes, int from, int to) throws SyntaxError {
        long word = 0;
        int filled = 0;
        int pending = 0;
        int resume = from;
        for (int at = from; at < to; at++) {
            int meaning = MEANING[bytes[at] & 0xFF];
            if (meaning == 0 || pending >= Long.SIZE) {
                break;
            }
            int isTag = (meaning << 27) >> 31;
            int isAlive = (meaning << 26) >> 31;
            int length = (pending | ((pending - 1) >>> 31)) & isTag;
            if (filled + length >= Long.SIZE) {
                pen.bits(word, filled);
                word = 0;
                filled = 0;
            }
            word |= (((1L << length) - 1) & isAlive) << filled;
            filled += length;
            pending = (10 * pending + meaning) & ~isTag;
            resume += (at + 1 - resume) & isTag;
        }
        pen.bits(word, filled);
        return resume;
    }
}

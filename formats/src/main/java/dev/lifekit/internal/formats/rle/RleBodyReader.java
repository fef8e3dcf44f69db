package dev.lifekit.internal.formats.rle;

import dev.lifekit.internal.formats.read.CellSink;
import dev.lifekit.internal.formats.read.Draft;
import dev.lifekit.internal.formats.read.LineShapes;
import dev.lifekit.internal.formats.text.Lines;
import dev.lifekit.internal.formats.text.SyntaxError;
import java.io.IOException;

/**
 * Reads the runs of an RLE file, up to the {@code !}. A run is an optional count and a tag: {@code 2bo$} is two dead
 * cells, a live one, and the end of the row.
 *
 * <p>There are two ways through a line. {@link #scan} takes short runs of {@code b} and {@code o} straight from the
 * buffer, and stops before any run that it does not know. {@link #readLine} then deals with that one thing, such as a
 * row's end, another state's letter or a comment, and hands back. A count may be split by a line break, so the count
 * that awaits its tag is kept in a field.
 */
final class RleBodyReader implements Lines.Scanner {

    private static final int NO_STATE = -1;

    /** For the fast path, by byte: 0 to leave it, else a digit's value, or one of these two tags. */
    private static final byte[] MEANING = new byte[256];

    private static final int TAG_BIT = 4;
    private static final int ALIVE_BIT = 5;
    private static final byte DEAD = 1 << TAG_BIT;
    private static final byte ALIVE = DEAD | (1 << ALIVE_BIT);

    static {
        for (int digit = 1; digit <= 9; digit++) {
            MEANING['0' + digit] = (byte) digit;
        }
        MEANING['b'] = DEAD;
        MEANING['o'] = ALIVE;
    }

    private final Lines lines;
    private final Draft draft;
    private final CellSink cells;
    private long count;
    private boolean counting;
    private boolean endsLineAlive;

    /** Under a two-state rule, B is a dead cell in capitals, unless the file also uses the multi-state letters. */
    private boolean seenMultiStateLetter;

    /** The state that the latest B, O or X would stand for among multi-state letters, or 0 if there has been none. */
    private int capitalState;

    RleBodyReader(Lines lines, Draft draft) {
        this.lines = lines;
        this.draft = draft;
        cells = draft.cells();
    }

    /** Returns whether the {@code !} was found. */
    boolean read() throws IOException {
        boolean afterComment = false;
        do {
            int first = lines.peek();
            if ((first == 'x' || first == 'X') && LineShapes.isRleHeader(lines.head())) {
                requireWhole("a second header");
                throw draft.secondPattern();
            }
            // A year or a name under a comment may be its wrapped end, though it is valid as cells too.
            if (afterComment && first != '#' && lines.head().matches("\\d+|[A-Z][a-z]+")) {
                throw lines.rest().expected("runs that cannot be the wrapped end of the comment above");
            }
            afterComment = first == '#';
            if (readLine()) {
                return true;
            }
            if (first != Lines.END && first != '#') {
                endsLineAlive = !lines.isUnfinished()
                        && "b.$".indexOf(lines.lastMark()) < 0
                        && (lines.lastMark() != 'B' || draft.states() > 2);
            }
        } while (lines.next());
        requireWhole("the end of the file");
        return false;
    }

    /** A body with no {@code !} is whole if it has all its rows, and the last reaches the header's width or ends a line with a live run. */
    private void requireWhole(String found) throws SyntaxError {
        long rows = rowsBegun();
        boolean lacksRows = rows == 0 || Long.compareUnsigned(rows, draft.height()) < 0;
        boolean isFull = cells.column() == 0 ? draft.height() != 0 : cells.column() == draft.width();
        if (counting || lacksRows || !(isFull || endsLineAlive)) {
            String progress = counting
                    ? " after a count"
                    : lacksRows
                            ? " after " + Long.toUnsignedString(rows) + " of " + Long.toUnsignedString(draft.height())
                                    + " rows"
                            : " in the last row";
            throw lines.error("more cells or '!'", found + progress + ": the pattern is cut off");
        }
    }

    /**
     * Some programs end with a count of empty rows and no {@code $}, as in {@code 3o2!}. That is harmless if all the rows
     * are there and have no room for such a run. Otherwise the count may have lost its tag.
     */
    private void checkDanglingCount() throws IOException {
        boolean fits = draft.height() == 0 || (cells.row() < draft.height() && count <= draft.width() - cells.column());
        if (fits
                || Long.compareUnsigned(rowsBegun(), draft.height()) < 0
                || "bo$".indexOf(lines.byteAfterNext()) >= 0) {
            throw lines.expected("b, o or $ after the count " + Long.toUnsignedString(count));
        }
    }

    private long rowsBegun() {
        return cells.row() + (cells.column() == 0 ? 0 : 1);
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
                if (counting) {
                    checkDanglingCount();
                }
                lines.read();
                return true;
            } else if (next == '#') {
                RleComments.readBelowHeader(lines.rest(), draft);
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
            cells.nextRow(length);
        } else {
            cells.run(stateAt(tag), length);
        }
        lines.read();
        count = 0;
        counting = false;
    }

    /** The state that the tag at the cursor stands for. If it has two letters, the cursor moves to the second. */
    private int stateAt(int tag) throws IOException {
        int state = stateOfLetter(tag);
        if (draft.states() == 2) {
            seenMultiStateLetter |= tag == 'A' || tag == '.';
            if (tag == 'B' || tag == 'O' || tag == 'X') {
                capitalState = state;
                state = tag == 'B' ? 0 : 1;
            }
            // Once both kinds of letter have been seen, in either order, the capital was a higher state after all.
            state = seenMultiStateLetter && capitalState != 0 ? capitalState : state;
        } else if (tag >= 'p' && tag <= 'y') {
            state = 1;
            if (isStateLetter(lines.byteAfterNext())) {
                lines.read();
                state = CellSink.STATE_LETTERS * (tag - 'p' + 1) + stateOfLetter(lines.peek());
            } else if (lines.byteAfterNext() == Lines.END) {
                throw lines.error(
                        "both letters of a state on one line",
                        "'" + (char) tag + "' at the end of the line, which alone is state 1");
            }
        }
        if (state == NO_STATE) {
            throw lines.expected("b, o, $, ! or a count");
        }
        return state;
    }

    private static int stateOfLetter(int tag) {
        if (isStateLetter(tag)) {
            return tag - 'A' + 1;
        }
        return tag == 'b' || tag == '.' ? 0 : "oxyzYZ".indexOf(tag) >= 0 ? 1 : NO_STATE;
    }

    private static boolean isStateLetter(int character) {
        return character >= 'A' && character < 'A' + CellSink.STATE_LETTERS;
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
            // Each of these two has all its bits set or none. The length is the count, or 1 for none, or 0 at a digit.
            int isTag = (meaning << (Integer.SIZE - 1 - TAG_BIT)) >> (Integer.SIZE - 1);
            int isAlive = (meaning << (Integer.SIZE - 1 - ALIVE_BIT)) >> (Integer.SIZE - 1);
            int length = (pending | ((pending - 1) >>> 31)) & isTag;
            if (filled + length >= Long.SIZE) {
                cells.bits(word, filled);
                word = 0;
                filled = 0;
            }
            word |= (((1L << length) - 1) & isAlive) << filled;
            filled += length;
            pending = (10 * pending + meaning) & ~isTag;
            resume += (at + 1 - resume) & isTag;
        }
        cells.bits(word, filled);
        return resume;
    }
}

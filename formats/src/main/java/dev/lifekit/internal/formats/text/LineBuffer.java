package dev.lifekit.internal.formats.text;

import dev.lifekit.internal.limits.Deadline;
import java.io.IOException;
import java.io.InputStream;

/**
 * Splits a stream into lines at LF, CRLF, CR or LF CR. A whole pattern may be on one line of hundreds of megabytes, so a line
 * is never made into a string. The buffer is a window of fixed size that slides along the stream.
 *
 * <p>The unread part of the current line lies from {@link #position} to {@link #end}. If the line runs on past the
 * window, it is {@link #partial}, and {@link #ensure} slides the window whenever the cursor comes near its edge.
 * {@link Lines} moves the cursor itself, since it does so for every cell.
 */
final class LineBuffer {
    /** This much of a line is always in the buffer from the cursor on, once {@link #ensure} has been called. */
    static final int LOOKAHEAD = 4096;

    private final InputStream in;
    final byte[] bytes = new byte[4 * LOOKAHEAD];

    /** The cursor, and the end of as much of the line as is in the buffer. */
    int position;

    int end;
    long line;

    /** Added to the cursor, gives the column. */
    long columnOffset;

    /** Whether the line goes on beyond {@link #end}. */
    boolean partial;

    /** How many bytes have left the buffer. */
    long discarded;

    /** Where the line's terminator is, which may be beyond {@link #end} if a reader has trimmed the line. */
    private int terminator;

    private int filled;
    private boolean exhausted;

    /** Whether the first line ended in LF CR. In any other file, those are two line ends. */
    private boolean returnFollowsFeed;

    LineBuffer(InputStream in) {
        this.in = in;
    }

    /** Moves to the start of the next line. If there is none, the cursor stays at the end of the last. */
    boolean next() throws IOException {
        while (partial) {
            position = end;
            ensure();
        }
        position = terminator;
        // The longest line end has three bytes, and one more shows whether another line follows it.
        if (filled - position < 4) {
            refill();
        }
        int start = position;
        if (line > 0 && start < filled) {
            if (line == 1) {
                // In LF CR LF the CR belongs to a blank line, unless that line too ends in LF CR.
                returnFollowsFeed = isFeedAndReturn(start) && (!has(start + 2, '\n') || isFeedAndReturn(start + 2));
            }
            start += returnFollowsFeed && isFeedAndReturn(start) ? 2 : terminatorLength(start);
        }
        if (start == filled) {
            terminator = position;
            end = position;
            return false;
        }
        position = start;
        columnOffset = 1L - start;
        line++;
        findEnd(start);
        ensure();
        return true;
    }

    private boolean isFeedAndReturn(int at) {
        return has(at, '\n') && has(at + 1, '\r');
    }

    private boolean has(int at, char character) {
        return at < filled && bytes[at] == character;
    }

    /** Whether the stream stops in this line, with nothing to end it. */
    boolean isUnfinished() {
        return exhausted && end == filled;
    }

    /** CR CR LF is one line end too: it is what converting CRLF a second time leaves. */
    private int terminatorLength(int at) {
        int returns = bytes[at] != '\r' ? 0 : at + 1 < filled && bytes[at + 1] == '\r' ? 2 : 1;
        return at + returns < filled && bytes[at + returns] == '\n' ? returns + 1 : 1;
    }

    /** Brings in more of a long line, if less than {@link #LOOKAHEAD} of it is left in the buffer. */
    void ensure() throws IOException {
        if (partial && end - position < LOOKAHEAD) {
            int searched = end - position;
            refill();
            findEnd(searched);
        }
    }

    private void findEnd(int from) {
        byte[] buffer = bytes;
        int limit = filled;
        int at = from;
        while (at < limit && buffer[at] != '\n' && buffer[at] != '\r') {
            at++;
        }
        terminator = at;
        end = at;
        partial = at == limit && !exhausted;
    }

    /** Drops the bytes before the cursor, moves the rest to the front, and fills the buffer from the stream. */
    private void refill() throws IOException {
        Deadline.check();
        System.arraycopy(bytes, position, bytes, 0, filled - position);
        filled -= position;
        columnOffset += position;
        discarded += position;
        position = 0;
        while (filled < bytes.length && !exhausted) {
            int read = in.read(bytes, filled, bytes.length - filled);
            exhausted = read < 0;
            filled += Math.max(read, 0);
        }
    }
}

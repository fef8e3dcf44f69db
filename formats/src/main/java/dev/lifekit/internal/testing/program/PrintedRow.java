package dev.lifekit.internal.testing.program;

import dev.lifekit.internal.formats.Marks;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A line of a program's output that ends in a row of cells.
 *
 * <p>A prompt such as {@code "Board: "} often has no line break after it, so that the first row lands on the same line.
 * The width of the row is known, and so a line is read backwards from its end, and whatever is left must be a prompt.
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
record PrintedRow(boolean[] cells, boolean followsPrompt) {
    /** What may stand between cells, and what may stand round a row, as when a list is printed. */
    private static final String GAPS = " \t,;|'\"";

    private static final String FRAME = GAPS + "[](){}";

    /** The row of this width at the end of a line, or null if there is none. */
    static @Nullable PrintedRow in(String line, int width, Marks marks, String separator) {
        int trimmed = skipBack(line, line.length(), FRAME, marks);
        int beforeSeparator = line.endsWith(separator) ? line.length() - separator.length() : trimmed;
        for (int end : new int[] {trimmed, beforeSeparator}) {
            // Null stands for any gap at all.
            for (String between : new String[] {separator, "", null}) {
                PrintedRow row = endingAt(line, end, width, marks, between);
                if (row != null) {
                    return row;
                }
            }
        }
        return null;
    }

    private static @Nullable PrintedRow endingAt(
            String line, int end, int width, Marks marks, @Nullable String between) {
        if (end < width) {
            return null;
        }
        boolean[] cells = new boolean[width];
        int at = end;
        for (int x = width - 1; x >= 0; x--) {
            cells[x] = endsWith(line, at, marks.alive());
            if (!cells[x] && !endsWith(line, at, marks.dead())) {
                return null;
            }
            at -= (cells[x] ? marks.alive() : marks.dead()).length();
            if (x > 0) {
                int gapStart = between == null ? skipBack(line, at, GAPS, marks) : at - between.length();
                if (between == null ? gapStart == at : !endsWith(line, at, between)) {
                    return null;
                }
                at = gapStart;
            }
        }
        String before = line.substring(0, skipBack(line, at, FRAME, marks));
        // Nothing but further cells is a longer row, not a prompt.
        boolean isPrompt = before.chars()
                .anyMatch(c -> !marks.includes((char) c) && (FRAME + Objects.toString(between, "")).indexOf(c) < 0);
        return before.isEmpty() || isPrompt ? new PrintedRow(cells, isPrompt) : null;
    }

    private static boolean endsWith(String line, int end, String text) {
        return line.startsWith(text, end - text.length());
    }

    private static int skipBack(String line, int from, String characters, Marks marks) {
        int at = from;
        while (at > 0 && characters.indexOf(line.charAt(at - 1)) >= 0 && !marks.includes(line.charAt(at - 1))) {
            at--;
        }
        return at;
    }
}

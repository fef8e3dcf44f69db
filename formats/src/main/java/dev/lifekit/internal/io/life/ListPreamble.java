package dev.lifekit.internal.io.life;

import dev.lifekit.internal.io.Draft;
import dev.lifekit.internal.io.text.SyntaxError;
import dev.lifekit.internal.io.text.Text;
import dev.lifekit.internal.message.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Tells sizes and counts from cells at the start of a list of coordinates that has no header.
 *
 * <pre>
 * 12,12
 * 5,4
 * 6,4
 * </pre>
 *
 * <p>A line of one number, or of three, cannot be a cell. A first pair can, so it is held back until all the others have
 * been seen. It is taken for the board's size if they all lie inside a board of that size.
 */
final class ListPreamble {
    /** Matches a line of one number, or of three, such as two sizes and a count. */
    private static final Pattern NUMBERS = Pattern.compile("\\d{1,18}+(?:[ ,;]++\\d{1,18}+[ ,;]++\\d{1,18}+)?[,;]?");

    /** A pair as the file has it, and the line that it is on. */
    record Pair(long first, long second, long line) {}

    private final Draft draft;
    private final List<String> numbers = new ArrayList<>();
    private long numbersLine;
    private boolean seenSize;
    private @Nullable Pair held;

    /** What is known of the pairs that were not held: how many, how far they reach, and whether one is near the held. */
    private long cells;

    private long least = Long.MAX_VALUE;
    private long mostFirst;
    private long mostSecond;
    private boolean nearHeld;

    ListPreamble(Draft draft) {
        this.draft = draft;
    }

    static boolean isNumbers(String line) {
        return NUMBERS.matcher(line).matches();
    }

    /** Whether sizes and counts may still come. */
    boolean isOpen() {
        return cells == 0;
    }

    /** Takes a line that {@link #isNumbers}. A pair above such a line was a size. */
    void addNumbers(Text line) {
        numbersLine = numbers.isEmpty() ? line.line() : numbersLine;
        if (held != null) {
            warnOfSize(held);
            held = null;
        }
        numbers.addAll(List.of(line.value().strip().split("\\D++", 0)));
        seenSize |= numbers.size() > 1;
        draft.noteUnread("its sizes and counts");
    }

    /** Notes a pair, and returns whether it is held back. Only the first is, and only if it could be a size. */
    boolean holds(Pair pair, boolean mayBeSize) {
        if (mayBeSize && cells == 0 && held == null && !seenSize && pair.first > 1 && pair.second > 1) {
            held = pair;
            return true;
        }
        cells++;
        least = Math.min(least, Math.min(pair.first, pair.second));
        mostFirst = Math.max(mostFirst, pair.first);
        mostSecond = Math.max(mostSecond, pair.second);
        nearHeld |= held != null && pair.first >= held.first - 2 && pair.second >= held.second - 2;
        return false;
    }

    /** Warns of what was guessed, and returns the held pair if it is a cell after all. */
    @Nullable
    Pair finish() throws SyntaxError {
        Pair cell = held == null || isSize(held) ? null : held;
        long total = cells + (cell == null ? 0 : 1);
        if (!numbers.isEmpty() && total == 0 && !numbers.contains("0")) {
            throw new SyntaxError(numbersLine, 1, "coordinates after the sizes and counts", "none");
        }
        if (!numbers.isEmpty() && !numbers.contains(Long.toString(total))) {
            draft.warn(
                    numbersLine,
                    1,
                    "took the numbers before the coordinates for sizes, since none is the count of the "
                            + Words.count(total, "cell") + "; if one is a count, the list is incomplete");
        }
        return cell;
    }

    /** Weighs the held pair, and warns unless the file settles it. */
    private boolean isSize(Pair pair) {
        if (cells == 0 || numbers.contains(Long.toString(cells + 1))) {
            return false;
        }
        // Sizes come either way round.
        long longer = Math.max(pair.first, pair.second) - Math.max(mostFirst, mostSecond);
        long shorter = Math.min(pair.first, pair.second) - Math.min(mostFirst, mostSecond);
        long room = Math.min(longer, shorter);
        boolean isSize = room > 0 && cells > 1 && least >= 0;
        if (isSize) {
            warnOfSize(pair);
        } else if ((room > 0 || (room == 0 && least > 0)) && !nearHeld) {
            draft.warn(
                    pair.line,
                    1,
                    "took " + pair.first + "," + pair.second
                            + " for a cell, though it may be the size of a board; if it is a cell, say --from life106");
        }
        return isSize;
    }

    private void warnOfSize(Pair pair) {
        seenSize = true;
        draft.noteUnread("its size line");
        draft.warn(
                pair.line,
                1,
                "took " + pair.first + "," + pair.second
                        + " for the size of the board, not for a cell; if it is a cell, say --from life106");
    }
}

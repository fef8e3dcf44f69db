package dev.lifekit.internal.message;

import dev.lifekit.internal.support.OutOfTime;
import java.time.Duration;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Small helps for messages. */
public final class Words {
    private static final String[] UNITS = {"bytes", "KB", "MB", "GB", "TB", "PB", "EB"};

    /** A longer word is no slip for anything, and measuring its distance would take long. */
    private static final int LONGEST_SLIP = 64;

    private Words() {}

    /** "1 cell", "2 cells". */
    public static String count(Number number, String noun) {
        return number + " " + noun + (number.toString().equals("1") ? "" : "s");
    }

    public static String bytes(double bytes) {
        int unit = 0;
        double amount = bytes;
        for (; amount >= 1024 && unit < UNITS.length - 1; unit++) {
            amount /= 1024;
        }
        return amount >= 1e4 ? String.format(Locale.ROOT, "%.1e bytes", bytes) : Math.round(amount) + " " + UNITS[unit];
    }

    /** "a", "a or b", "a, b or c". */
    public static String list(List<String> items, String conjunction) {
        int last = items.size() - 1;
        return last < 1
                ? String.join("", items)
                : String.join(", ", items.subList(0, last)) + " " + conjunction + " " + items.get(last);
    }

    /** The candidate that a word is most likely a slip for, if any is close. */
    public static Optional<String> closest(String word, Collection<String> candidates) {
        if (word.length() > LONGEST_SLIP) {
            return Optional.empty();
        }
        String typed = word.toLowerCase(Locale.ROOT);
        return candidates.stream()
                .filter(candidate -> distance(typed, candidate) <= (typed.length() > 4 ? 2 : 1)
                        || (typed.length() > 2 && candidate.startsWith(typed)))
                .min(Comparator.comparingInt(candidate -> distance(typed, candidate)));
    }

    /** The fewest letters to add, drop, change or swap with the next. */
    private static int distance(String a, String b) {
        int[][] edits = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    edits[i][j] = i + j;
                    continue;
                }
                int change = edits[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                boolean swapped =
                        i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1);
                edits[i][j] = Math.min(
                        swapped ? edits[i - 2][j - 2] + 1 : change, 1 + Math.min(edits[i - 1][j], edits[i][j - 1]));
            }
        }
        return edits[a.length()][b.length()];
    }

    public static String seconds(Duration time) {
        return OutOfTime.seconds(time);
    }
}

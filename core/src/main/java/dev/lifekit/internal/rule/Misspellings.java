package dev.lifekit.internal.rule;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;

/** Finds the word that a user meant to type. */
public final class Misspellings {
    /** A longer word is no slip for anything, and measuring its distance would take long. */
    private static final int LONGEST_SLIP = 64;

    private Misspellings() {}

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

    /**
     * A stricter test, for where a word that is not on the list may well be right. It allows one slip, and one more for every ten
     * letters.
     */
    public static boolean isSlip(String word, String meant) {
        return word.length() <= LONGEST_SLIP && distance(word, meant) <= 1 + meant.length() / 10;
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
}

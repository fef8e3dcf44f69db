package dev.lifekit.internal.rule;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** A line of a rule file, without its comment and the spaces round it. */
record RuleLine(long number, String text) {
    /** A mistake in a rule file. The file adds its own name. */
    static final class Mistake extends Exception {
        private static final long serialVersionUID = 1;

        final boolean isLimit;

        Mistake(long line, String cause, boolean isLimit) {
            super(line + ": " + cause, null, false, false);
            this.isLimit = isLimit;
        }
    }

    private static final Pattern GAP = Pattern.compile("[\\s,]++");

    /** The words between spaces and commas. */
    List<String> fields() {
        return GAP.splitAsStream(text).filter(field -> !field.isEmpty()).toList();
    }

    /** What follows a key and its sign, such as {@code n_states:}, if the line starts with them. */
    Optional<String> valueOf(String key, char sign) {
        int end = text.indexOf(sign);
        return end > 0 && text.substring(0, end).strip().equalsIgnoreCase(key)
                ? Optional.of(text.substring(end + 1).strip())
                : Optional.empty();
    }

    /** Reads a number within limits, and calls it {@code what} if it is none. */
    int number(String digits, int least, int most, String what) throws Mistake {
        int value = isNumber(digits) ? Integer.parseInt(digits) : -1;
        if (value < least || value > most) {
            throw expected(what + " from " + least + " to " + most, digits);
        }
        return value;
    }

    static boolean isNumber(String digits) {
        return !digits.isEmpty() && digits.length() <= 9 && digits.chars().allMatch(c -> c >= '0' && c <= '9');
    }

    Mistake expected(String what, String found) {
        return new Mistake(number, "expected " + what + ", found " + Excerpt.of(found), false);
    }
}

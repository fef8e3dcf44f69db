package dev.lifekit.internal.wording;

import dev.lifekit.internal.limits.OutOfTime;
import dev.lifekit.internal.limits.Refusal;
import dev.lifekit.internal.rule.Misspellings;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Small helps for messages. */
public final class Words {
    private static final String[] UNITS = {"bytes", "KB", "MB", "GB", "TB", "PB", "EB"};

    private Words() {}

    /** The refusal of something that a user typed. */
    public static Refusal expected(String what, String text) {
        return new Refusal("expected " + CommandShell.current().powers(what) + ", found " + Escapes.quote(text));
    }

    /** A constant as users spell it. */
    public static String lower(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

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
        return Misspellings.closest(word, candidates);
    }

    public static String seconds(Duration time) {
        return OutOfTime.seconds(time);
    }
}

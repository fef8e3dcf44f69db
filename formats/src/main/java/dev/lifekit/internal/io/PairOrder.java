package dev.lifekit.internal.io;

import dev.lifekit.internal.message.Escapes;
import dev.lifekit.internal.support.Refusal;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Which number of a pair comes first. */
public enum PairOrder {
    X_Y("x,y"),
    ROW_COLUMN("row,col");

    /** Finds the order among words, as in "live cells (row, col):". */
    private static final Pattern NAMED = Pattern.compile(
            "(?i)\\b(?:(rows?|y)[\", ;\\t]++(?:col|column|x)|(?:x|col|column)[\", ;\\t]++(?:y|row))\\b");

    private final String flag;

    PairOrder(String flag) {
        this.flag = flag;
    }

    public static PairOrder parse(String text) {
        return namedIn(text)
                .filter(order -> text.matches("\\w++, ?\\w++"))
                .orElseThrow(() -> new Refusal("expected x,y or row,col, found " + Escapes.quote(text)));
    }

    public static Optional<PairOrder> namedIn(String words) {
        Matcher named = NAMED.matcher(words);
        return named.find() ? Optional.of(named.group(1) == null ? X_Y : ROW_COLUMN) : Optional.empty();
    }

    @Override
    public String toString() {
        return flag;
    }
}

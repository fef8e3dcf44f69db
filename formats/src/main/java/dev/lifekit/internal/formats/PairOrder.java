package dev.lifekit.internal.formats;

import dev.lifekit.internal.limits.Refusal;
import dev.lifekit.internal.wording.Escapes;
import java.util.Optional;
import java.util.regex.Pattern;

/** Which number of a pair comes first. */
public enum PairOrder {
    X_Y("x,y"),
    ROW_COLUMN("row,col");

    /** Finds the order among words, as in "live cells (row, col):". */
    private static final Pattern NAMED = Pattern.compile(
            "(?i)\\b(?:(rows?|y|line|r)[\", ;\\t]++(?:cols?|columns?|x|c)|(?:x|cols?|columns?)[\", ;\\t]++(?:y|rows?))\\b");

    private final String flag;

    PairOrder(String flag) {
        this.flag = flag;
    }

    public static PairOrder parse(String text) {
        return namedIn(text)
                .filter(order -> text.matches("\\w++, ?\\w++"))
                .orElseThrow(() -> new Refusal("expected x,y or row,col, found " + Escapes.quote(text)));
    }

    /** The order that some words end with. Anywhere else, it may be about something else. */
    public static Optional<PairOrder> namedIn(String words) {
        return NAMED.matcher(words)
                .results()
                .filter(named -> words.substring(named.end()).matches("(?i)\\W*+(?:pairs|format)?\\W*+"))
                .findFirst()
                .map(named -> named.group(1) == null ? X_Y : ROW_COLUMN);
    }

    /** Whether words that give no order still hint that the row may come first, as "rows = 10" and "i j" do. */
    public static boolean isInDoubtAfter(String words) {
        return NAMED.matcher(words).results().anyMatch(named -> named.group(1) != null)
                || words.matches("(?i).*\\b(?:rows|size)\\W*+\\d.*|\\p{L} \\p{L}");
    }

    @Override
    public String toString() {
        return flag;
    }
}

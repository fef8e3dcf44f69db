package dev.lifekit.internal.io.rows;

import dev.lifekit.internal.io.Marks;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a field of a table says about its cell. */
enum Field {
    EMPTY,
    DEAD,
    ALIVE,
    /** Anything else, which is a title or damage. */
    TEXT;

    /** Matches 0 and 1 as integers and as floats, such as {@code 1.000000000000000000e+00} or {@code 1,0}. */
    private static final Pattern NUMBER = Pattern.compile("([01])(?:[.,]0*+)?+(?:[eE][-+]?+0++)?+");

    static Field of(String written, Optional<Marks> given) {
        String text = bare(written);
        if (text.isEmpty()) {
            return EMPTY;
        }
        if (given.isPresent()
                && (text.equals(given.get().dead()) || text.equals(given.get().alive()))) {
            return text.equals(given.get().dead()) ? DEAD : ALIVE;
        }
        Matcher number = NUMBER.matcher(text);
        return switch (number.matches() ? number.group(1) : text.toLowerCase(Locale.ROOT)) {
            case "0", "false" -> DEAD;
            case "1", "true" -> ALIVE;
            default ->
                text.length() > 1
                        ? TEXT
                        : CellMarks.DEAD.contains(text) ? DEAD : CellMarks.LIVE.contains(text) ? ALIVE : TEXT;
        };
    }

    /** No cell holds a quotation mark or a separator, so quotes can simply be dropped. */
    static String bare(String written) {
        return written.replace("\"", "").strip();
    }

    boolean isCell() {
        return this == DEAD || this == ALIVE;
    }
}

package dev.lifekit.internal.formats.table;

import dev.lifekit.internal.formats.Marks;
import dev.lifekit.internal.formats.read.Titles;
import dev.lifekit.internal.formats.text.Lines;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a field of a table says. */
enum Field {
    EMPTY,
    DEAD,
    ALIVE,
    /** Any number but 0 and 1. */
    NUMBER,
    /** A value that is missing, or that could not be worked out. It is damage, and never a title. */
    ERROR,
    TEXT;

    /** Matches numbers as spreadsheets and NumPy write them, such as {@code 1E+00}, {@code 1,0} and {@code 1.000000e+00}. */
    private static final Pattern DECIMAL =
            Pattern.compile("[-+]?(?:0|[1-9]\\d{0,39}+)(?:[.,]\\d{0,39}+)?+(?:[eE][-+]?\\d{1,3}+)?+");

    private static final Pattern MISSING = Pattern.compile("(?i)n/?a|null|none|undefined|-?inf|err:\\d++");

    static Field of(String text, @Nullable Marks given) {
        if (text.isEmpty()) {
            return EMPTY;
        }
        if (given != null && (text.equals(given.dead()) || text.equals(given.alive()))) {
            return text.equals(given.dead()) ? DEAD : ALIVE;
        }
        if (text.length() == 1) {
            return CellMarks.deadness(text) > 0
                    ? DEAD
                    : CellMarks.LIVE.contains(text) ? ALIVE : Lines.isDigit(text.charAt(0)) ? NUMBER : TEXT;
        }
        if (DECIMAL.matcher(text).matches()) {
            BigDecimal value = new BigDecimal(text.replace(',', '.'));
            return value.signum() == 0 ? DEAD : value.compareTo(BigDecimal.ONE) == 0 ? ALIVE : NUMBER;
        }
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "false", "dead", "no", "off", "falsch", "faux", "falso" -> DEAD;
            case "true", "alive", "yes", "on", "wahr", "vrai", "verdadero" -> ALIVE;
            default -> MISSING.matcher(text).matches() || Titles.hasErrorValue(text) ? ERROR : TEXT;
        };
    }

    static boolean isNumber(String text) {
        return DECIMAL.matcher(text).matches();
    }

    boolean isCell() {
        return this == DEAD || this == ALIVE;
    }
}

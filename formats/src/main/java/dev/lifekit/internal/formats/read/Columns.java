package dev.lifekit.internal.formats.read;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Where the coordinates are in the rows of a table.
 *
 * @param state the column that says whether a cell is alive, or -1 if all are
 * @param label the column that only numbers the rows, or -1
 */
public record Columns(int x, int y, int state, int label) {
    private static final String SUFFIX =
            "s?(?:[_ -]?(?:index|idx|pos|position|coord|coordinate|number|no\\.?|#|\\(.*\\)))?";
    public static final Predicate<String> NAMES_X =
            Pattern.compile("(?i)(?:x|c|col|column)" + SUFFIX).asMatchPredicate();
    public static final Predicate<String> NAMES_Y =
            Pattern.compile("(?i)(?:y|r|row|line)" + SUFFIX).asMatchPredicate();
    public static final Predicate<String> NAMES_STATE = Pattern.compile(
                    "(?i)(?:is[_ ]?|cell[_ ]?)?(?:a?live|state|status|value)\\??")
            .asMatchPredicate();
    private static final Predicate<String> NAMES_LABEL =
            Pattern.compile("(?i)|id|index|no\\.?|#|cell").asMatchPredicate();

    /** The columns that a header names, such as {@code x,y,alive}, or {@code ,row,col} from pandas. A run of the alphabet names none. */
    public static Optional<Columns> namedBy(List<String> names) {
        Columns columns = new Columns(
                only(names, NAMES_X),
                only(names, NAMES_Y),
                only(names, NAMES_STATE),
                NAMES_LABEL.test(names.get(0)) ? 0 : -1);
        boolean isAlphabet = names.stream().filter(name -> name.length() == 1).count() > 3;
        return columns.x < 0 || columns.y < 0 || isAlphabet ? Optional.empty() : Optional.of(columns);
    }

    private static int only(List<String> names, Predicate<String> test) {
        int[] places = IntStream.range(0, names.size())
                .filter(i -> test.test(names.get(i)))
                .toArray();
        return places.length == 1 ? places[0] : -1;
    }
}

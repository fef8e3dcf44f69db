package dev.lifekit.internal.io;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The header of a table of coordinates with further columns, such as {@code x,y,alive}, or {@code ,row,col} from pandas.
 *
 * @param state the column that says whether a cell is alive, or -1 if all are
 */
public record Columns(int count, int x, int y, int state) {
    public static final Set<String> X_NAMES = Set.of("x", "col", "column");
    public static final Set<String> Y_NAMES = Set.of("y", "row");
    public static final Set<String> STATE_NAMES = Set.of("alive", "live", "state", "value");

    private static final Set<String> LABEL_NAMES = Set.of("", "id", "index");
    private static final Pattern SEPARATOR = Pattern.compile(" *+[,;] *+| ++");
    private static final int LINES_ABOVE = 4;
    private static final int LONGEST_HEADER = 80;

    /** The columns that a line names, if it is such a header. */
    public static Optional<Columns> of(String line) {
        List<String> names = line.length() > LONGEST_HEADER ? List.of() : fields(line.toLowerCase(Locale.ROOT));
        Columns columns = new Columns(
                names.size(), indexOf(names, X_NAMES), indexOf(names, Y_NAMES), indexOf(names, STATE_NAMES));
        int known = 2 + (columns.state < 0 ? 0 : 1) + (indexOf(names, LABEL_NAMES) == 0 ? 1 : 0);
        return Optional.of(columns)
                .filter(any -> columns.x >= 0 && columns.y >= 0 && known > 2 && known == names.size());
    }

    /** Whether such a header is among the first lines. */
    public static boolean areNamedIn(FileHead head) {
        return head.nonBlankLines().stream().limit(LINES_ABOVE).anyMatch(line -> of(line).isPresent());
    }

    public static List<String> fields(String line) {
        return List.of(SEPARATOR.split(line.replace("\"", ""), -1));
    }

    private static int indexOf(List<String> names, Set<String> wanted) {
        return IntStream.range(0, names.size())
                .filter(i -> wanted.contains(names.get(i)))
                .findFirst()
                .orElse(-1);
    }
}

package dev.lifekit.internal.formats.table;

import dev.lifekit.Edges;
import dev.lifekit.internal.formats.read.Draft;
import dev.lifekit.internal.formats.read.LineShapes;
import dev.lifekit.internal.formats.read.Titles;
import dev.lifekit.internal.formats.text.SyntaxError;
import dev.lifekit.internal.formats.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The size that a board gives before its rows: two numbers on one line or on two, either way round, or one number for a
 * square. Numbers such as {@code 10 10} look like cells, so the rows that follow decide. A line of
 * settings, such as {@code 20|160|100}, may stand there too.
 */
public final class StatedSize {
    private static final String NUMBER = "([1-9]\\d{0,9}+)";
    private static final Pattern LINE = Pattern.compile(NUMBER + "(?:(?: *+[,;xX] *+| ++)" + NUMBER + ")?+[,;]*+");

    private final List<Long> numbers = new ArrayList<>();
    private @Nullable Text first;
    private @Nullable Text settings;

    private int linesLeft;

    /** For a board whose survey has found so many size lines. */
    public StatedSize(int lines) {
        linesLeft = lines;
    }

    /** Whether a line before the rows gives the size. One that cannot be cells does, even if damage misled the survey. */
    public boolean takes(String line) {
        return (couldBe(line) || isSettings(line))
                && (linesLeft-- > 0 || (first == null && !LineShapes.consistsOf(line, "01 ,;")));
    }

    /** The numbers of a line that could be a size, and none for any other. */
    private static List<Long> numbersIn(String line) {
        Matcher size = LINE.matcher(line);
        return size.matches()
                ? Stream.of(size.group(1), size.group(2))
                        .filter(Objects::nonNull)
                        .map(Long::valueOf)
                        .toList()
                : List.of();
    }

    private static boolean couldBe(String line) {
        return !numbersIn(line).isEmpty();
    }

    /** Several numbers, most of which are no cell. */
    private static boolean isSettings(String line) {
        if (!line.matches("(?:0|[1-9]\\d*+)(?:(?:[ ,;]++\\d++){2,}+|(?: *+[|:/] *+\\d++)++)")
                || line.matches("[01\\W]*+")) {
            return false;
        }
        List<String> all = List.of(line.split("\\D++", -1));
        return 2
                        * all.stream()
                                .filter(number -> number.matches("[2-9]|[1-9]\\d++"))
                                .count()
                > all.size();
    }

    /** How many of a picture's first lines give its size or its settings. */
    public static int linesIn(List<String> picture) {
        if (picture.size() > 1
                && isSettings(picture.get(0).strip())
                && picture.get(picture.size() - 1).matches("[^2-9]*+")
                && !LineShapes.isCoordinates(picture.get(picture.size() - 1).strip())) {
            return 1 + linesIn(picture.subList(1, picture.size()));
        }
        for (int count = Math.min(2, picture.size() - 1); count > 0; count--) {
            List<String> top =
                    picture.subList(0, count).stream().map(String::strip).toList();
            List<Long> stated =
                    top.stream().flatMap(line -> numbersIn(line).stream()).toList();
            String row = picture.get(count).strip();
            if (top.stream().allMatch(StatedSize::couldBe)
                    && stated.size() <= 2
                    && isSizeOf(String.join("", top), stated, top.get(0), row)) {
                return count;
            }
        }
        return 0;
    }

    /** Zeros and ones are a size only if they would make a row of another shape, and one of them is the true width. */
    private static boolean isSizeOf(String digits, List<Long> stated, String firstLine, String row) {
        if (LineShapes.isCoordinates(row) || row.chars().anyMatch(c -> c >= '2' && c <= '9')) {
            return false;
        }
        if (!LineShapes.consistsOf(digits, "01 ,;")) {
            return true;
        }
        if (!LineShapes.consistsOf(row, "01 ,;")) {
            boolean isLikeRow =
                    firstLine.length() == row.length() && firstLine.chars().allMatch(c -> row.indexOf(c) >= 0);
            return !isLikeRow && (stated.size() == 2 || stated.get(0) > 1);
        }
        long fields = row.chars().filter(c -> c == ',' || c == ';').count() + 1;
        long width = row.chars().filter(Character::isDigit).count();
        return (stated.contains(width) || (fields > 2 && stated.contains(fields)))
                && !firstLine.replace('0', '1').equals(row.replace('0', '1'));
    }

    public void add(Text line) {
        if (!couldBe(line.value().strip())) {
            settings = line;
            return;
        }
        first = first == null ? line : first;
        numbers.addAll(numbersIn(line.value().strip()));
    }

    /** What stands between the numbers, if a rewritten board can give its size in the same way. */
    public Optional<String> separator(Draft draft) {
        return Optional.ofNullable(first)
                .filter(line -> numbersIn(line.value().strip()).equals(List.of(draft.height(), draft.width())))
                .map(line -> line.value().strip().replaceAll("\\d", ""));
    }

    /** Whether rows may leave out dead cells, since there is a size and the user has given it edges. */
    public boolean fillsOut(Draft draft) {
        return first != null
                && (draft.options().edges() == Edges.DEAD || draft.options().edges() == Edges.WRAP);
    }

    /** What to add to the refusal of a row that is too short. */
    public String advice() {
        return first == null ? "" : "; if dead cells were left out, and the file is not cut off, say --edges dead";
    }

    /** Refuses rows of another size. A picture whose dead cells are spaces need only fit. */
    public void check(Draft draft) throws SyntaxError {
        if (settings != null) {
            if (settings.value().strip().split("\\D++", -1).length == draft.width()
                    && !settings.value().matches(".*(?:\\||\\d\\d).*")) {
                throw Titles.doubt(settings);
            }
            draft.noteUnread("its line of settings");
        }
        if (first == null) {
            return;
        }
        long rows = numbers.get(0);
        long columns = numbers.get(numbers.size() - 1);
        boolean isSwapped = !fits(draft, rows, columns)
                || (draft.width() == rows && fits(draft, /* rows= */ columns, /* columns= */ rows));
        if (isSwapped && !fits(draft, /* rows= */ columns, /* columns= */ rows)) {
            throw new SyntaxError(
                    first.line(),
                    first.column(),
                    rows + " rows of " + columns + " cells, as this line says",
                    draft.height() + " rows of " + draft.width()
                            + (draft.height() * draft.width() < rows * columns ? advice() : ""));
        }
        if (fillsOut(draft)) {
            draft.setWidth(isSwapped ? rows : columns);
            draft.setHeight(isSwapped ? columns : rows);
        }
        if (separator(draft).isEmpty()) {
            draft.noteUnread("the way that it gives its size");
        }
    }

    private boolean fits(Draft draft, long rows, long columns) {
        return (draft.isBoard() && !fillsOut(draft))
                ? draft.height() == rows && draft.width() == columns
                : draft.height() <= rows && draft.width() <= columns;
    }
}

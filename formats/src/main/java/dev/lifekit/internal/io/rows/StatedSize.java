package dev.lifekit.internal.io.rows;

import dev.lifekit.internal.io.Draft;
import dev.lifekit.internal.io.LineShapes;
import dev.lifekit.internal.io.text.SyntaxError;
import dev.lifekit.internal.io.text.Text;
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
 * square. Numbers such as {@code 10 10} look like cells, so the rows that follow decide.
 */
final class StatedSize {
    private static final String NUMBER = "([1-9]\\d{0,9}+)";
    private static final Pattern LINE = Pattern.compile(NUMBER + "(?:(?: *+[,;xX] *+| ++)" + NUMBER + ")?+[,;]*+");

    private final List<Long> numbers = new ArrayList<>();
    private @Nullable Text first;

    private int linesLeft;

    /** For a board whose survey has found so many size lines. */
    StatedSize(int lines) {
        linesLeft = lines;
    }

    /** Whether a line before the rows gives the size. One that cannot be cells does, even if damage misled the survey. */
    boolean takes(String line) {
        return couldBe(line) && (linesLeft-- > 0 || (first == null && !LineShapes.consistsOf(line, "01 ,;")));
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

    /** How many of a picture's first lines give its size. */
    static int linesIn(List<String> picture) {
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

    void add(Text line) {
        first = first == null ? line : first;
        numbers.addAll(numbersIn(line.value().strip()));
    }

    /** What stands between the numbers, if a rewritten board can give its size in the same way. */
    Optional<String> separator(Draft draft) {
        return Optional.ofNullable(first)
                .filter(line -> numbersIn(line.value().strip()).equals(List.of(draft.height(), draft.width())))
                .map(line -> line.value().strip().replaceAll("\\d", ""));
    }

    /** Refuses rows of another size. A picture whose dead cells are spaces need only fit. */
    void check(Draft draft) throws SyntaxError {
        if (first == null) {
            return;
        }
        long rows = numbers.get(0);
        long columns = numbers.get(numbers.size() - 1);
        if (!fits(draft, rows, columns) && !fits(draft, /* rows= */ columns, /* columns= */ rows)) {
            throw new SyntaxError(
                    first.line(),
                    first.column(),
                    rows + " rows of " + columns + " cells, as this line says",
                    draft.height() + " rows of " + draft.width());
        }
        if (separator(draft).isEmpty()) {
            draft.noteUnread("the way that it gives its size");
        }
    }

    private static boolean fits(Draft draft, long rows, long columns) {
        return draft.isBoard()
                ? draft.height() == rows && draft.width() == columns
                : draft.height() <= rows && draft.width() <= columns;
    }
}

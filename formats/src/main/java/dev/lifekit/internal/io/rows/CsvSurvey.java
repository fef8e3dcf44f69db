package dev.lifekit.internal.io.rows;

import dev.lifekit.internal.io.FileHead;
import dev.lifekit.internal.io.LineShapes;
import dev.lifekit.internal.io.text.Lines;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What the start of a table shows: its separator, and whether it leaves dead cells empty. */
final class CsvSurvey {
    private static final Pattern GAP = Pattern.compile(" ++");

    /** What a spreadsheet or NumPy writes for a value that it could not work out. */
    private static final Pattern ERROR_VALUE = Pattern.compile("(?i)nan|#n/a|#[a-z/0]++[!?]");

    private final FileHead head;

    /** The lines that are no comment and give no size. */
    private final List<String> lines;

    final int sizeLines;

    /** A comma, a semicolon, a tab, or a space for any run of spaces. */
    final char separator;

    CsvSurvey(FileHead head) {
        this.head = head;
        List<String> all = new ArrayList<>(head.indented(line -> !isComment(line)).stream()
                .map(String::strip)
                .toList());
        int titles = (int) all.stream()
                .takeWhile(LineShapes::isProse)
                .filter(line -> !line.matches("(?i)[\"]?(?:true|false)\\b.*"))
                .count();
        sizeLines = StatedSize.linesIn(all.subList(titles, all.size()));
        all.subList(titles, titles + sizeLines).clear();
        lines = all;
        separator = isInMost(";") ? ';' : isInMost(",") ? ',' : head.hasInnerTabs() ? '\t' : ' ';
    }

    /** NumPy starts its header with {@code #}, which alone in a field is a live cell. */
    static boolean isComment(String line) {
        return (line.startsWith("!") || line.startsWith("#"))
                && !LineShapes.consistsOf(line, "#.-_0,; \"")
                && !ERROR_VALUE.matcher(line).lookingAt();
    }

    private boolean isInMost(String mark) {
        return 2 * lines.stream().filter(line -> line.contains(mark)).count() >= Math.max(1, lines.size());
    }

    /** The fields of a line's head. Empty ones between tabs are left out. */
    List<String> fieldsOf(String line) {
        return List.of(
                separator == ',' || separator == ';'
                        ? line.split(Character.toString(separator), -1)
                        : GAP.split(line, -1));
    }

    private Field kindOf(String field) {
        return Field.of(field, head.givenMarks());
    }

    /** A title has words and no cell. A line with both is a damaged row. */
    boolean isTitle(String line) {
        List<String> fields = fieldsOf(line);
        boolean isSpaced = separator == ' ' || separator == '\t';
        return isSpaced
                ? LineShapes.isProse(line)
                        && 2
                                        * fields.stream()
                                                .map(this::kindOf)
                                                .filter(Field::isCell)
                                                .count()
                                <= fields.size()
                        && !hasErrorValue(fields)
                : fields.stream().noneMatch(field -> kindOf(field).isCell())
                        && fields.stream()
                                .anyMatch(field -> Field.bare(field)
                                                .chars()
                                                .filter(Character::isLetter)
                                                .count()
                                        > 1)
                        && !hasErrorValue(fields);
    }

    private static boolean hasErrorValue(List<String> fields) {
        return fields.stream()
                .anyMatch(field -> ERROR_VALUE.matcher(Field.bare(field)).matches());
    }

    /** Whether a line numbers the columns from 0, as pandas does, perhaps after a field for the rows' own numbers. */
    boolean numbersColumns(String line) {
        List<String> fields = fieldsOf(line).stream()
                .map(Field::bare)
                .dropWhile(String::isEmpty)
                .toList();
        return fields.size() > 2
                && IntStream.range(0, fields.size()).allMatch(i -> fields.get(i).equals(Integer.toString(i)));
    }

    private Stream<List<String>> rows() {
        return lines.stream()
                .filter(line -> !isTitle(line) && !numbersColumns(line))
                .map(this::fieldsOf);
    }

    boolean spellsDeadCells() {
        return rows().anyMatch(row -> row.stream().anyMatch(field -> kindOf(field) == Field.DEAD));
    }

    /**
     * Whether the file is a table of cells. Rows with one character between their separators are a grid, unless the
     * extension says otherwise, and two columns of numbers are coordinates.
     */
    boolean isTable(boolean isNamedSo) {
        List<List<String>> rows = rows().toList();
        List<String> fields = rows.stream().flatMap(List::stream).toList();
        long cells = fields.stream().filter(field -> kindOf(field).isCell()).count();
        long texts =
                fields.stream().filter(field -> kindOf(field) == Field.TEXT).count();
        boolean isPairs = rows.stream().allMatch(row -> row.size() <= 2);
        boolean hasFloats = fields.stream()
                .anyMatch(field -> field.length() > 2
                        && Lines.isDigit(field.charAt(0))
                        && kindOf(field).isCell());
        // Among dots, a zero is a live cell, as the reader of pictures knows.
        boolean hasDotsAndRings = fields.stream().map(Field::bare).toList().containsAll(List.of(".", "0"));
        if (hasDotsAndRings
                || cells <= 2 * texts
                || (isPairs && (texts > 0 || (rows.size() < lines.size() && !hasFloats)))
                || head.anyLine(LineShapes::isLifeHeader)) {
            return false;
        }
        boolean hasWords = fields.stream()
                .anyMatch(field -> field.strip().length() > 1 && kindOf(field).isCell());
        // A separator at the end of every row is only a habit.
        int trailing = spellsDeadCells()
                        || rows.stream().allMatch(row -> row.get(row.size() - 1).isBlank())
                ? 1
                : 0;
        boolean hasGaps = rows.stream()
                .anyMatch(row -> row.subList(0, row.size() - trailing).stream().anyMatch(String::isBlank));
        return hasWords
                || hasGaps
                || (isNamedSo && (separator != ' ' || fields.size() == rows.size()))
                || (separator == '\t' && !spellsDeadCells());
    }
}

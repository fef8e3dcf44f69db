package dev.lifekit.internal.io.rows;

import dev.lifekit.internal.io.Columns;
import dev.lifekit.internal.io.FileHead;
import dev.lifekit.internal.io.LineShapes;
import dev.lifekit.internal.io.text.Lines;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What the start of a table shows: its separator, and whether it leaves dead cells empty. */
final class CsvSurvey {
    private static final Pattern GAP = Pattern.compile(" ++");

    /** What a spreadsheet or NumPy writes for a value that it could not work out. */
    private static final Pattern ERROR_VALUE = Pattern.compile("(?i)nan|#n/a|#[a-z/0]++[!?]");

    /** Matches a line such as {@code Generation,0}. */
    private static final Pattern LABEL_AND_NUMBER = Pattern.compile("(?i)(?!true|false)[a-z]{3,}+[,;] *+\\d++[,;]*+");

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
    boolean isComment(String line) {
        if (line.equals("#")) {
            return head.anyLine(other -> other.contains(",") || other.contains(";"));
        }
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

    /** A title has words and no cell. A line with a row's shape and both is a damaged row. */
    boolean isTitle(String line) {
        List<String> fields = fieldsOf(line);
        long cells = fields.stream().map(this::kindOf).filter(Field::isCell).count();
        if (hasErrorValue(fields)) {
            return false;
        }
        if (separator == ' ' || separator == '\t') {
            return LineShapes.isProse(line) && 2 * cells <= fields.size();
        }
        long words = fields.stream()
                .filter(field -> kindOf(field) == Field.TEXT && field.chars().anyMatch(Character::isLetter))
                .count();
        // Columns that are named by letters include O and X.
        boolean namesColumns = words > 2 && words > 2 * cells;
        boolean isLabelAndNumber = LABEL_AND_NUMBER.matcher(line).matches()
                && fieldsOf(lines.get(lines.size() - 1)).size() > 2;
        return (words > 0 && cells == 0) || namesColumns || isLabelAndNumber;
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

    /** Whether the file is a table of cells. Rows with one character between their separators are a grid, unless the extension says otherwise. */
    boolean isTable(boolean isNamedSo) {
        List<List<String>> rows = rows().toList();
        List<String> fields = rows.stream().flatMap(List::stream).toList();
        // Among dots, a zero is a live cell, as the reader of pictures knows.
        boolean hasDotsAndRings = fields.stream().map(Field::bare).toList().containsAll(List.of(".", "0"));
        boolean isMostlyCells = count(fields, Field::isCell) > 2 * count(fields, Field.TEXT::equals);
        if (hasDotsAndRings || !isMostlyCells || listsCoordinates(rows, fields)) {
            return false;
        }
        boolean hasLongCells = fields.stream()
                .anyMatch(field -> field.strip().length() > 1 && kindOf(field).isCell());
        boolean isSeparated = separator != ' ' || fields.size() == rows.size();
        return hasLongCells || hasGaps(rows) || (isNamedSo && isSeparated) || (separator == '\t' && !spellsDeadCells());
    }

    private long count(List<String> fields, Predicate<Field> kind) {
        return fields.stream().map(this::kindOf).filter(kind).count();
    }

    /** Two columns do if they hold other numbers than 0 and 1, or stand under a header and are not floats. */
    private boolean listsCoordinates(List<List<String>> rows, List<String> fields) {
        boolean isPairs = rows.stream().allMatch(row -> row.size() <= 2);
        boolean hasFloats = fields.stream()
                .anyMatch(field -> field.length() > 2
                        && Lines.isDigit(field.charAt(0))
                        && kindOf(field).isCell());
        boolean hasHeader = rows.size() < lines.size();
        return (isPairs && (count(fields, Field.TEXT::equals) > 0 || (hasHeader && !hasFloats)))
                || head.anyLine(LineShapes::isLifeHeader)
                || Columns.areNamedIn(head);
    }

    /** Whether dead cells are left empty. A separator at the end of every row is only a habit. */
    private boolean hasGaps(List<List<String>> rows) {
        int trailing = spellsDeadCells()
                        || rows.stream().allMatch(row -> row.get(row.size() - 1).isBlank())
                ? 1
                : 0;
        return rows.stream()
                .anyMatch(row -> row.subList(0, row.size() - trailing).stream().anyMatch(String::isBlank));
    }
}

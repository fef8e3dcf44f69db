package dev.lifekit.internal.formats.table;

import dev.lifekit.internal.formats.read.Columns;
import dev.lifekit.internal.formats.read.FileHead;
import dev.lifekit.internal.formats.read.LineShapes;
import dev.lifekit.internal.formats.read.Titles;
import dev.lifekit.internal.formats.text.Lines;
import dev.lifekit.internal.formats.text.SyntaxError;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What the start of a file shows about a sheet in it: its separator, which rows are titles, and whether the table below them is a
 * board or a list of coordinates. A file that has no separators and no floats is spared all this, and loads no CSV library.
 */
public final class SheetSurvey {
    private final FileHead head;

    /** A comma, a semicolon, a tab, or a space for any run of spaces. */
    final char separator;

    /** The rows that are no comment, and those of them that are in the table. */
    private final List<Row> rows = new ArrayList<>();

    private final List<Row> table;
    final int sizeLines;
    final boolean hasHeader;

    /** How many cells or numbers a row of the table has. */
    private final int width;

    public SheetSurvey(FileHead head) {
        this.head = head;
        List<String> lines = head.spelt().stream()
                .filter(line -> !isComment(Lines.plain(line).strip()))
                .toList();
        separator = separatorOf(lines);
        if (separator != ' '
                || head.options().format() != null
                || isNamedSo()
                || lines.stream().anyMatch(SheetSurvey::hasLongFields)) {
            lines.forEach(line -> rows.add(
                    Row.of(0, Sheet.split(line, separator), head.options().marks())));
        }
        hasHeader = rows.stream().anyMatch(row -> Columns.namedBy(row.fields()).isPresent());
        width = rows.stream()
                .mapToInt(row -> row.cells() + row.count(Field.NUMBER))
                .filter(values -> values > 0)
                .reduce(0, (earlier, last) -> last);
        List<Row> below = rows.stream()
                .dropWhile(row -> row.filled() == 0 || isTitle(row))
                .toList();
        sizeLines = below.isEmpty() || below.get(0).count(Field.NUMBER) == 0
                ? 0
                : StatedSize.linesIn(below.stream()
                        .map(row -> String.join(String.valueOf(separator), row.fields()))
                        .toList());
        table = below.stream()
                .skip(sizeLines)
                .dropWhile(row -> row.filled() == 0 || isTitle(row))
                .filter(row -> row.count(Field.TEXT) < row.filled())
                .toList();
    }

    /** A header speaks for the table, or else the last lines do, since titles are above it. */
    private static char separatorOf(List<String> lines) {
        for (char mark : new char[] {';', ',', '\t'}) {
            if (lines.stream()
                    .anyMatch(line -> line.indexOf(mark) > 0
                            && Columns.namedBy(List.of(line.strip().split("\"? *+" + mark + " *+\"?|\"", -1)))
                                    .isPresent())) {
                return mark;
            }
        }
        List<String> cells = lines.stream()
                .filter(line -> !LineShapes.isProse(Lines.plain(line).strip()))
                .toList();
        List<String> telling = cells.isEmpty() ? lines : cells;
        for (char mark : new char[] {';', ','}) {
            if (2 * telling.stream().filter(line -> line.indexOf(mark) >= 0).count() >= Math.max(1, telling.size())
                    || (!cells.isEmpty() && cells.get(cells.size() - 1).indexOf(mark) >= 0)) {
                return mark;
            }
        }
        return telling.stream().anyMatch(line -> line.strip().contains("\t") || line.endsWith("\t\t")) ? '\t' : ' ';
    }

    /** Floats, truth values and the header of a table of coordinates with further columns. */
    private static boolean hasLongFields(String line) {
        return line.matches(
                "(?i)\\s*+(?:-?\\d++(?:\\.|e[-+]\\d)|true\\b|false\\b|\"\\d|(?=.*\\b(?:x|col)\\b)(?=.*\\b(?:y|row)\\b)\\w++ ++\\w++ ++\\w).*");
    }

    /** NumPy starts its header with {@code #}, which alone in a field is a live cell. */
    boolean isComment(String line) {
        if (line.equals("#")) {
            return head.anyLine(other -> other.contains(",") || other.contains(";"));
        }
        return line.matches("(?s)[#!].*")
                && !line.matches("(?s).(?:.?[,;] ?.(?:[,;].*)?|[,;].*|[-#._0 ]*+)")
                && !line.matches("\\S[^\\s,;]*+(?:[,;]-?\\d++){2}.*")
                && !Titles.hasErrorValue(line);
    }

    /**
     * A title has words, and could not be a row with a damaged cell. So it has no value at all, or else starts with a word and
     * stands above the header or has only numbers that are no cells.
     */
    boolean isTitle(Row row) {
        String text = Lines.plain(row.text(' ').value());
        if (row.namesColumns() || Columns.namedBy(row.fields()).isPresent() || Titles.isNumbered(text)) {
            return true;
        }
        if (row.count(Field.ERROR) > 0) {
            return false;
        }
        boolean isWords = row.fields().stream()
                .anyMatch(field -> field.length() > 1
                        && Field.of(field, null) == Field.TEXT
                        && field.chars().anyMatch(Character::isLetter));
        boolean startsWithWord =
                row.kinds().stream().dropWhile(Field.EMPTY::equals).findFirst().orElse(Field.EMPTY) == Field.TEXT;
        int values = row.filled() - row.count(Field.TEXT);
        return (isWords && (values == 0 || (startsWithWord && (hasHeader || (row.cells() == 0 && width > 2)))))
                || (values == 0
                        && row.filled() == 2
                        && width == 2
                        && !hasNoNumbers(rows)
                        && text.matches("(\\p{L}) (?!\\1)\\p{L}"));
    }

    private static boolean hasNoNumbers(List<Row> rows) {
        return rows.stream().allMatch(row -> row.count(Field.NUMBER) == 0);
    }

    /** Whether the first column could name the rows: it has no value twice, and either not only cells or a header that numbers the others. */
    boolean hasLabels() {
        return table.stream().map(row -> row.at(0).value()).distinct().count() == table.size()
                && (table.stream().anyMatch(row -> !row.kind(0).isCell())
                        || rows.stream().anyMatch(Row::namesColumns));
    }

    /** Whether the header is parted by a semicolon or a tab, so that a comma in a number is decimal. */
    public boolean hasDecimalCommas() {
        return hasHeader && (separator == ';' || separator == '\t');
    }

    boolean spellsDeadCells() {
        return table.stream().anyMatch(row -> row.count(Field.DEAD) > 0);
    }

    private boolean isNamedSo() {
        return head.extension().equals("csv") || head.extension().equals("tsv");
    }

    /** Whether most rows have two numbers. The first few may be sizes and counts. */
    private boolean hasPairs() {
        List<Row> pairs = table.stream()
                .dropWhile(row -> PairList.isNumbers(row.text(' ').value()))
                .toList();
        return rows.stream().noneMatch(Row::namesColumns)
                && 2
                                * pairs.stream()
                                        .filter(row -> row.columnsOfNumbers().length == 2)
                                        .count()
                        >= Math.max(1, pairs.size());
    }

    /** Whether anything but spaces parts its fields, or it has a header. */
    public boolean isSheet() {
        return separator != ' ' || hasHeader;
    }

    /** Whether it could only be a list of coordinates. */
    public boolean isSurelyPairs() {
        return !head.anyLine(LineShapes::isLifeHeader) && (hasHeader || (hasPairs() && !hasNoNumbers(table)));
    }

    /** Whether it is a list of coordinates, or may be taken for one since the user says so. */
    public boolean mayBePairs() {
        return isSurelyPairs() || (hasPairs() && !head.anyLine(LineShapes::isLifeHeader));
    }

    /** Whether it is a board. Rows with one character between their separators are a grid, unless the extension says otherwise. */
    public boolean isBoard() throws SyntaxError {
        List<String> fields =
                table.stream().flatMap(row -> row.fields().stream()).toList();
        int cells = table.stream().mapToInt(Row::cells).sum();
        // Among dots, a zero is a live cell, as the reader of pictures knows.
        if (isSurelyPairs()
                || head.anyLine(LineShapes::isLifeHeader)
                || 2 * cells <= table.stream().mapToInt(Row::filled).sum()
                || fields.containsAll(List.of(".", "0"))) {
            return false;
        }
        boolean hasLongCells = table.stream()
                .anyMatch(row -> IntStream.range(0, row.size())
                        .anyMatch(
                                i -> row.kind(i).isCell() && row.fields().get(i).length() > 1));
        if (width == 2 && hasPairs() && spellsDeadCells() && !hasLongCells && PairList.areZerosAndOnesPairs(head)) {
            return false;
        }
        boolean isGrid = fields.stream().allMatch(field -> field.length() <= 1)
                && !head.anyLine(line -> line.contains("\"") && !LineShapes.isProse(line))
                && rows.stream().noneMatch(row -> row.filled() == 0 || row.namesColumns())
                && (table.stream().allMatch(row -> row.count(Field.EMPTY) == 0)
                        ? separator != '\t' || spellsDeadCells()
                        : table.stream().allMatch(row -> row.kinds().indexOf(Field.EMPTY) == row.size() - 1)
                                && spellsDeadCells());
        return separator == ' '
                ? hasLongCells
                        || (isNamedSo()
                                && fields.size() == table.size()
                                && head.data().stream().allMatch(line -> line.matches("[01]")))
                : !isGrid || isNamedSo();
    }
}

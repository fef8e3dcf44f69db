package dev.lifekit.internal.formats.table;

import dev.lifekit.internal.formats.read.Columns;
import dev.lifekit.internal.formats.read.Draft;
import dev.lifekit.internal.formats.text.Lines;
import dev.lifekit.internal.formats.text.SyntaxError;
import dev.lifekit.internal.formats.text.Text;
import java.io.IOException;
import java.util.Optional;
import java.util.stream.IntStream;

/** Reads the table of a sheet as coordinates. Its header says where they are, or else its first row does. */
public final class SheetPairs {
    private final Draft draft;
    private final SheetSurvey survey;
    private final Sheet sheet;
    private final PairList pairs;

    public SheetPairs(Lines lines, Draft draft, SheetSurvey survey) throws IOException {
        this.draft = draft;
        this.survey = survey;
        sheet = new Sheet(lines, draft, survey);
        pairs = new PairList(draft);
    }

    public void read() throws IOException {
        Columns columns = null;
        for (Row row = sheet.next(); row != null; row = sheet.next()) {
            if (row.filled() == 0) {
                continue;
            }
            if (!survey.hasHeader
                    && pairs.isOpen()
                    && PairList.isNumbers(row.text(' ').value())) {
                pairs.addNumbers(row.text(' '));
            } else {
                columns = columns == null ? findColumns(row) : columns;
                readRow(row, columns);
            }
        }
        if (columns == null && sheet.heading == null) {
            throw new SyntaxError(1, 1, "coordinates", "none");
        }
        pairs.finish();
    }

    private Columns findColumns(Row first) throws SyntaxError {
        sheet.isInTable = true;
        Row heading = sheet.heading;
        Optional<Columns> named = heading == null ? Optional.empty() : Columns.namedBy(heading.fields());
        if (named.isPresent()) {
            pairs.areNamedXThenY();
            return named.get();
        }
        int[] numbers = first.columnsOfNumbers();
        if (numbers.length < 2) {
            throw first.text(survey.separator).expected("two coordinates");
        }
        if (heading != null
                && survey.separator != ' '
                && IntStream.of(numbers)
                        .allMatch(column -> heading.at(column).value().matches("\\S++"))) {
            pairs.doubtOrder(heading.text(survey.separator));
        }
        return new Columns(numbers[0], numbers[1], -1, -1);
    }

    private void readRow(Row row, Columns columns) throws SyntaxError {
        long x = coordinate(row.at(columns.x()));
        long y = coordinate(row.at(columns.y()));
        for (int column = 0; column < row.size(); column++) {
            boolean isKnown = column == columns.x()
                    || column == columns.y()
                    || column == columns.state()
                    || column == columns.label();
            if (!isKnown && row.kind(column) != Field.EMPTY) {
                // Such a value may be a state or a generation, and then not every row is a live cell.
                if (row.kind(column) == Field.DEAD
                        || Field.isNumber(row.at(column).value())) {
                    throw row.at(column).expected("only words beside the coordinates, or a column named alive");
                }
                draft.noteUnread("its other columns");
            }
        }
        if (columns.state() >= 0 && !row.kind(columns.state()).isCell()) {
            throw row.at(columns.state()).expected("0, 1, true or false");
        }
        if (columns.state() < 0 || row.kind(columns.state()) == Field.ALIVE) {
            pairs.add(x, y, row.line(), !survey.hasHeader);
        }
    }

    /** Three zeros after a comma may be a thousand, and so may those after a point where commas are decimal. */
    private long coordinate(Text field) throws SyntaxError {
        String text = field.value();
        if (text.endsWith(",000") || (survey.separator == ';' && text.endsWith(".000"))) {
            throw field.expected("a number that has no mark for thousands");
        }
        return PairList.whole(new Text(field.line(), field.column(), text.replace(',', '.')));
    }
}

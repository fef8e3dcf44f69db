package dev.lifekit.internal.formats.table;

import dev.lifekit.internal.formats.read.BoardSpelling;
import dev.lifekit.internal.formats.read.Draft;
import dev.lifekit.internal.formats.read.ParsedPattern;
import dev.lifekit.internal.formats.read.Titles;
import dev.lifekit.internal.formats.text.Lines;
import dev.lifekit.internal.formats.text.SyntaxError;
import dev.lifekit.internal.formats.text.Text;
import dev.lifekit.internal.wording.Words;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Function;

/**
 * Reads the table of a sheet as a board.
 *
 * <p>A board either spells out its dead cells or leaves them empty. In the first kind, the first row shows which columns are
 * cells, and the empty rows and other columns round them are only what the spreadsheet left. In the second kind they are part of it.
 */
public final class SheetBoard {
    private final Lines lines;
    private final Draft draft;
    private final SheetSurvey survey;
    private final Sheet sheet;
    private final StatedSize size;
    private final boolean spellsDeadCells;

    /** The first column that is not the rows' labels, the first of the cells, and the one after the last. */
    private int afterLabels;

    private int from;
    private int to;
    private boolean isRagged;
    private final MarksInUse marks;

    public SheetBoard(Lines lines, Draft draft, SheetSurvey survey) throws IOException {
        this.lines = lines;
        this.draft = draft;
        this.survey = survey;
        sheet = new Sheet(lines, draft, survey);
        size = new StatedSize(survey.sizeLines);
        marks = new MarksInUse(draft.options().marks());
        spellsDeadCells = survey.spellsDeadCells();
    }

    public void read() throws IOException {
        draft.setFraming(ParsedPattern.Framing.BOARD);
        long gap = 0;
        for (Row row = sheet.next(); row != null; row = sheet.next()) {
            gap = draft.height() == 0 ? 0 : gap + sheet.blankLines;
            if (row.filled() == 0 && spellsDeadCells) {
                gap++;
            } else if (draft.height() == 0
                    && size.takes(row.text(survey.separator).value())) {
                size.add(row.text(survey.separator));
            } else if (gap > 0 && spellsDeadCells) {
                throw draft.boardAfterGap();
            } else {
                if (draft.height() == 0) {
                    findColumns(row);
                }
                draft.endRows(gap);
                gap = 0;
                readRow(row);
            }
        }
        if (draft.width() == 0) {
            throw lines.expected("a row of cells");
        }
        size.check(draft);
        refuseWordsThatCouldBeRows();
        // An empty field is written back as a space, and a word or a float as a digit.
        draft.setSpelling(new BoardSpelling(
                marks.markOf(0, spellsDeadCells ? '0' : ' '),
                marks.markOf(1, '1'),
                Character.toString(survey.separator),
                size.separator(draft),
                Optional.empty(),
                sheet.words));
    }

    private void refuseWordsThatCouldBeRows() throws SyntaxError {
        String dead = spellsDeadCells ? Character.toString(marks.markOf(0, '0')) : "";
        String alive = Character.toString(marks.markOf(1, '1'));
        long width = spellsDeadCells ? draft.width() : 0;
        for (Text title : sheet.titles) {
            if (Titles.couldBeRow(Lines.plain(title.value()), dead, alive, width)) {
                throw Titles.doubt(title);
            }
        }
        for (Text comment : sheet.comments) {
            if (alive.equals("#") && Titles.couldBeHashRow(Lines.plain(comment.value()), dead, width)) {
                throw Titles.doubt(comment);
            }
        }
    }

    /** A header that has no name for the first column leaves it to the rows' labels, if it could hold them. */
    private void findColumns(Row first) {
        Row heading = sheet.heading;
        sheet.isInTable = true;
        boolean leavesFirstOut = heading != null
                && heading.filled() > 1
                && heading.kind(0) == Field.EMPTY
                && first.kind(0) != Field.EMPTY;
        afterLabels = leavesFirstOut && survey.hasLabels() ? 1 : 0;
        from = afterLabels;
        to = first.size();
        while (spellsDeadCells && from < to && isMargin(first.kind(from))) {
            from++;
        }
        while (spellsDeadCells && from < to && isMargin(first.kind(to - 1))) {
            to--;
        }
    }

    private static boolean isMargin(Field kind) {
        return kind == Field.EMPTY || kind == Field.TEXT;
    }

    private void readRow(Row row) throws SyntaxError {
        int end = spellsDeadCells ? to : row.size();
        if (!spellsDeadCells && !isRagged && row.size() < to && lines.isUnfinished() && draft.height() > 1) {
            throw lines.error(to + " fields, as in the rows above", "the end of the file: the pattern is cut off");
        }
        isRagged |= row.size() != to;
        for (int column = afterLabels; column < Math.max(end, row.size()); column++) {
            if (column >= from && column < end) {
                draft.cells().bits(stateAt(row, column), 1);
            } else if (!isMargin(row.kind(column))) {
                throw row.at(column)
                        .expected(Words.count(to - from, "cell") + " in the row, in the columns of the first row's");
            } else if (row.kind(column) == Field.TEXT) {
                draft.noteUnread("its other columns");
            }
        }
        draft.endRows(1);
    }

    private int stateAt(Row row, int column) throws SyntaxError {
        Field kind = row.kind(column);
        String expected = spellsDeadCells ? "a cell such as 0 or 1" : "a live cell or an empty field";
        Function<String, SyntaxError> refusal = found -> new SyntaxError(row.line(), column + 1L, expected, found);
        if (kind == Field.EMPTY && spellsDeadCells) {
            throw refusal.apply(column < row.size() ? "an empty field" : "the end of the row");
        }
        boolean isStray = kind == Field.DEAD && !spellsDeadCells;
        return kind == Field.EMPTY ? 0 : marks.stateOf(row.fields().get(column), isStray ? Field.TEXT : kind, refusal);
    }
}

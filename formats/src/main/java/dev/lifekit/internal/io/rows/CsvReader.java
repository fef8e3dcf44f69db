package dev.lifekit.internal.io.rows;

import dev.lifekit.internal.io.BoardSpelling;
import dev.lifekit.internal.io.Draft;
import dev.lifekit.internal.io.LineShapes;
import dev.lifekit.internal.io.ParsedPattern;
import dev.lifekit.internal.io.text.Lines;
import dev.lifekit.internal.io.text.SyntaxError;
import dev.lifekit.internal.io.text.Text;
import dev.lifekit.internal.message.Words;
import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Reads a table a field at a time.
 *
 * <p>A table either spells out its dead cells or leaves them empty. In the first kind, empty rows and empty fields at the
 * end of a row are only what the spreadsheet left round the board. In the second kind they are part of it.
 */
final class CsvReader {
    private static final int LONGEST_FIELD = 64;

    private final Lines lines;
    private final Draft draft;
    private final CsvSurvey survey;
    private final boolean spellsDeadCells;
    private final StatedSize size;
    private boolean hasRowNumbers;
    private boolean hasWarnedOfGap;
    private long emptyRows;
    private String dead = "";
    private String alive = "";

    /** The words after a row, which are damage if more rows follow. */
    private @Nullable Text caption;

    CsvReader(Lines lines, Draft draft) {
        this.lines = lines;
        this.draft = draft;
        survey = new CsvSurvey(draft.fileHead());
        spellsDeadCells = survey.spellsDeadCells();
        size = new StatedSize(survey.sizeLines);
    }

    void read() throws IOException {
        draft.setFraming(ParsedPattern.Framing.BOARD);
        while (lines.next()) {
            readLine(lines.head());
        }
        if (draft.width() == 0) {
            throw lines.expected("a row of cells");
        }
        size.check(draft);
        // An empty field is written back as a space, and a word or a float as a digit.
        draft.setSpelling(new BoardSpelling(
                markOf(dead, spellsDeadCells ? '0' : ' '),
                markOf(alive, '1'),
                Character.toString(survey.separator),
                size.separator(draft),
                Optional.empty()));
    }

    private static int markOf(String field, char otherwise) {
        return field.length() == 1 ? field.charAt(0) : otherwise;
    }

    private void readLine(String head) throws IOException {
        boolean isAtTop = draft.height() == 0;
        boolean isBlank = head.isEmpty() && (survey.separator != '\t' || lines.tabsBefore() == 0);
        if (!isAtTop && !isBlank && (survey.isComment(head) || survey.isTitle(head))) {
            draft.refuseNextTitle();
        }
        if (isBlank || (spellsDeadCells && (head.isEmpty() || LineShapes.consistsOf(head, ",; \"")))) {
            emptyRows += isAtTop ? 0 : 1;
        } else if (survey.isComment(head)) {
            draft.addComment(lines.rest().from(1).stripped().value());
        } else if (isAtTop && survey.isTitle(head)) {
            Text title = lines.rest();
            draft.addProse(
                    new Text(title.line(), title.column(), Field.bare(withoutEmptyFields(title.value()))), false);
        } else if (survey.isTitle(head) && caption == null) {
            caption = lines.rest();
            draft.addProse(caption, true);
        } else if (caption != null) {
            throw Titles.amongRows(caption);
        } else if (isAtTop && survey.numbersColumns(head)) {
            hasRowNumbers = Field.bare(survey.fieldsOf(head).get(0)).isEmpty()
                    || (survey.separator == '\t' && lines.tabsBefore() > 0);
            draft.noteUnread("the numbers of its columns");
        } else if (isAtTop && size.takes(head)) {
            size.add(Lines.plain(lines.rest()));
        } else if (emptyRows > 0 && spellsDeadCells) {
            throw draft.secondPattern();
        } else {
            draft.endRows(emptyRows);
            emptyRows = 0;
            readRow();
        }
    }

    private String withoutEmptyFields(String title) {
        int end = title.length();
        while (end > 0 && title.charAt(end - 1) == survey.separator) {
            end--;
        }
        return title.substring(0, end);
    }

    private void readRow() throws IOException {
        long gaps = survey.separator == '\t' && !spellsDeadCells ? lines.tabsBefore() : 0;
        if (hasRowNumbers) {
            readField();
            skipSeparator();
        }
        do {
            Text field = readField();
            Field kind = Field.of(field.value(), draft.fileHead().givenMarks());
            if (kind == Field.EMPTY) {
                gaps++;
                continue;
            }
            note(field, kind, gaps);
            draft.cells().run(0, gaps);
            draft.cells().run(kind == Field.ALIVE ? 1 : 0, 1);
            gaps = 0;
        } while (skipSeparator());
        draft.cells().run(0, spellsDeadCells ? 0 : gaps);
        if (spellsDeadCells && draft.height() > 0 && draft.cells().column() != draft.width()) {
            throw lines.error(
                    Words.count(draft.width(), "cell") + " in the row, as in the first",
                    Long.toString(draft.cells().column()));
        }
        draft.endRows(1);
    }

    /** Refuses a field that is no cell, or that is a second way to write one. */
    private void note(Text field, Field kind, long gapsBefore) throws SyntaxError {
        String text = Field.bare(field.value());
        if (kind == Field.TEXT) {
            throw field.expected("a cell such as 0 or 1");
        }
        String earlier = kind == Field.ALIVE ? alive : dead;
        if (text.length() == 1 && earlier.length() == 1 && !text.equalsIgnoreCase(earlier)) {
            throw new SyntaxError(
                    field.line(),
                    field.column(),
                    "one mark for each kind of cell",
                    "'" + earlier + "' and '" + text + "'; name the dead and the live one with --cells");
        }
        alive = kind == Field.ALIVE ? text : alive;
        dead = kind == Field.DEAD ? text : dead;
        if (gapsBefore > 0 && spellsDeadCells && !hasWarnedOfGap) {
            hasWarnedOfGap = true;
            draft.warn(field.line(), field.column(), "took the empty field before this one for a dead cell");
        }
    }

    private Text readField() throws IOException {
        long column = lines.column();
        StringBuilder text = new StringBuilder();
        while (lines.peek() != Lines.END && !isAtSeparator()) {
            int next = lines.read();
            if (text.length() < LONGEST_FIELD && (next != ' ' || !text.isEmpty())) {
                text.appendCodePoint(next);
            }
        }
        return new Text(lines.line(), column, text.toString());
    }

    private boolean isAtSeparator() throws IOException {
        return survey.separator == '\t' ? lines.isAtTab() : lines.peek() == survey.separator;
    }

    private boolean skipSeparator() throws IOException {
        if (lines.peek() == Lines.END) {
            return false;
        }
        lines.read();
        if (survey.separator == ' ') {
            lines.skipSpaces();
        }
        return true;
    }
}

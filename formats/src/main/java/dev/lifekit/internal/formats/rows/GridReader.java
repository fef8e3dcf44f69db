package dev.lifekit.internal.formats.rows;

import dev.lifekit.internal.formats.Marks;
import dev.lifekit.internal.formats.read.Draft;
import dev.lifekit.internal.formats.read.LineShapes;
import dev.lifekit.internal.formats.read.ParsedPattern;
import dev.lifekit.internal.formats.table.StatedSize;
import dev.lifekit.internal.formats.text.Lines;
import dev.lifekit.internal.formats.text.SyntaxError;
import dev.lifekit.internal.formats.text.Text;
import dev.lifekit.internal.wording.Words;
import java.io.IOException;
import java.util.Optional;
import java.util.regex.Matcher;

/**
 * Reads a board in the characters that a {@link PictureSurvey} has found, with its size and generation if it gives them.
 * A picture whose dead cells are spaces shows no margins, and so lies on the plane.
 */
final class GridReader {
    private final Lines lines;
    private final Draft draft;
    private final Optional<Marks> marks;
    private final boolean isOnSpaces;
    private final RowReader rows;
    private final StatedSize size;
    private Optional<String> generationLine = Optional.empty();
    private long blankLines;

    GridReader(Lines lines, Draft draft) throws SyntaxError {
        this.lines = lines;
        this.draft = draft;
        PictureSurvey survey = new PictureSurvey(draft.fileHead());
        marks = survey.unusualMarks();
        isOnSpaces = marks.filter(pair -> pair.dead().equals(" ")).isPresent();
        rows = new RowReader(
                lines,
                draft,
                marks.map(Marks::alive).orElse("1#*OoXx"),
                marks.map(Marks::dead).orElse("0."));
        size = new StatedSize(survey.sizeLines());
        if (marks.isPresent()) {
            survey.refuseDoubtAbout(marks.get());
        }
    }

    void read() throws IOException {
        draft.setFraming(isOnSpaces ? ParsedPattern.Framing.ROWS : ParsedPattern.Framing.BOARD);
        while (lines.next()) {
            if (lines.peek() == Lines.END) {
                blankLines += rows.isEmpty() && !size.fillsOut(draft) ? 0 : 1;
            } else {
                readLine(lines.head());
            }
        }
        rows.finish();
        size.check(draft);
        draft.setSpelling(rows.spelling(size.separator(draft), generationLine));
    }

    private void readLine(String head) throws IOException {
        Matcher generation = LineShapes.GENERATION.matcher(head);
        boolean isDrawn = PictureSurvey.isDrawn(head, marks);
        if (generation.matches() && rows.isEmpty()) {
            draft.setGeneration(new Text(lines.line(), lines.column(), generation.group(1)));
            generationLine = Optional.of(head);
        } else if (generation.matches()) {
            throw draft.secondPattern();
        } else if (rows.isEmpty() && size.takes(head)) {
            size.add(Lines.plain(lines.rest()));
        } else if (!isDrawn && LineShapes.isComment(head) && !LineShapes.isHashRow(head)) {
            rows.readComment();
        } else if (isDrawn || !rows.skipProse()) {
            readRow();
        }
    }

    private void readRow() throws IOException {
        if (isOnSpaces || size.fillsOut(draft)) {
            draft.endRows(blankLines);
            blankLines = 0;
            rows.readRow();
        } else if (blankLines > 0) {
            throw draft.boardAfterGap();
        } else {
            long expected = draft.width();
            long width = rows.readRow();
            if (expected != 0 && width != expected) {
                throw lines.error(
                        Words.count(expected, "cell") + " in the row, as in the first", width + size.advice());
            }
        }
    }
}

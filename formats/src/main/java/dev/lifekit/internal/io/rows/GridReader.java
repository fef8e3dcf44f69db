package dev.lifekit.internal.io.rows;

import dev.lifekit.internal.io.Draft;
import dev.lifekit.internal.io.LineShapes;
import dev.lifekit.internal.io.Marks;
import dev.lifekit.internal.io.ParsedPattern;
import dev.lifekit.internal.io.comments.FieldComments;
import dev.lifekit.internal.io.comments.HashComments;
import dev.lifekit.internal.io.text.Lines;
import dev.lifekit.internal.io.text.SyntaxError;
import dev.lifekit.internal.io.text.Text;
import dev.lifekit.internal.message.Words;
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
        marks.flatMap(survey::doubtAbout).ifPresent(doubt -> draft.warn(1, 1, doubt));
    }

    void read() throws IOException {
        draft.setFraming(isOnSpaces ? ParsedPattern.Framing.ROWS : ParsedPattern.Framing.BOARD);
        while (lines.next()) {
            if (lines.peek() == Lines.END) {
                blankLines += rows.isEmpty() ? 0 : 1;
            } else {
                readLine(lines.head());
            }
        }
        rows.finish();
        draft.setSpelling(rows.spelling(size.separator(draft), generationLine));
        size.check(draft);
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
        } else if (!isDrawn && head.startsWith("#") && marks.isPresent()) {
            readComment(head);
        } else if (!isDrawn && head.startsWith("!") && marks.isPresent()) {
            FieldComments.readMarked(lines.rest(), draft);
        } else if (isDrawn || !rows.skipProse()) {
            readRow();
        }
    }

    private void readComment(String head) throws IOException {
        if (!rows.isEmpty()) {
            draft.refuseNextTitle();
        }
        if (!rows.isEmpty() && head.length() == draft.width()) {
            draft.warn(
                    lines.line(),
                    lines.column(),
                    "took this line for a comment, though it is as wide as the rows round it");
        }
        HashComments.read(lines.rest(), draft);
    }

    private void readRow() throws IOException {
        if (isOnSpaces) {
            draft.endRows(blankLines);
            blankLines = 0;
            rows.readRow();
        } else if (blankLines > 0 && draft.height() == 1) {
            throw new SyntaxError(lines.line() - 1, 1, "one board", "a blank line and then more rows");
        } else if (blankLines > 0) {
            throw draft.secondPattern();
        } else {
            long expected = draft.width();
            long width = rows.readRow();
            if (expected != 0 && width != expected) {
                throw lines.error(Words.count(expected, "cell") + " in the row, as in the first", Long.toString(width));
            }
        }
    }
}

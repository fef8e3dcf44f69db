package dev.lifekit.internal.formats.table;

import dev.lifekit.internal.formats.read.Columns;
import dev.lifekit.internal.formats.read.Draft;
import dev.lifekit.internal.formats.read.Titles;
import dev.lifekit.internal.formats.text.Lines;
import dev.lifekit.internal.formats.text.SyntaxError;
import dev.lifekit.internal.formats.text.Text;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;

/**
 * The rows of the table in a sheet. Comments, the titles above the table and a caption below it go to the draft on the way.
 *
 * <p>Commons CSV splits the fields. It is fed one line at a time from {@link Lines}, which has taken off what pasting leaves,
 * so the two stay in step and every message has the true line.
 */
final class Sheet {
    private static final char QUOTE = '"';

    private final Lines lines;
    private final Draft draft;
    private final SheetSurvey survey;
    private final Iterator<CSVRecord> records;
    private Reader pending = Reader.nullReader();

    /** The last title, which may name the columns. */
    @Nullable
    Row heading;

    /** How many blank lines came just before the last row. */
    long blankLines;

    /** Whether the titles are over. */
    boolean isInTable;

    /** The comments and titles, as they can be written again. */
    final List<String> words = new ArrayList<>();

    /** The rows that were taken for words. */
    final List<Text> titles = new ArrayList<>();

    final List<Text> comments = new ArrayList<>();
    private @Nullable Text caption;

    Sheet(Lines lines, Draft draft, SheetSurvey survey) throws IOException {
        this.lines = lines;
        this.draft = draft;
        this.survey = survey;
        records = CSVParser.parse(new Feed(), dialect(survey.separator).get()).iterator();
    }

    private static CSVFormat.Builder dialect(char separator) {
        return CSVFormat.DEFAULT
                .builder()
                .setDelimiter(separator == ' ' ? '\t' : separator)
                .setIgnoreEmptyLines(false)
                .setTrailingData(true);
    }

    /** Runs of spaces become tabs. A space before a quotation mark would keep it from opening a field. */
    private static String prepare(String line, char separator) {
        if (separator == ' ') {
            return Lines.plain(line).strip().replaceAll(" ++", "\t");
        }
        return line.indexOf(QUOTE) < 0 ? line : line.replace(separator + " " + QUOTE, "" + separator + QUOTE);
    }

    /** The fields of a line of the file's head, which may stop anywhere. */
    static List<String> split(String line, char separator) {
        try (CSVParser parser = CSVParser.parse(
                prepare(line, separator) + "\n",
                dialect(separator).setLenientEof(true).get())) {
            return parser.iterator().next().toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The next row that is neither words nor a blank line, or null at the end. */
    @Nullable
    Row next() throws IOException {
        for (blankLines = 0; lines.next(); ) {
            String head = lines.head();
            if (head.isEmpty() && (survey.separator != '\t' || lines.tabsBefore() == 0)) {
                blankLines++;
            } else if (survey.isComment(head)) {
                if (isInTable) {
                    draft.refuseNextTitle(head);
                }
                Text comment = lines.rest();
                words.add(comment.value());
                comments.add(comment);
                draft.addProse(comment.from(head.startsWith("#C ") ? 2 : 1).stripped());
            } else {
                Row row = split();
                if (!takesAsWords(row)) {
                    return row;
                }
            }
        }
        if (caption != null) {
            Titles.requireCaption(caption);
        }
        return null;
    }

    private Row split() throws IOException {
        long line = lines.line();
        pending = new StringReader(prepare(lines.wholeRow(), survey.separator) + "\n");
        try {
            return Row.of(line, records.next().toList(), draft.options().marks());
        } catch (UncheckedIOException e) {
            throw e.getCause() instanceof CSVException
                    ? new SyntaxError(line, 1, "a closing quotation mark", "none")
                    : Objects.requireNonNull(e.getCause());
        }
    }

    private boolean takesAsWords(Row row) throws SyntaxError {
        if (row.filled() == 0) {
            return caption != null;
        }
        if (!isInTable && survey.isTitle(row)) {
            heading = row;
            isInTable = Columns.namedBy(row.fields()).isPresent();
            if (isInTable || row.namesColumns()) {
                draft.noteUnread("its header");
            } else {
                addWords(row);
            }
            return true;
        }
        boolean isOneText = row.count(Field.TEXT) > 0
                && (row.filled() == 1
                        || survey.separator == ' '
                        || Titles.isNumbered(row.text(' ').value()));
        if (isInTable && isOneText && survey.isTitle(row)) {
            draft.refuseNextTitle(row.text(' ').value());
            caption = caption == null ? row.text(survey.separator) : caption;
            addWords(row);
            return true;
        }
        if (caption != null) {
            throw Titles.amongRows(caption);
        }
        return false;
    }

    private void addWords(Row row) throws SyntaxError {
        boolean givesRule = row.filled() == 2 && row.at(0).value().equalsIgnoreCase("rule");
        Text text = row.text(givesRule ? ':' : survey.separator);
        if (row.filled() == 1
                && (isInTable || !survey.hasHeader)
                && Titles.couldBePair(Lines.plain(text.value()))
                && survey.mayBePairs()) {
            throw Titles.doubt(text);
        }
        lines.countText(text.value().length());
        words.add(
                row.filled() == 1 && survey.separator != ' '
                        ? dialect(survey.separator).get().format(text.value())
                        : text.value());
        titles.add(text);
        draft.addProse(text);
    }

    /** Gives the parser the line that is due, and further ones only if a quoted field goes on in them. */
    private final class Feed extends Reader {
        @Override
        public int read(char[] buffer, int offset, int length) throws IOException {
            int count = pending.read(buffer, offset, length);
            // A row that a stray quotation mark would swallow ends the field's search for its other one.
            if (count < 0 && lines.next() && !lines.head().matches("\"?[-+]?\\d++\"?[,; ].*")) {
                pending = new StringReader(lines.wholeRow() + "\n");
                return read(buffer, offset, length);
            }
            return count;
        }

        @Override
        public void close() {}
    }
}

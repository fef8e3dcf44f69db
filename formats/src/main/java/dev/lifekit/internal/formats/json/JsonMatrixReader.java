package dev.lifekit.internal.formats.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.lifekit.LimitException;
import dev.lifekit.internal.formats.PairOrder;
import dev.lifekit.internal.formats.comments.WorldFields;
import dev.lifekit.internal.formats.read.Columns;
import dev.lifekit.internal.formats.read.Draft;
import dev.lifekit.internal.formats.table.MarksInUse;
import dev.lifekit.internal.formats.text.Lines;
import dev.lifekit.internal.formats.text.SyntaxError;
import dev.lifekit.internal.formats.text.Text;
import dev.lifekit.internal.wording.Escapes;
import dev.lifekit.internal.wording.Words;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the one matrix or list of cells in a JSON document. Beside it, an object may give a name or title, an author, comments and the {@link WorldFields}. */
final class JsonMatrixReader {
    private static final String OTHER_KEYS = "the other keys of its JSON";
    private static final String CELL = "0, 1, true or false";

    /** Matches a whole number in a string, or as pandas writes one, such as {@code 3.0}. */
    private static final Pattern DIGITS = Pattern.compile("(?:0|-?[1-9]\\d{0,17})(?:\\.0++)?");

    private final JsonParser parser;
    private final Lines lines;
    private final Draft draft;
    private final List<String> titles = new ArrayList<>();
    private final MarksInUse marks;
    private boolean found;
    private long arrays;
    private @Nullable PairOrder order;

    /** Rows that were all pairs. The keys after them may still say what they are. */
    private @Nullable JsonPairs undecided;

    /**
     * Whether the object has just one array besides its comments, and that is {@code []}, which is then the empty
     * board.
     */
    private boolean onlyArrayIsEmpty;

    private JsonMatrixReader(JsonParser parser, Lines lines, Draft draft) {
        this.lines = lines;
        this.parser = parser;
        marks = new MarksInUse(draft.options().marks());
        this.draft = draft;
        order = draft.options().order();
    }

    static void read(Lines lines, Draft draft) throws IOException {
        try (JsonParser parser = factory().createParser(new JsonText(lines, draft))) {
            JsonMatrixReader matrix = new JsonMatrixReader(parser, lines, draft);
            try {
                matrix.readDocument();
            } catch (StreamConstraintsException e) {
                throw matrix.error("a board", "a JSON value too long to belong to one");
            } catch (JsonProcessingException e) {
                // Jackson's message goes on to give advice and a place of its own, which are cut off.
                String cause = String.valueOf(e.getOriginalMessage()).split(":| \\(start marker| \\(for ", -1)[0];
                throw error(
                        parser.currentLocation(),
                        "valid JSON",
                        Escapes.line(cause.replaceFirst("^Unexpected", "an unexpected")
                                .replaceFirst("^Unrecognized", "the unknown")));
            }
        }
    }

    /** It allows what JavaScript and Python print, and leaves the limit on nesting to this class. */
    static JsonFactory factory() {
        return JsonFactory.builder()
                .enable(
                        JsonReadFeature.ALLOW_TRAILING_COMMA,
                        JsonReadFeature.ALLOW_TRAILING_DECIMAL_POINT_FOR_NUMBERS,
                        JsonReadFeature.ALLOW_JAVA_COMMENTS,
                        JsonReadFeature.ALLOW_SINGLE_QUOTES,
                        JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES)
                .streamReadConstraints(StreamReadConstraints.builder()
                        .maxNestingDepth(Integer.MAX_VALUE)
                        .maxStringLength(1 << 20)
                        .build())
                .build();
    }

    private void readDocument() throws IOException {
        JsonToken first = parser.nextToken();
        if (first == JsonToken.START_ARRAY) {
            if (parser.nextToken() == JsonToken.START_OBJECT) {
                next();
                readPoints();
            } else {
                readRows("", parser.currentToken());
            }
        } else if (first == JsonToken.START_OBJECT) {
            searchObject();
            titles.stream().filter(title -> !title.equals(draft.name())).forEach(draft::addName);
        }
        if (!found && !onlyArrayIsEmpty) {
            throw error("a matrix of 0 and 1", "none");
        }
        JsonToken after = parser.nextToken();
        if (after != null) {
            JsonLocation at = parser.currentTokenLocation();
            throw after.isStructStart()
                    ? draft.secondPattern(at.getLineNr(), at.getColumnNr())
                    : error("the end of the file", current());
        }
        if (undecided != null) {
            undecided.finish(order == PairOrder.ROW_COLUMN);
        }
    }

    /** Walks the object without recursion, looking at each array that is a member's value. */
    private void searchObject() throws IOException {
        while (!parser.getParsingContext().inRoot()) {
            JsonToken token = next();
            if (token == JsonToken.START_ARRAY
                    && parser.getParsingContext().getParent().inObject()) {
                JsonStreamContext holder = parser.getParsingContext().getParent();
                boolean holdsComments =
                        holder.getNestingDepth() == 1 && holder.getCurrentName().equalsIgnoreCase("comments");
                JsonToken inside = next();
                for (; holdsComments && inside == JsonToken.VALUE_STRING; inside = next()) {
                    draft.addComment(text());
                }
                if (inside == JsonToken.VALUE_STRING && holder.getCurrentName().equals("columns")) {
                    // pandas names the columns beside its rows.
                    String first = parser.getText();
                    inside = next();
                    order = PairOrder.namedIn(first + "," + parser.getText()).orElse(order);
                }
                if (!holdsComments) {
                    onlyArrayIsEmpty = arrays++ == 0 && inside == JsonToken.END_ARRAY;
                }
                if (inside == JsonToken.START_ARRAY
                        || (inside == JsonToken.VALUE_STRING && marks.couldDraw(parser.getText()))) {
                    readRows(holder.getCurrentName(), inside);
                } else if (inside == JsonToken.START_OBJECT && !found && next() != null && isAtKeyOfPoint()) {
                    readPoints();
                } else if (!holdsComments) {
                    draft.noteUnread(OTHER_KEYS);
                }
            } else if (token != null && token.isScalarValue() && token != JsonToken.VALUE_NULL) {
                boolean isOutermost = parser.getParsingContext().getNestingDepth() == 1;
                readMember(isOutermost ? parser.currentName().toLowerCase(Locale.ROOT) : "");
            }
        }
    }

    private @Nullable JsonToken next() throws IOException {
        JsonToken token = parser.nextToken();
        if (parser.getParsingContext().getNestingDepth()
                > draft.options().limits().nesting()) {
            throw new LimitException(
                    LimitException.Kind.SIZE,
                    "the JSON is nested deeper than the limit of "
                            + draft.options().limits().nesting() + " (max-nesting); a board needs 2 levels");
        }
        return token;
    }

    private void readMember(String key) throws IOException {
        JsonLocation at = parser.currentTokenLocation();
        Text value = new Text(at.getLineNr(), at.getColumnNr(), parser.getText());
        switch (key) {
            case "name" -> draft.addName(value.value());
            case "title" -> titles.add(value.value());
            case "description", "comment", "comments" -> draft.addComment(text());
            case "author" -> draft.addAuthor(value.value());
            default -> {
                if (!WorldFields.read(key, value, draft)) {
                    draft.noteUnread(OTHER_KEYS);
                }
            }
        }
    }

    /** The current value. It counts towards the limit on comments. */
    private String text() throws IOException {
        lines.countText(parser.getTextLength());
        return parser.getText();
    }

    private void startCells() throws SyntaxError {
        if (found) {
            throw error("one matrix", "a second");
        }
        found = true;
    }

    /** Reads the rows of a board. Rows of two numbers are kept until it is known whether they are coordinates. */
    private void readRows(String key, @Nullable JsonToken first) throws IOException {
        startCells();
        JsonPairs pairs = new JsonPairs(key, parser.currentTokenLocation(), draft);
        boolean mayBePairs = true;
        for (JsonToken token = first; token != JsonToken.END_ARRAY; token = next()) {
            if (token == JsonToken.VALUE_STRING && first == token) {
                mayBePairs = false;
                draft.noteUnread("its rows as strings");
                for (int cell : parser.getText().codePoints().toArray()) {
                    draft.cells().bits(markedCell(Character.toString(cell)), 1);
                }
                endRow();
                continue;
            }
            if (token != JsonToken.START_ARRAY) {
                throw error("'[' to start a row", current());
            }
            JsonToken cell = next();
            if (mayBePairs) {
                for (; pairs.wantsNumber() && isWholeNumber(); cell = next()) {
                    long number = wholeNumber();
                    pairs.add(number, pairs.isFirstBeyondCells(number) ? error(CELL, current()) : null);
                }
                if (cell == JsonToken.END_ARRAY && pairs.endPair()) {
                    continue;
                }
                if (pairs.areSurelyCoordinates()) {
                    throw error("a pair of whole numbers", current());
                }
                mayBePairs = false;
                pairs.drawAsRows();
            }
            for (; cell != JsonToken.END_ARRAY; cell = next()) {
                draft.cells().bits(readCell(cell), 1);
            }
            endRow();
        }
        undecided = mayBePairs ? pairs : null;
    }

    private void endRow() throws SyntaxError {
        if (draft.height() > 0 && draft.cells().column() != draft.width()) {
            throw error(
                    Words.count(draft.width(), "cell") + " in the row, as in the first",
                    Long.toString(draft.cells().column()));
        }
        draft.endRows(1);
    }

    private int markedCell(String mark) throws SyntaxError {
        return marks.stateOf(mark, what -> error(CELL, what));
    }

    /** Reads objects such as <code>{"x": 1, "y": 2}</code>, from the first key of the first. */
    private void readPoints() throws IOException {
        startCells();
        readPoint();
        for (JsonToken token = next(); token != JsonToken.END_ARRAY; token = next()) {
            if (token != JsonToken.START_OBJECT) {
                throw error("'{' to start a cell", current());
            }
            next();
            readPoint();
        }
    }

    private void readPoint() throws IOException {
        Long x = null;
        Long y = null;
        int state = 1;
        for (; parser.currentToken() == JsonToken.FIELD_NAME; next()) {
            String key = parser.currentName().toLowerCase(Locale.ROOT);
            boolean isX = Columns.NAMES_X.test(key) && x == null;
            boolean isY = Columns.NAMES_Y.test(key) && y == null;
            if (!isX && !isY && !Columns.NAMES_STATE.test(key)) {
                throw error("a cell's x and y, or its row and col", current());
            }
            JsonToken value = next();
            if (!isX && !isY) {
                state = readCell(value);
            } else if (!isWholeNumber()) {
                throw error("a whole number that fits 64 bits", current());
            } else if (isX) {
                x = wholeNumber();
            } else {
                y = wholeNumber();
            }
        }
        if (x == null || y == null) {
            throw error("a cell with both x and y", "one without " + (x == null ? "x" : "y"));
        }
        JsonPairs.addCell(draft, x, y, state);
    }

    private boolean isAtKeyOfPoint() throws IOException {
        return parser.currentToken() == JsonToken.FIELD_NAME
                && Columns.NAMES_X.or(Columns.NAMES_Y).or(Columns.NAMES_STATE).test(parser.currentName());
    }

    private boolean isWholeNumber() throws IOException {
        return parser.currentToken() == JsonToken.VALUE_NUMBER_INT
                ? parser.getNumberType() != JsonParser.NumberType.BIG_INTEGER
                : parser.currentToken() != null
                        && DIGITS.matcher(parser.getText()).matches();
    }

    private long wholeNumber() throws IOException {
        return parser.currentToken() == JsonToken.VALUE_NUMBER_INT
                ? parser.getLongValue()
                : new BigDecimal(parser.getText()).longValue();
    }

    private int readCell(@Nullable JsonToken token) throws IOException {
        if (token == JsonToken.VALUE_TRUE || token == JsonToken.VALUE_FALSE) {
            return token == JsonToken.VALUE_TRUE ? 1 : 0;
        }
        if (token != null && token.isNumeric()) {
            double value = token == JsonToken.VALUE_NUMBER_INT && parser.getTextLength() == 1
                    ? parser.getIntValue()
                    : parser.getDoubleValue();
            if (value == 0 || value == 1) {
                return (int) value;
            }
        }
        if (token == JsonToken.VALUE_STRING) {
            return markedCell(parser.getText());
        }
        if (token == JsonToken.START_ARRAY) {
            SyntaxError tooDeep = error(CELL, "'['");
            while (next() == JsonToken.START_ARRAY) {
                // Runaway nesting is reported as the limit that it passes.
            }
            throw tooDeep;
        }
        throw error(CELL, current());
    }

    private String current() throws IOException {
        return parser.currentToken() == null ? "the end of the file" : Escapes.quote(parser.getText());
    }

    private SyntaxError error(String expected, String what) {
        return error(parser.currentTokenLocation(), expected, what);
    }

    private static SyntaxError error(JsonLocation at, String expected, String what) {
        return new SyntaxError(Math.max(at.getLineNr(), 1), Math.max(at.getColumnNr(), 1), expected, what);
    }
}

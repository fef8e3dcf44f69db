package dev.lifekit.internal.formats.mcell;

import dev.lifekit.Bounds;
import dev.lifekit.internal.formats.Frames;
import dev.lifekit.internal.formats.comments.FieldComments;
import dev.lifekit.internal.formats.comments.HashComments;
import dev.lifekit.internal.formats.read.CellSink;
import dev.lifekit.internal.formats.read.Draft;
import dev.lifekit.internal.formats.read.LineShapes;
import dev.lifekit.internal.formats.read.ParsedPattern;
import dev.lifekit.internal.formats.read.Titles;
import dev.lifekit.internal.formats.text.Lines;
import dev.lifekit.internal.formats.text.SyntaxError;
import dev.lifekit.internal.formats.text.Text;
import java.io.IOException;
import java.math.BigInteger;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads an MCell file as Golly does. A board becomes the rule's grid, and the cells go in its middle. */
final class McellReader {
    /** MCell gives many rules as tables of numbers. Golly knows these two. */
    private static final String HISTORY_TABLE = "1,0,1,0,0,0,1,0,0,0,0,0,0,2,2,1,1,2,2,2,2,2,0,2,2,2,1,2,2,2,2,2";

    private static final String LIFE_TABLE = "1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,1";

    /** Stands for a rule whose text could not be a rule's name. */
    private static final String OTHER_RULE = "MCellRule";

    private static final Pattern BOARD = Pattern.compile("(\\d{1,9}) *+[xX] *+(\\d{1,9})");

    private final Lines lines;
    private final Draft draft;

    private @Nullable Text rule;
    private long boardWidth;
    private long boardHeight;
    private boolean wraps;

    /** Whether the states are numbered as in the longer History table. */
    private boolean hasOtherMarkings;

    /** Whether a rule that is all numbers is a table, and not in Evans's notation. */
    private boolean hasTables;

    private boolean hasStarted;

    /** The count and the prefix that await their letter, perhaps on the next line. */
    private long count;

    private int prefix;

    private @Nullable Bounds occupied;

    McellReader(Lines lines, Draft draft) {
        this.lines = lines;
        this.draft = draft;
    }

    void read() throws IOException {
        draft.setFraming(ParsedPattern.Framing.HEADER);
        while (lines.next()) {
            String head = lines.head();
            if (head.equals("#L") || head.startsWith("#L ")) {
                start();
                lines.skip(2);
                readRuns();
            } else if (head.startsWith("#")) {
                readKeyword(lines.rest());
            } else if (!head.isEmpty()) {
                Text words = lines.rest();
                if (hasStarted || head.contains("$")) {
                    throw Titles.doubt(words);
                }
                draft.addProse(words);
            }
        }
        if (!hasStarted || count != 0 || prefix != 0) {
            throw lines.error(
                    hasStarted ? "a letter after the last count" : "a line of cells that starts with #L",
                    "the end of the file: the pattern is cut off");
        }
        draft.setPosition(new Frames.Corner(corner(boardWidth, Bounds::width), corner(boardHeight, Bounds::height)));
    }

    private BigInteger corner(long side, Function<Bounds, BigInteger> extent) {
        return side == 0 || occupied == null
                ? BigInteger.ZERO
                : BigInteger.valueOf(side + 1)
                        .subtract(extent.apply(occupied))
                        .divide(BigInteger.TWO)
                        .subtract(BigInteger.valueOf(side / 2));
    }

    private void readKeyword(Text line) throws SyntaxError {
        String keyword = line.value().split("\\s", 2)[0];
        Text value = line.from(keyword.length()).stripped();
        if (hasStarted && keyword.matches("#RULE|#GOLLY|#BOARD|#WRAP")) {
            throw line.expected("the rule and the board before the cells");
        }
        switch (keyword) {
            case "#RULE", "#GOLLY" -> rule = rule == null ? value : rule;
            case "#GAME" -> {
                hasTables = !value.value().equalsIgnoreCase("Larger than Life");
                draft.noteUnread("its settings for MCell");
            }
            case "#BOARD" -> readBoard(value);
            case "#WRAP" -> wraps = value.value().equals("1");
            case "#D" -> FieldComments.read(HashComments.body(line), draft);
            default -> draft.noteUnread("its settings for MCell");
        }
    }

    private void readBoard(Text value) throws SyntaxError {
        Matcher size = BOARD.matcher(value.value());
        if (!size.matches()) {
            throw value.expected("a board such as 100x80");
        }
        boardWidth = Long.parseLong(size.group(1));
        boardHeight = Long.parseLong(size.group(2));
    }

    /** Settles the rule, which says how many states the cells have. */
    private void start() throws SyntaxError {
        if (hasStarted) {
            return;
        }
        hasStarted = true;
        Text written = Objects.requireNonNullElse(rule, new Text(1, 1, "Life"));
        hasOtherMarkings = written.value().startsWith(HISTORY_TABLE + ",");
        String name = written.value().startsWith(HISTORY_TABLE)
                ? "LifeHistory"
                : written.value().equals(LIFE_TABLE) ? "Life" : written.value();
        String grid =
                boardWidth == 0 || name.contains(":") ? "" : (wraps ? ":T" : ":P") + boardWidth + "," + boardHeight;
        if ((hasTables && LineShapes.consistsOf(name, "0123456789,")) || !takesRule(written, name + grid)) {
            draft.warn(
                    written.line(),
                    written.column(),
                    "this rule is not understood, and is called " + OTHER_RULE + "; its text is kept as a comment");
            draft.addComment("MCell's rule was " + name);
            draft.setRule(new Text(written.line(), written.column(), OTHER_RULE + grid));
        }
    }

    private boolean takesRule(Text place, String text) {
        try {
            draft.setRule(new Text(place.line(), place.column(), text));
            return true;
        } catch (SyntaxError unknown) {
            return false;
        }
    }

    private void readRuns() throws IOException {
        for (int next = lines.peek(); next != Lines.END; next = lines.peek()) {
            if (Lines.isDigit(next) && prefix == 0) {
                count = lines.unsigned(count);
                continue;
            }
            if (next >= 'A' && next < 'A' + CellSink.STATE_LETTERS) {
                addRun(CellSink.STATE_LETTERS * prefix + next - 'A' + 1);
            } else if (prefix != 0 && next != ' ') {
                throw lines.expected("a letter from A to X after the prefix");
            } else if (next >= 'a' && next <= 'j') {
                prefix = next - 'a' + 1;
            } else if (next == '.') {
                draft.cells().run(0, takeCount());
            } else if (next == '$') {
                draft.cells().nextRow(takeCount());
            } else if (next != ' ') {
                throw lines.expected("'.', a letter from A to X, $ or a count");
            }
            lines.read();
        }
    }

    private long takeCount() {
        long length = count == 0 ? 1 : count;
        count = 0;
        prefix = 0;
        return length;
    }

    private void addRun(int written) throws SyntaxError {
        int state = !hasOtherMarkings
                ? written
                : switch (written) {
                    case 3 -> 5;
                    case 5 -> 3;
                    case 8 -> 4;
                    default -> written;
                };
        if (state >= draft.states()) {
            draft.warn(lines.line(), lines.column(), "took state " + state + " for 1, since the rule does not have it");
            state = 1;
        }
        CellSink cells = draft.cells();
        long first = cells.column();
        cells.run(state, takeCount());
        if (cells.column() <= 0 || cells.row() < 0) {
            throw lines.error("a cell within the 64-bit range", "one beyond it");
        }
        Bounds run = new Bounds(first, cells.row(), cells.column() - 1, cells.row());
        occupied = occupied == null ? run : Frames.around(occupied, run);
    }
}

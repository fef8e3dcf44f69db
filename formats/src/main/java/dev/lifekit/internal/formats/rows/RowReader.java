package dev.lifekit.internal.formats.rows;

import dev.lifekit.internal.formats.Marks;
import dev.lifekit.internal.formats.comments.FieldComments;
import dev.lifekit.internal.formats.comments.HashComments;
import dev.lifekit.internal.formats.read.BoardSpelling;
import dev.lifekit.internal.formats.read.Draft;
import dev.lifekit.internal.formats.read.LineShapes;
import dev.lifekit.internal.formats.read.Titles;
import dev.lifekit.internal.formats.text.Lines;
import dev.lifekit.internal.formats.text.SyntaxError;
import dev.lifekit.internal.formats.text.Text;
import dev.lifekit.internal.wording.Escapes;
import dev.lifekit.internal.wording.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Reads rows that have a character for each cell, for both plaintext and grids.
 *
 * <p>The hard part is spaces. A space may be indentation, a separator as in {@code . O .}, or a dead cell, and a wrong
 * guess would give other cells without a trace. So a row must have separators between all of its cells or between none,
 * and the first doubtful space is remembered until the end. If the file has a mark for dead cells, its spaces cannot be
 * dead cells too. If it has none, it is refused at that space. A board is spared this, since its rows must be equally
 * long.
 *
 * <p>The marks and the separator that a file uses are noted on the way, so that it can be rewritten in the same
 * spelling.
 */
final class RowReader {
    private final Lines lines;
    private final Draft draft;
    private final String alive;
    private final String dead;

    private long rows;
    private long firstRow;

    /** How many fences and tags came before the first row. A row with another count is in another block of code. */
    private long block;

    private int firstIndent;
    private int firstDead;
    private int firstAlive;
    private int otherDead;
    private int otherAlive;
    private boolean hasLiveCell;
    private boolean spellsDeadRows;
    private String firstSeparator = "";
    private boolean spellsMargins;

    /** The refusal to give if the file turns out to have no mark for dead cells. */
    private @Nullable SyntaxError firstSpace;

    private long unevenLine;

    /** The first words after a row. They are a signature if the file ends there, and damage if more rows follow. */
    private @Nullable Text trailingProse;

    /** The lines that were taken for words. Whether they could be rows is known only once the picture's characters are. */
    private final List<Text> titles = new ArrayList<>();

    /** The same for comments, whose mark may be a damaged cell. */
    private final List<Text> comments = new ArrayList<>();

    private final List<String> words = new ArrayList<>();

    /** The width of the last row, and whether any before it differed. */
    private long lastWidth;

    private boolean isRagged;

    RowReader(Lines lines, Draft draft, String alive, String dead) {
        this.lines = lines;
        this.draft = draft;
        this.alive = alive;
        this.dead = dead;
    }

    boolean isEmpty() {
        return rows == 0;
    }

    /** Whether some row has been nothing but dead cells. */
    boolean spellsDeadRows() {
        return spellsDeadRows;
    }

    /** Whether some row has ended in a dead cell. */
    boolean spellsMargins() {
        return spellsMargins;
    }

    /** How the rows of a board were spelt. A kind of cell that did not occur gets the mark that usually goes with the other. */
    BoardSpelling spelling(Optional<String> sizeSeparator, Optional<String> generationLine) {
        int deadMark = firstDead != 0 ? firstDead : firstAlive == '1' ? '0' : '.';
        int usualAlive = alive.codePointCount(0, alive.length()) == 1
                ? alive.codePointAt(0)
                : deadMark == '0' ? '1' : sizeSeparator.isPresent() ? '*' : '#';
        return new BoardSpelling(
                deadMark,
                firstAlive != 0 ? firstAlive : usualAlive,
                firstSeparator,
                sizeSeparator,
                generationLine,
                words);
    }

    /** Takes the line as a comment if it is words. */
    boolean skipProse() throws IOException {
        if (!LineShapes.isProse(lines.head())) {
            return false;
        }
        if (rows > 0) {
            draft.refuseNextTitle(lines.head());
        }
        Text text = lines.rest();
        trailingProse = rows > 0 && trailingProse == null ? text : trailingProse;
        titles.add(text);
        words.add(text.value());
        draft.addProse(text);
        return true;
    }

    /** Reads a line that starts with ! or #. */
    void readComment() throws IOException {
        if (rows > 0 && lines.peek() == '#') {
            draft.refuseNextTitle(lines.head());
        }
        Text line = lines.rest();
        if (!LineShapes.isComment(line.value())) {
            throw line.expected("a row of '.' and 'O'");
        }
        words.add(line.value());
        // Other comments show that the mark above the rows is meant as one, unless it is a cell's too.
        if (rows > 0 || words.size() == 1 || alive.contains("#") || line.value().startsWith("#N/A")) {
            comments.add(line);
        } else {
            comments.clear();
        }
        if (line.value().startsWith("!")) {
            FieldComments.readMarked(line, draft);
        } else {
            HashComments.read(line, draft);
        }
    }

    /** Reads the line as one row, or as several if they have been joined, and returns the width. */
    long readRow() throws IOException {
        if (trailingProse != null) {
            throw Titles.amongRows(trailingProse);
        }
        if (rows > 0 && lines.head().matches("[-=_~]{3,}+") && dead.indexOf(lines.peek()) < 0) {
            throw Titles.amongRows(lines.rest());
        }
        firstRow = rows == 0 ? lines.line() : firstRow;
        if (dead.equals(" ")) {
            rows++;
            draft.cells().run(0, lines.indent());
            firstDead = ' ';
            return readCells(false);
        }
        if (rows++ == 0) {
            firstIndent = lines.indent();
            block = lines.wrappers();
        } else if (lines.wrappers() != block) {
            throw lines.error("one pattern", "a second block of rows");
        } else if (lines.indent() != firstIndent && unevenLine == 0) {
            unevenLine = lines.line();
            noteSpace(1);
        }
        if (rows == 1 && isJoined(lines.head())) {

            long width = 0;
            while (lines.peek() != Lines.END) {
                width = readCells(false);
                lines.skipSpaces();
            }
            return width;
        }
        return readCells(true);
    }

    /**
     * Whether the only line of cells is several rows, as {@code .O. ..O OOO} is: equal groups, with a dead cell among
     * them.
     */
    private boolean isJoined(String line) {
        String[] groups = line.split(" +", -1);
        return groups.length > 1
                && draft.fileHead().data().size() == 1
                && groups[0].length() > 1
                && line.contains(dead.substring(0, 1))
                && Arrays.stream(groups)
                        .allMatch(group -> group.length() == groups[0].length() && !group.contains(","));
    }

    private long readCells(boolean maySeparate) throws IOException {
        long separators = 0;
        hasLiveCell = false;
        boolean hadMargins = spellsMargins;
        for (int next = lines.peek();
                next != Lines.END && (maySeparate || next != ' ' || dead.equals(" "));
                next = lines.peek()) {
            boolean isDead = dead.indexOf(next) >= 0;
            if (!isDead && alive.indexOf(next) < 0) {
                throw notACell(next);
            }
            lines.read();
            draft.cells().bits(isDead ? 0 : 1, 1);
            firstDead = firstDead == 0 && isDead ? next : firstDead;
            firstAlive = firstAlive == 0 && !isDead ? next : firstAlive;
            otherDead = isDead && next != firstDead ? next : otherDead;
            otherAlive = !isDead && next != firstAlive ? next : otherAlive;
            hasLiveCell |= !isDead;
            long column = lines.column();
            // If a row has separators, as many have been passed as cells, up to its last cell.
            boolean separated = maySeparate && skipSeparator();
            if (lines.peek() == Lines.END) {
                spellsMargins |= isDead;
            } else if (separated ? ++separators != draft.cells().column() : separators > 0) {
                throw new SyntaxError(
                        lines.line(),
                        column,
                        "a separator between all cells of a row or between none",
                        "one between some");
            }
        }
        long width = draft.cells().column();
        // A last row may be short, but not in a file that has spelt out the dead ends of all the others.
        if (lines.isUnfinished()
                && lines.peek() == Lines.END
                && width < lastWidth
                && !isRagged
                && hadMargins
                && !draft.isBoard()) {
            throw lines.error(
                    Words.count(lastWidth, "cell") + " in the row, as in the others",
                    "the end of the file: the pattern is cut off");
        }
        isRagged |= lastWidth != 0 && width != lastWidth;
        lastWidth = width;
        spellsDeadRows |= !hasLiveCell && width > 1;
        draft.endRows(1);
        return width;
    }

    private SyntaxError notACell(int found) throws IOException {
        String deadMark = Character.toString(firstDead == 0 ? dead.codePointAt(0) : firstDead);
        SyntaxError error = lines.expected("'" + Character.toString(dead.codePointAt(0)) + "' or '"
                + Character.toString(alive.codePointAt(0)) + "'");
        return firstAlive != 0 || firstDead == 0 || Character.isISOControl(found)
                ? error
                : new SyntaxError(
                        error.line,
                        error.column,
                        error.getMessage() + "; if that is a live cell, say --cells "
                                + Escapes.shell(new Marks(deadMark, Character.toString(found)).typed()));
    }

    private boolean skipSeparator() throws IOException {
        long column = lines.column();
        boolean spaced = lines.skipSpaces() > 0;
        if (lines.peek() == ',' || lines.peek() == ';') {
            int mark = lines.read();
            boolean spaceFollows = lines.skipSpaces() > 0;
            if (firstSeparator.isEmpty()) {
                firstSeparator = Character.toString(mark) + (spaceFollows ? " " : "");
            }
            return true;
        }
        if (spaced && lines.peek() != Lines.END) {
            firstSeparator = firstSeparator.isEmpty() ? " " : firstSeparator;
            noteSpace(column);
        }
        return spaced;
    }

    private void noteSpace(long column) {
        if (firstSpace == null) {
            firstSpace = new SyntaxError(lines.line(), column, "'" + dead.charAt(0) + "' for a dead cell", "a space");
        }
    }

    void finish() throws IOException {
        if (rows == 0) {
            throw lines.expected("a row of cells");
        }
        refuseWordsThatCouldBeRows();
        if (otherDead != 0) {
            throw draft.fileHead()
                    .error(
                            "one mark for a dead cell",
                            "'" + Character.toString(firstDead) + "' and '" + Character.toString(otherDead)
                                    + "'; name the dead and the live one with --cells");
        }
        if (firstDead == 0 && otherAlive != 0) {
            throw draft.fileHead()
                    .error(
                            "a picture with a dead cell such as '.'",
                            "'" + Character.toString(firstAlive) + "' and '" + Character.toString(otherAlive)
                                    + "', either of which could be the live one; say which with --cells");
        }
        if (firstSpace != null && firstDead == 0 && !draft.isBoard()) {
            throw firstSpace;
        }
        if (unevenLine != 0 && isRagged) {
            throw new SyntaxError(
                    unevenLine,
                    1,
                    "rows that are indented alike, or are equally long",
                    "spaces that may be dead cells");
        }
    }

    private void refuseWordsThatCouldBeRows() throws SyntaxError {
        String deadMark = firstDead == 0 ? "" : Character.toString(firstDead);
        String liveMark = firstAlive == 0 ? "" : Character.toString(firstAlive);
        long width = isRagged || dead.equals(" ") || !(draft.isBoard() || spellsMargins) ? 0 : lastWidth;
        for (Text title : titles) {
            // Some programs draw each live cell with a letter of its own.
            boolean isRowOfLetters = !isRagged
                    && firstAlive != '1'
                    && title.value().length() == lastWidth
                    && title.value().matches("[a-z]++|[A-Z]++");
            if (isRowOfLetters || Titles.couldBeRow(Lines.plain(title.value()), deadMark, liveMark, width)) {
                throw Titles.doubt(title);
            }
        }
        for (Text comment : comments) {
            String rest = Lines.plain(comment.value()).substring(1);
            boolean startsWithCell = (liveMark.isEmpty() ? alive.contains("#") : liveMark.equals("#"))
                    && comment.value().startsWith("#");
            boolean isRow = startsWithCell
                    ? Titles.couldBeHashRow(Lines.plain(comment.value()), deadMark, width)
                            || (comment.line() > firstRow && !comment.value().startsWith("#C "))
                    : Titles.startsWithErrorValue(comment.value())
                            || (LineShapes.consistsOf(rest, deadMark.strip() + liveMark + firstSeparator)
                                    && !rest.isBlank());
            if (isRow) {
                throw Titles.doubt(comment);
            }
        }
        if (trailingProse != null) {
            Titles.requireCaption(trailingProse);
        }
    }
}

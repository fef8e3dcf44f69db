package dev.lifekit.internal.formats.life;

import dev.lifekit.Rule;
import dev.lifekit.internal.formats.Frames;
import dev.lifekit.internal.formats.PairOrder;
import dev.lifekit.internal.formats.comments.FieldComments;
import dev.lifekit.internal.formats.comments.HashComments;
import dev.lifekit.internal.formats.read.Draft;
import dev.lifekit.internal.formats.read.LineShapes;
import dev.lifekit.internal.formats.read.Titles;
import dev.lifekit.internal.formats.table.PairList;
import dev.lifekit.internal.formats.text.Lines;
import dev.lifekit.internal.formats.text.SyntaxError;
import dev.lifekit.internal.formats.text.Text;
import dev.lifekit.internal.wording.Escapes;
import java.io.IOException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads Life 1.05, Life 1.06 and XLife, which are one family. Their headers are often wrong or missing, so each line is
 * taken for what it looks like: a {@code #} line, a pair of coordinates, a row of a picture, or words before the cells.
 *
 * <p>Every cell is placed relative to an origin, which starts at (0,0). {@code #P x y} moves the origin for a picture,
 * {@code #R x y} moves it for coordinates, and {@code #A} puts it back. The rows of a picture count down from the
 * origin.
 *
 * <p>If a file's lines have been joined into one, its cells may hide at the end of a comment. Such a file is refused,
 * since it would otherwise pass for an empty pattern.
 */
final class LifeFileReader {

    /** Finds a pair of coordinates, or a row of dots and stars, at the end of a line. */
    private static final Pattern JOINED_CELLS = Pattern.compile(" (?:-?\\d+ +-?\\d+|\\.*\\*[.*]*)$");

    /** After the header, a pair of coordinates is a cell even if words follow it. */
    private static final Pattern LEADING_PAIR = Pattern.compile("-?\\d++ ++-?\\d++ ");

    private final Lines lines;
    private final Draft draft;
    private final CoordinateReader pairs;
    private final PairList list;
    private long originX;
    private long originY;
    private long row;
    private boolean seenCells;
    private boolean hasPairs;
    private boolean seenHeader;
    private boolean seenOrigin;

    /** Whether the line before was a comment, so that words may be its wrapped end. */
    private boolean afterComment;

    /** The indentation of the row before, or -1 at the start of a picture. */
    private int indent = -1;

    /** XLife's first {@code #B} line. It is refused only at the end, so that an include is reported in preference. */
    private @Nullable Text namedBlock;

    /** The last line that starts with #, if it ends in what look like cells. */
    private long joinedLine;

    LifeFileReader(Lines lines, Draft draft) {
        this.lines = lines;
        this.draft = draft;
        pairs = new CoordinateReader(lines);
        list = new PairList(draft);
    }

    void read() throws IOException {
        while (lines.next()) {
            int first = lines.peek();
            if (first == Lines.END) {
                continue;
            }
            if (seenCells && isBareList() && (first == '#' || Character.isLetter(first))) {
                draft.refuseNextTitle(lines.head());
            }
            if (!seenCells && LineShapes.labelBeforePairs(lines.head()) > 0) {
                lines.skip(LineShapes.labelBeforePairs(lines.head()));
                draft.noteUnread("the name before its pairs");
                readLineOfPairs();
            } else if (first == '#') {
                readHashLine();
            } else if (!seenCells && (LineShapes.isProse(lines.head()) || isHeader(lines.head()))) {
                readTitle();
            } else if (isBareList() && list.isOpen() && PairList.isNumbers(lines.head())) {
                list.addNumbers(lines.rest());
            } else if (Lines.isDigit(first) || "-+([{\"".indexOf(first) >= 0) {
                readLineOfPairs();
            } else {
                readPictureRow();
            }
        }
        if (isBareList() && hasPairs) {
            list.finish();
        }
        if (namedBlock != null) {
            throw new SyntaxError(
                    namedBlock.line(),
                    1,
                    "one pattern",
                    "an XLife library of named blocks (#B), which is not supported");
        }
        if (!seenCells && joinedLine != 0) {
            throw new SyntaxError(joinedLine, 1, "cells on lines of their own", "lines joined into one");
        }
        if (!seenCells && !seenHeader) {
            throw lines.expected("cells");
        }
    }

    private static boolean isHeader(String line) {
        return PairOrder.namedIn(line).isPresent() || line.matches("[a-nq-w] [a-nq-w]");
    }

    /** After a header, the only words without a mark are the wrapped end of a comment. */
    private void readTitle() throws IOException {
        String head = lines.head();
        Text title = lines.rest();
        boolean isWrapped = afterComment && head.contains(" ");
        if (Titles.couldBePair(head)
                || Titles.couldBeRow(head, ".", "*", 0)
                || (!isBareList() && !isWrapped && !isHeader(head))) {
            throw Titles.doubt(title);
        }
        draft.addProse(title);
    }

    private void readHashLine() throws IOException {
        String head = lines.head();
        if (head.startsWith("#N/A") || (head.matches("#[.*]++") && (seenCells || seenOrigin))) {
            throw Titles.doubt(lines.rest());
        }
        afterComment = head.matches("#(?:[DCON] ?| )\\S.*");
        joinedLine = JOINED_CELLS.matcher(head).find() && !head.startsWith("#P") ? lines.line() : 0;
        if (LineShapes.isLifeHeader(head)) {
            readHeader(head);
            return;
        }
        Text line = lines.rest();
        Text body = HashComments.body(line);
        boolean bare = body.value().isBlank();
        // XLife's commands have a space after the letter, so "#BEACON" is only a comment.
        boolean word = line.value().length() > 2 && head.length() > 2 && head.charAt(2) != ' ';
        switch (HashComments.tag(line.value())) {
            case 'I' -> {
                if (!word) {
                    throw new SyntaxError(
                            line.line(),
                            line.column(),
                            "cells",
                            "an XLife include (#I) of " + Escapes.quote(body.value()) + ", which is not supported");
                }
            }
            case 'B' -> namedBlock = namedBlock == null && !word && !seenHeader ? line : namedBlock;
            case 'P' -> moveTo(bare ? Frames.Corner.ORIGIN : HashComments.point(body), body);
            case 'A' -> {
                if (bare) {
                    moveTo(Frames.Corner.ORIGIN, body);
                }
            }
            default -> {}
        }
        readWords(line, body, bare);
    }

    /**
     * Reads what else a {@code #} line says. A bare {@code #N} means Life, and XLife names a rule with {@code #U} and
     * ends with {@code #E}.
     */
    private void readWords(Text line, Text body, boolean bare) throws SyntaxError {
        char tag = HashComments.tag(line.value());
        if (tag == 'R' && (bare || HashComments.isPoint(body))) {
            moveTo(bare ? Frames.Corner.ORIGIN : HashComments.point(body), body);
        } else if (tag == 'N' && bare) {
            draft.setRuleIfNone();
        } else if (tag == 'U' && !bare && !body.value().strip().contains(" ")) {
            draft.setRule(body);
        } else if (tag == 'D' || tag == 'C') {
            FieldComments.read(body, draft);
        } else if (tag != 'P' && !(bare && (tag == 'A' || tag == 'E'))) {
            HashComments.read(line, draft);
        }
    }

    /** The coordinates follow on the same line if the file's lines have been joined. */
    private void readHeader(String head) throws IOException {
        if (seenCells) {
            throw draft.secondPattern();
        }
        seenHeader = true;
        lines.skip(head.length() - head.replaceFirst("(?i)#life *1\\.0\\S*", "").length());
        lines.skipSpaces();
        if (lines.peek() == '#') {
            throw lines.error("a line break after the header", "lines joined into one");
        }
        while (lines.peek() != Lines.END
                && (seenCells || LEADING_PAIR.matcher(lines.head()).lookingAt() || !LineShapes.isProse(lines.head()))) {
            take(pairs.read(), false);
        }
    }

    private void moveTo(Frames.Corner corner, Text where) throws SyntaxError {
        if (corner.x().bitLength() >= Long.SIZE || corner.y().bitLength() >= Long.SIZE) {
            throw where.expected("a position within the 64-bit range");
        }
        list.release();
        seenOrigin = true;
        originX = corner.x().longValue();
        originY = corner.y().longValue();
        row = 0;
        indent = -1;
        draft.setPosition(Frames.Corner.ORIGIN);
    }

    /** Whether nothing has shown this to be a true Life or XLife file, in which every pair is a cell. */
    private boolean isBareList() {
        return !seenHeader && !seenOrigin;
    }

    private void readLineOfPairs() throws IOException {
        boolean isBracketed = "([{".indexOf(lines.peek()) >= 0;
        boolean isRunOn = CoordinateReader.isRunOn(lines.peek() == '(' || seenCells ? "" : lines.head());
        CoordinateReader.Pair pair = pairs.read();
        boolean isAlone = lines.peek() == Lines.END;
        if (!isAlone
                && !(isBracketed
                        ? lines.peek() == '('
                        : pairs.endedGroup() || (isBareList() && draft.options().order() != null))) {
            throw isRunOn && isBareList()
                    ? lines.error(
                            "one pair on a line",
                            "more numbers; if they are all pairs, say --order x,y or --order row,col")
                    : lines.expected("the end of the line after two coordinates");
        }
        take(pair, isAlone && !isBracketed);
        while (lines.peek() != Lines.END) {
            take(pairs.read(), false);
        }
    }

    private void take(CoordinateReader.Pair pair, boolean mayBeSize) throws SyntaxError {
        draft.setPosition(Frames.Corner.ORIGIN);
        seenCells = true;
        hasPairs = true;
        if (isBareList()) {
            list.add(pair.first(), pair.second(), lines.line(), mayBeSize);
        } else {
            add(pair.first(), pair.second());
        }
    }

    private void readPictureRow() throws IOException {
        if (indent >= 0 && lines.indent() != indent) {
            throw new SyntaxError(
                    lines.line(), 1, "a row that is indented as the one before", "spaces that may be dead cells");
        }
        indent = lines.indent();
        long x = 0;
        for (int cell = lines.peek(); ".*OoXx".indexOf(cell) >= 0; cell = lines.peek()) {
            if (cell != '.') {
                add(x, row);
            }
            lines.read();
            x++;
        }
        lines.skipSpaces();
        if (lines.peek() != Lines.END) {
            throw lines.expected(
                    x == 0 ? "two coordinates, or a row of '.' and '*'" : "an unbroken row of '.' and '*'");
        }
        seenCells = true;
        row++;
    }

    private void add(long x, long y) throws SyntaxError {
        try {
            draft.cells().cell(Math.addExact(originX, x), Math.addExact(originY, y), 1);
            seenCells = true;
        } catch (ArithmeticException e) {
            throw lines.error("a cell within the 64-bit range", "one beyond it");
        }
    }

    /** The rule as these formats spell it: survival first, if it is only counts. */
    static String ruleLine(Rule rule) {
        return "#R " + rule.toString().replaceFirst("^B(\\d*)/S(\\d*)(?=$|:)", "$2/$1");
    }
}

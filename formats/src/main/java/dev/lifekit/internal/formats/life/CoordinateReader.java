package dev.lifekit.internal.formats.life;

import dev.lifekit.internal.formats.read.LineShapes;
import dev.lifekit.internal.formats.table.PairList;
import dev.lifekit.internal.formats.text.Lines;
import dev.lifekit.internal.formats.text.SyntaxError;
import dev.lifekit.internal.formats.text.Text;
import java.io.IOException;
import java.util.regex.Pattern;

/**
 * Reads pairs of numbers, such as {@code 3 -4}, {@code 3,-4} or {@code (3, -4)}.
 *
 * <p>A line may hold several if its punctuation shows where each ends, as in {@code (1, 0) (2, 0)} or {@code 1,0 2,0}.
 * Numbers that are evenly spaced could be anything, and are taken for pairs only if the user gives their order.
 */
public final class CoordinateReader {
    private static final String NUMBER = "[-+]?\\d++";

    /** Matches the start of pairs in parentheses, perhaps in a list or a set as Python prints it. */
    private static final Pattern BRACKETED = Pattern.compile(
            "[\\[{]? *+\\( *+" + NUMBER + LineShapes.SEPARATOR + NUMBER + " *+\\)(?:[ ,;]*+(?:[(\\]}]|$))");

    /** Matches the start of two pairs that are parted in another way than their numbers are. */
    private static final Pattern PUNCTUATED = Pattern.compile(NUMBER + ", *+" + NUMBER + "(?: *+; *+| ++)" + NUMBER
            + ",|" + NUMBER + " ++" + NUMBER + " *+[,;] *+" + NUMBER + " ++" + NUMBER);

    private static final int LONGEST_FLOAT = 64;

    record Pair(long first, long second) {}

    private final Lines lines;
    private boolean endedGroup;

    CoordinateReader(Lines lines) {
        this.lines = lines;
    }

    /** Whether the line's punctuation groups its numbers in pairs. */
    public static boolean isGrouped(String line) {
        return LineShapes.labelBeforePairs(line) > 0
                || BRACKETED.matcher(line).lookingAt()
                || PUNCTUATED.matcher(line).lookingAt();
    }

    /** Whether the line is three or more pairs with nothing to show where each ends. */
    public static boolean isRunOn(String line) {
        return line.matches("(?:-?\\d++[ ,;]++-?\\d++(?:[ ,;]++|$)){3,}+") && !LineShapes.consistsOf(line, "01 ,;");
    }

    /** Reads one pair and the punctuation round it. */
    Pair read() throws IOException {
        skip("[{");
        skip("(");
        long first = readCoordinate("an x coordinate");
        long column = lines.column();
        int inside = skip(",;");
        if (lines.column() == column && lines.peek() != Lines.END) {
            throw lines.expected("a space or a comma after the x coordinate");
        }
        long second = readCoordinate("a y coordinate");
        long end = lines.column();
        skip(")");
        int after = skip(",;");
        endedGroup = after != inside && lines.column() > end;
        skip("]}");
        return new Pair(first, second);
    }

    /** Whether the last pair was parted from what follows in another way than its own numbers were. */
    boolean endedGroup() {
        return endedGroup;
    }

    /** Passes spaces and at most one of the marks. Returns that mark, or else a space. */
    private int skip(String marks) throws IOException {
        lines.skipSpaces();
        if (marks.indexOf(lines.peek()) < 0) {
            return ' ';
        }
        int mark = lines.read();
        lines.skipSpaces();
        return mark;
    }

    /** A spreadsheet may have put it in quotes. */
    private long readCoordinate(String what) throws IOException {
        skipQuote();
        long coordinate = readNumber(what);
        skipQuote();
        return coordinate;
    }

    private void skipQuote() throws IOException {
        if (lines.peek() == '"') {
            lines.read();
        }
    }

    private long readNumber(String what) throws IOException {
        long column = lines.column();
        boolean negative = lines.peek() == '-';
        if (negative || lines.peek() == '+') {
            lines.read();
        }
        if (!Lines.isDigit(lines.peek())) {
            throw lines.expected(what);
        }
        long size = lines.unsigned(0);
        if (".eE".indexOf(lines.peek()) >= 0) {
            return readFloat(new StringBuilder(negative ? "-" : "").append(Long.toUnsignedString(size)), column);
        }
        // The size is unsigned, so it is negative from 2^63 on. Of those, only -2^63 is a coordinate.
        if (size < 0 && !(negative && size == Long.MIN_VALUE)) {
            throw new SyntaxError(
                    lines.line(),
                    column,
                    "a coordinate that fits 64 bits",
                    (negative ? "-" : "") + Long.toUnsignedString(size));
        }
        return negative ? -size : size;
    }

    /** NumPy and pandas write whole numbers as floats. */
    private long readFloat(StringBuilder digits, long column) throws IOException {
        while (digits.length() < LONGEST_FLOAT && (Lines.isDigit(lines.peek()) || ".eE+-".indexOf(lines.peek()) >= 0)) {
            digits.append((char) lines.read());
        }
        return PairList.whole(new Text(lines.line(), column, digits.toString()));
    }
}

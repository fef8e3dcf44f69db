package dev.lifekit.internal.testing.program;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a program prints just above a board to state its size: the header that it was sent, or two numbers.
 *
 * @param firstLine where it starts, since it may take several lines
 * @param fits whether it is true of the board
 */
record SizeLine(String text, int firstLine, boolean fits) {
    private static final String ROWS = "{rows}";
    private static final String COLUMNS = "{columns}";

    /** With no zero in front, so that few rows of 0 and 1 read as one. */
    private static final String NUMBER = "(0|[1-9]\\d*+)";

    private static final Pattern PAIR =
            Pattern.compile("(?i)(?:.*\\b(?:size|dimensions|board|grid) *+[:=]? *+|rows *+[:=] *+)?" + NUMBER
                    + "(?:(?: ++(?:rows?|col(?:umn)?s?))?[\\s,]++(?:(?:and|of|by|x) ++|col(?:umn)?s *+[:=] *+)?| *+x *+)"
                    + NUMBER + "(?: ++(?:rows?|col(?:umn)?s?))?[:.]?");

    /** Matches words that say that the numbers below them are something else. */
    private static final Pattern OTHER_NUMBERS = Pattern.compile("(?i).*(?:generation|population|step|alive).*: *+");

    /** Blank lines above the board do not count. Two numbers may come in either order, unless they copy the header. */
    static Optional<SizeLine> above(List<String> output, int topRow, int rows, int columns, String header) {
        int end = topRow;
        while (end > 0 && output.get(end - 1).isBlank()) {
            end--;
        }
        boolean headerHasSize = header.contains(ROWS) || header.contains(COLUMNS);
        for (int start = end - 1;
                start >= Math.max(end - Math.max(header.lines().count(), 2), 0);
                start--) {
            String text = String.join("\n", output.subList(start, end)).strip();
            if (headerHasSize && text.matches(filledIn(header, NUMBER, NUMBER))) {
                return Optional.of(new SizeLine(text, start, text.matches(filledIn(header, "" + rows, "" + columns))));
            }
            Matcher pair = PAIR.matcher(text);
            if (pair.matches()
                    && !(start > 0
                            && text.matches("[\\d\\s,]++")
                            && OTHER_NUMBERS.matcher(output.get(start - 1)).matches()
                            && !output.get(start - 1).matches(".*\\d.*"))) {
                String numbers = pair.group(1) + " " + pair.group(2);
                boolean fits = numbers.equals(rows + " " + columns) || numbers.equals(columns + " " + rows);
                return Optional.of(new SizeLine(text, start, fits));
            }
        }
        return Optional.empty();
    }

    /** The header as a regular expression. Each placeholder ends the quotation, and starts it again. */
    private static String filledIn(String header, String rows, String columns) {
        return Pattern.quote(header.strip())
                .replace(ROWS, "\\E" + rows + "\\Q")
                .replace(COLUMNS, "\\E" + columns + "\\Q")
                .replace(Dialect.GENERATIONS, "\\E" + NUMBER + "\\Q");
    }
}

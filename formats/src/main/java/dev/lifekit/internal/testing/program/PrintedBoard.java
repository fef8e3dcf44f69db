package dev.lifekit.internal.testing.program;

import dev.lifekit.internal.formats.Marks;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The last board of a given size in some lines, in one pair of characters.
 *
 * @param rows more than were asked for if the program printed a board with too many
 * @param lastLine where it ends
 * @param wrongSize the size line above it, if there is one that does not fit
 */
record PrintedBoard(List<boolean[]> rows, int lastLine, Optional<SizeLine> wrongSize) {
    /** A row that is no wider than this could be a size line or a count, such as {@code 1 1} or {@code 100}. */
    private static final int WIDEST_NUMBER = 4;

    /** The numbers that may stand over the one or two columns of a board. More could not be taken for a row. */
    private static final Pattern COLUMN_NUMBERS = Pattern.compile(" ++(?:0|1|0 ++1|1 ++2) *+");

    /** The most lines above a board that look like its rows, and are not. */
    private static final int MAX_HEADINGS = 2;

    /**
     * What to look for. Only the top row may follow a prompt, and only if that is allowed.
     *
     * @param input the board that was sent, which has the wanted size
     */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record Wanted(boolean[][] input, long generations, Marks marks, Dialect dialect, boolean allowsPrompt) {
        int height() {
            return input.length;
        }

        int width() {
            return input[0].length;
        }
    }

    private record Line(int number, PrintedRow row, boolean isBlank) {}

    boolean[][] cells() {
        return rows.toArray(new boolean[0][]);
    }

    /** Works up from the end, a block of adjacent rows at a time. Blank or ruled lines may lie between a board's blocks. */
    static Optional<PrintedBoard> lastIn(List<String> text, Wanted wanted) {
        List<Line> found = new ArrayList<>();
        for (int number = text.size() - 1; number >= 0; number--) {
            List<Line> block = blockEndingAt(text, number, wanted);
            if (block.isEmpty()) {
                if (text.get(number)
                        .chars()
                        .anyMatch(c -> Character.isLetterOrDigit(c) || (c != ' ' && wanted.marks.includes((char) c)))) {
                    found.clear();
                }
                continue;
            }
            number = block.get(0).number;
            found.addAll(0, withoutTrimmings(block, wanted));
            boolean endsAtPrompt = block.get(0).row.followsPrompt();
            if (endsAtPrompt && !wanted.allowsPrompt) {
                found.remove(block.get(0));
            }
            if (found.size() >= wanted.height()) {
                return Optional.of(of(text, found, wanted));
            }
            if (endsAtPrompt) {
                found.clear();
            }
        }
        return Optional.empty();
    }

    /** Works down from the start, and stops at the wanted number of boards. Words put an end to a board that is not whole. */
    static List<boolean[][]> firstIn(List<String> text, Wanted wanted) {
        List<boolean[][]> boards = new ArrayList<>();
        List<Line> block = new ArrayList<>();
        List<boolean[]> rows = new ArrayList<>();
        for (int number = 0; number <= text.size() && boards.size() < wanted.generations; number++) {
            String line = number < text.size() ? text.get(number) : "";
            PrintedRow row = number < text.size()
                    ? PrintedRow.in(line, wanted.width(), wanted.marks, wanted.dialect.separator())
                    : null;
            if (row == null || row.followsPrompt()) {
                withoutTrimmings(block, wanted).forEach(each -> rows.add(each.row.cells()));
                block.clear();
                for (;
                        rows.size() >= wanted.height();
                        rows.subList(0, wanted.height()).clear()) {
                    boards.add(rows.subList(0, wanted.height()).toArray(new boolean[0][]));
                }
                if (line.chars().anyMatch(Character::isLetterOrDigit)) {
                    rows.clear();
                }
            }
            if (row != null && (wanted.allowsPrompt || !row.followsPrompt())) {
                block.add(new Line(number, row, line.isBlank()));
            }
        }
        return boards;
    }

    private static List<Line> blockEndingAt(List<String> text, int last, Wanted wanted) {
        Deque<Line> block = new ArrayDeque<>();
        for (int number = last;
                number >= 0 && (block.isEmpty() || !block.getFirst().row.followsPrompt());
                number--) {
            PrintedRow row = PrintedRow.in(text.get(number), wanted.width(), wanted.marks, wanted.dialect.separator());
            if (row == null) {
                break;
            }
            block.push(new Line(number, row, text.get(number).isBlank()));
        }
        return List.copyOf(block);
    }

    /** Blank lines where a dead cell is a space, and banners where a live one is a star, are rows only if the count needs them. */
    private static List<Line> withoutTrimmings(List<Line> block, Wanted wanted) {
        Deque<Line> rest = new ArrayDeque<>(block);
        while (hasSurplus(rest.size(), wanted) && (rest.getLast().isBlank || rest.getFirst().isBlank)) {
            rest.remove(rest.getLast().isBlank ? rest.getLast() : rest.getFirst());
        }
        List<Line> plain =
                rest.stream().filter(line -> !couldBeBanner(line, wanted)).toList();
        return hasSurplus(rest.size(), wanted) && !plain.isEmpty() && plain.size() % wanted.height() == 0
                ? plain
                : List.copyOf(rest);
    }

    private static boolean hasSurplus(int rows, Wanted wanted) {
        return rows > wanted.height() && (wanted.height() == 1 || rows % wanted.height() != 0);
    }

    private static boolean couldBeBanner(Line line, Wanted wanted) {
        return wanted.width() > WIDEST_NUMBER
                && !Character.isLetterOrDigit(wanted.marks.alive().charAt(0))
                && IntStream.range(0, wanted.width()).allMatch(x -> line.row.cells()[x]);
    }

    /** Rows to spare are earlier boards, or headings that look like rows. If they are neither, they belong to the answer. */
    private static PrintedBoard of(List<String> text, List<Line> lines, Wanted wanted) {
        List<boolean[]> rows = lines.stream().map(line -> line.row.cells()).toList();
        int lastLine = lines.get(lines.size() - 1).number;
        for (int top = 0; top <= Math.min(MAX_HEADINGS, lines.size() - wanted.height()); top++) {
            Optional<SizeLine> size = SizeLine.above(
                    text, lines.get(top).number, wanted.height(), wanted.width(), wanted.dialect.header());
            int sizeStart = size.filter(SizeLine::fits).map(SizeLine::firstLine).orElse(lastLine);
            boolean areHeadings = lines.subList(0, top).stream()
                    .allMatch(line -> line.number >= sizeStart || isHeading(text.get(line.number), line, wanted));
            if (areHeadings && areBoards(rows.subList(top, rows.size()), wanted)) {
                return new PrintedBoard(
                        rows.subList(rows.size() - wanted.height(), rows.size()),
                        lastLine,
                        size.filter(stated -> !stated.fits() && !couldBeCells(text.get(stated.firstLine()), wanted)));
            }
        }
        return new PrintedBoard(rows, lastLine, Optional.empty());
    }

    /** Such as "Generation 1" above a board of one column. */
    private static boolean isHeading(String text, Line line, Wanted wanted) {
        return wanted.width() <= WIDEST_NUMBER
                && (line.row.followsPrompt() || COLUMN_NUMBERS.matcher(text).matches());
    }

    /** Whether some rows are the answer, after no more than the input and the generations in between. */
    private static boolean areBoards(List<boolean[]> rows, Wanted wanted) {
        boolean startsWithInput =
                Arrays.deepEquals(rows.subList(0, wanted.height()).toArray(), wanted.input);
        return rows.size() % wanted.height() == 0
                && rows.size() / wanted.height() - (startsWithInput ? 1 : 0) <= Math.max(wanted.generations, 1);
    }

    /** Whether a line is the end of an earlier board in digits, or the numbers of the columns. */
    private static boolean couldBeCells(String line, Wanted wanted) {
        return COLUMN_NUMBERS.matcher(line).matches()
                || line.strip().matches("[01]{N}|(?:[01]\\b *+){N}".replace("N", "" + wanted.width()));
    }
}

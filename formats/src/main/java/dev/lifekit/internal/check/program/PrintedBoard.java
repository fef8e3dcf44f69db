package dev.lifekit.internal.check.program;

import dev.lifekit.internal.io.Marks;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The last board of a given size in some lines, in one pair of characters.
 *
 * @param rows more than were asked for if the program printed a board with too many
 * @param lastLine where it ends
 */
record PrintedBoard(List<boolean[]> rows, int lastLine) {
    /** A row that is no wider than this could be a size line or a count, such as {@code 1 1} or {@code 100}. */
    private static final int WIDEST_NUMBER = 4;

    /** What to look for. Only the top row may follow a prompt, and only if that is allowed. */
    record Wanted(int height, int width, Marks marks, String separator, boolean allowsPrompt) {}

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
            if (found.size() >= wanted.height) {
                return Optional.of(of(found, wanted));
            }
            if (endsAtPrompt) {
                found.clear();
            }
        }
        return Optional.empty();
    }

    private static List<Line> blockEndingAt(List<String> text, int last, Wanted wanted) {
        Deque<Line> block = new ArrayDeque<>();
        for (int number = last;
                number >= 0 && (block.isEmpty() || !block.getFirst().row.followsPrompt());
                number--) {
            PrintedRow row = PrintedRow.in(text.get(number), wanted.width, wanted.marks, wanted.separator);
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
        return hasSurplus(rest.size(), wanted) && !plain.isEmpty() && plain.size() % wanted.height == 0
                ? plain
                : List.copyOf(rest);
    }

    private static boolean hasSurplus(int rows, Wanted wanted) {
        return rows > wanted.height && (wanted.height == 1 || rows % wanted.height != 0);
    }

    private static boolean couldBeBanner(Line line, Wanted wanted) {
        return wanted.width > WIDEST_NUMBER
                && !Character.isLetterOrDigit(wanted.marks.alive().charAt(0))
                && IntStream.range(0, wanted.width).allMatch(x -> line.row.cells()[x]);
    }

    /** Rows to spare are earlier boards or a size line. If they can be neither, they belong to the answer. */
    private static PrintedBoard of(List<Line> lines, Wanted wanted) {
        boolean isTooTall = lines.size() % wanted.height != 0 && wanted.width > WIDEST_NUMBER;
        return new PrintedBoard(
                lines.stream()
                        .skip(isTooTall ? 0 : lines.size() - wanted.height)
                        .map(line -> line.row.cells())
                        .toList(),
                lines.get(lines.size() - 1).number);
    }
}

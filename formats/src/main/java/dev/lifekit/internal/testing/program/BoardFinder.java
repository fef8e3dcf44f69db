package dev.lifekit.internal.testing.program;

import dev.lifekit.Cells;
import dev.lifekit.Edges;
import dev.lifekit.LifePattern;
import dev.lifekit.internal.formats.Marks;
import dev.lifekit.internal.limits.Refusal;
import dev.lifekit.internal.testing.Sample;
import dev.lifekit.internal.wording.Escapes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds a board among the prompts, banners, size lines and earlier boards that a program prints.
 *
 * <p>The answer is the last board of the right size. Rows in the characters that were sent are trusted most. Weaker
 * evidence, such as a row of stars that may be a banner or a lone digit after some words, counts only if there is nothing
 * better, or if the better board is just the input printed back and the weaker one comes after it.
 */
public final class BoardFinder {
    private static final Pattern COLOUR_CODE = Pattern.compile("\033\\[[0-9;?]*+[A-Za-z]");
    private static final Pattern CLEAR_PROMPT = Pattern.compile("^.*[:?>] ");
    private static final Pattern BETWEEN_LISTS = Pattern.compile("]\\s*+,?\\s*+\\[");

    /** One row that is narrower than this could be a number at the end of any sentence. */
    private static final int TELLING_WIDTH = 4;

    /** Other spellings of a board: numbers before the rows, booleans, and NumPy's floats. */
    private static final Pattern ROW_NUMBER = Pattern.compile("^ *+\\d++ *+[:|)] ?");

    private static final Pattern ONE = Pattern.compile("(?i)\\b(?:true\\b|1\\.0*+(?!\\d))");
    private static final Pattern ZERO = Pattern.compile("(?i)\\b(?:false\\b|0\\.0*+(?!\\d))");

    /** Finds the last board of the wanted size. */
    private interface Search {
        Optional<PrintedBoard> in(List<String> text, Marks marks, boolean allowsPrompt);
    }

    private final List<String> lines;
    private final Dialect dialect;
    private final String separator;

    /** The characters that were sent, and then the other common ones. */
    private final List<Marks> alphabets;

    /** A list of lists that is printed on one line is given a line for each row. */
    BoardFinder(String output, Dialect dialect) {
        lines = BETWEEN_LISTS
                .matcher(COLOUR_CODE.matcher(output).replaceAll(""))
                .replaceAll("\n")
                .lines()
                .toList();
        this.dialect = dialect;
        separator = dialect.separator();
        alphabets = Stream.concat(Stream.of(dialect.marksInUse()), Marks.COMMON.stream())
                .distinct()
                .toList();
    }

    /** The board of a frame's size in some text, or on the plane a board of any size. */
    public static Sample find(String text, Dialect dialect, Sample frame) {
        BoardFinder finder = new BoardFinder(text, dialect);
        Optional<boolean[][]> ofSize = frame.isPlane()
                ? Optional.empty()
                : finder.answerTo(new boolean[frame.height()][frame.width()], 1).map(PrintedBoard::cells);
        return Sample.of(LifePattern.of(
                ofSize.or(finder::anyBoard)
                        .orElseThrow(() -> new Refusal("expected rows of cells, found " + Escapes.quote(text))),
                Edges.DEAD));
    }

    /**
     * The first boards of the input's size, in the order in which they were printed. An empty board fits many alphabets, so the one that
     * explains the most is taken.
     */
    List<boolean[][]> sequence(boolean[][] input, int most) {
        return Stream.of(lines, respelt())
                .flatMap(text -> alphabets.stream()
                        .map(marks -> PrintedBoard.firstIn(
                                marks.dead().isBlank() && marks.equals(alphabets.get(0))
                                        ? padded(input[0].length, marks)
                                        : text,
                                new PrintedBoard.Wanted(
                                        input,
                                        most,
                                        marks,
                                        dialect,
                                        input.length > 1 || input[0].length >= TELLING_WIDTH))))
                .max(Comparator.<List<boolean[][]>>comparingInt(List::size)
                        .thenComparingLong(BoardFinder::countInhabited))
                .orElse(List.of());
    }

    private static long countInhabited(List<boolean[][]> boards) {
        return boards.stream().filter(board -> !Cells.of(board).isEmpty()).count();
    }

    /** The board that answers an input, if one of its size was printed. */
    Optional<PrintedBoard> answerTo(boolean[][] input, long generations) {
        int height = input.length;
        int width = input[0].length;
        boolean trustsPrompts = height > 1 || width >= TELLING_WIDTH;
        Search last = (text, marks, allowsPrompt) ->
                PrintedBoard.lastIn(text, new PrintedBoard.Wanted(input, generations, marks, dialect, allowsPrompt));
        List<Supplier<Optional<PrintedBoard>>> searches = new ArrayList<>();
        for (Marks marks : alphabets) {
            searches.add(() -> last.in(lines, marks, trustsPrompts));
            if (marks.dead().isBlank() && marks.equals(alphabets.get(0))) {
                searches.add(() -> last.in(padded(width, marks), marks, false));
            }
        }
        List<String> respelt = respelt();
        for (Marks marks : respelt.equals(lines) ? List.<Marks>of() : alphabets) {
            searches.add(() -> last.in(respelt, marks, trustsPrompts));
        }
        PrintedBoard best = bestOf(null, searches, input);
        // An empty board stays empty, so one that was printed is not a mere echo.
        if (!trustsPrompts && (best == null || !Arrays.deepEquals(input, new boolean[height][width]))) {
            best = bestOf(best, searchesAfterWords(last), input);
        }
        return Optional.ofNullable(best);
    }

    /** For one short row. In characters that were not sent, such as a full stop, it must follow a clear prompt. */
    private List<Supplier<Optional<PrintedBoard>>> searchesAfterWords(Search last) {
        List<Supplier<Optional<PrintedBoard>>> searches = new ArrayList<>();
        searches.add(() -> last.in(lines, alphabets.get(0), true));
        List<String> answers = lines.stream()
                .map(line -> CLEAR_PROMPT.matcher(line).replaceFirst(""))
                .toList();
        alphabets.forEach(marks -> searches.add(() -> last.in(answers, marks, false)));
        return searches;
    }

    /** Tries each search in turn, for as long as nothing has been found but the input. */
    private static @Nullable PrintedBoard bestOf(
            @Nullable PrintedBoard earlier, List<Supplier<Optional<PrintedBoard>>> searches, boolean[][] input) {
        PrintedBoard best = earlier;
        for (Supplier<Optional<PrintedBoard>> search : searches) {
            if (best != null && !Arrays.deepEquals(best.cells(), input)) {
                break;
            }
            int after = best == null ? -1 : best.lastLine();
            best = search.get().filter(found -> found.lastLine() > after).orElse(best);
        }
        return best;
    }

    /** The last board of any size, with which to say what is wrong with its size. */
    Optional<boolean[][]> anyBoard() {
        for (Marks marks : alphabets) {
            for (int last = lines.size() - 1; last > 0; last--) {
                int width = (int) lines.get(last)
                        .codePoints()
                        .filter(c -> marks.toString().indexOf(c) >= 0)
                        .count();
                Deque<boolean[]> rows = new ArrayDeque<>();
                for (int line = last; line >= 0 && width > 0; line--) {
                    PrintedRow row = PrintedRow.in(lines.get(line), width, marks, separator);
                    if (row == null) {
                        break;
                    }
                    rows.push(row.cells());
                    if (row.followsPrompt()) {
                        break;
                    }
                }
                if (rows.size() > 1) {
                    return Optional.of(rows.toArray(new boolean[0][]));
                }
            }
        }
        return Optional.empty();
    }

    private List<String> respelt() {
        return lines.stream()
                .map(line -> ROW_NUMBER.matcher(line).replaceFirst(""))
                .map(line -> ZERO.matcher(ONE.matcher(line).replaceAll("1")).replaceAll("0"))
                .toList();
    }

    /** Where a dead cell is a space, a program may leave off those at the ends of its rows. */
    private List<String> padded(int width, Marks marks) {
        String emptyRow = String.join(separator, Collections.nCopies(width, marks.dead()));
        return lines.stream()
                .map(line -> line + emptyRow.substring(Math.min(line.length(), emptyRow.length())))
                .toList();
    }
}

package dev.lifekit.testing;

import static dev.lifekit.testing.StudentLife.DEAD;
import static dev.lifekit.testing.StudentLife.WRAP;
import static dev.lifekit.testing.StudentLife.blank;
import static dev.lifekit.testing.StudentLife.eight;
import static dev.lifekit.testing.StudentLife.into;
import static dev.lifekit.testing.StudentLife.life;
import static dev.lifekit.testing.StudentLife.next;
import static dev.lifekit.testing.StudentLife.nextText;
import static dev.lifekit.testing.StudentLife.ofCells;
import static dev.lifekit.testing.StudentLife.onPlane;
import static dev.lifekit.testing.StudentLife.print;
import static dev.lifekit.testing.StudentLife.read;
import static dev.lifekit.testing.StudentLife.seeing;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.formats.Format;
import dev.lifekit.testing.StudentLife.Cell;
import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Correct programs pass however they print, and whatever their limits, or are told which setting would suit them. */
class ProgramHabitsTest {
    private static final Conformance STANDARD = Conformance.standard();

    private static ConformanceReport assertPasses(Conformance checks, StepFunction program) {
        ConformanceReport report = checks.report(program);
        assertThat(report.isPass()).as("%s", report).isTrue();
        return report;
    }

    /** Prints a template, in which NEW and OLD are the boards, ROWS and COLUMNS their size, and ~ a line break. */
    private static StepFunction printing(String template, UnaryOperator<int[][]> step) {
        return StepFunction.ofText(text -> {
            int[][] board = read(text, "01", "");
            int[][] next = step.apply(board);
            return template.replace('~', '\n')
                    .replace("ROWS", Integer.toString(board.length))
                    .replace("COLUMNS", Integer.toString(board[0].length))
                    .replace(
                            "ALIVE",
                            Integer.toString(
                                    Stream.of(next).flatMapToInt(IntStream::of).sum()))
                    .replace("OLD", text + "\n")
                    .replace("NEW", print(next, "01", ""))
                    .replace("SPACED", print(next, "01", " "))
                    .replace("STARS", print(next, ".*", ""))
                    .replace("BLANKS", print(next, " #", ""))
                    .replace("SQUARES", print(next, "□■", " "))
                    .replace(
                            "TRUTHS",
                            Arrays.deepToString(next).replace("0", "False").replace("1", "True"))
                    .replace("FLOATS", print(next, "01", " ").replaceAll("[01]", "$0."))
                    .replace("NUMBERED", print(next, "01", "").replaceAll("(?m)^(?=.)", "1: "))
                    .replace("LISTS", Arrays.deepToString(next));
        });
    }

    /** Reads a line that must hold the board's size, and then the board. */
    private static StepFunction afterHeader(String marks, String separator) {
        return StepFunction.ofText(text -> {
            String[] parts = text.split("\n", 2);
            int[][] board = read(parts[1], marks, separator);
            if (!parts[0].equals(board.length + " " + board[0].length)) {
                throw new IllegalArgumentException("bad size");
            }
            return print(next(board), marks, separator);
        });
    }

    /** Copies what it is given into an array of a fixed size, all of which it steps and returns. */
    private static StepFunction twelveByTwelve() {
        return StepFunction.ofInts(board -> {
            int[][] fixed = new int[12][12];
            for (int r = 0; r < 12; r++) {
                System.arraycopy(board[r], 0, fixed[r], 0, 12);
            }
            return next(fixed);
        });
    }

    private static StepFunction atMost(int side) {
        return StepFunction.ofInts(board -> {
            int[][] room = new int[side][side];
            for (int r = 0; r < board.length; r++) {
                System.arraycopy(board[r], 0, room[r], 0, board[r].length);
            }
            return into(blank(board), board, (b, r, c) -> eight(DEAD).around(room, r, c), "3");
        });
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Enter the board: NEW",
                "Rows? Columns? Board> SPACED",
                "Generation 1: NEW",
                "ROWS COLUMNS~NEW",
                "COLUMNS ROWS~SPACED",
                "ROWS~COLUMNS~NEW",
                "Size: ROWS COLUMNS~Board: NEW",
                "*****~Game of Life 1.0~*****~NEW*****~",
                "NEWGeneration 1~",
                "NEWPopulation: ALIVE~",
                "OLDNEW",
                "Generation 0~OLD~Generation 1~NEW",
                "Before: OLDAfter: NEW",
                "OLD~STARS",
                "Generation 1~STARS",
                "Board: STARS",
                "Before: OLDAfter: STARS",
                "ROWS COLUMNS~STARS",
                "LISTS",
                "OLD~BLANKS",
                "SQUARES",
                "TRUTHS",
                "FLOATS",
                "NUMBERED",
                "STARS*******~",
                "*******~STARS*******~"
            })
    @Tag("slow")
    void theAnswerIsFoundInWhatIsPrinted(String template) {
        assertPasses(STANDARD.withMaxSize(20), printing(template, StudentLife::next));
    }

    @ParameterizedTest
    @ValueSource(strings = {"OLD", "Board: OLD", "ROWS COLUMNS~OLDDone.", "NEW~OLD"})
    void aProgramWhoseLastBoardIsItsInputFails(String template) {
        assertThat(STANDARD.withSize(20, 20)
                        .report(printing(template, StudentLife::next))
                        .fault())
                .contains("unchanged");
    }

    @ParameterizedTest
    @ValueSource(strings = {"0000000~NEW", "1111111~NEW", "NEW0000000~"})
    void aRowTooManyIsAWrongSize(String template) {
        assertThat(STANDARD.withSize(4, 7)
                        .report(printing(template, StudentLife::next))
                        .toString())
                .contains("expected 4 rows of 7, found 5 rows of 7", "come back in another size");
    }

    @Test
    void rowsOfSpacesMayBeTrimmedAndFollowedByABlankLine() {
        assertPasses(
                STANDARD.withMaxSize(20),
                StepFunction.ofText(text -> StudentLife.nextText(text, " #", "").replaceAll(" +\n", "\n") + "\n")
                        .withCells(" #"));
    }

    @Test
    void aCountMayFollowAListOfCoordinates() {
        StepFunction counting = StepFunction.ofText(text -> {
            Set<StudentLife.Cell> next = StudentLife.onPlane(
                    text.lines()
                            .filter(line -> !line.startsWith("#"))
                            .map(line -> line.split(" ", 2))
                            .map(pair -> new StudentLife.Cell(Long.parseLong(pair[0]), Long.parseLong(pair[1])))
                            .collect(Collectors.toSet()),
                    cell -> cell);
            return next.stream().map(cell -> cell.x() + " " + cell.y() + "\n").collect(Collectors.joining())
                    + "Population: " + next.size();
        });
        assertPasses(STANDARD, counting.withFormat(Format.LIFE106));
    }

    @Test
    void aWrongProgramIsNamedThroughItsChatter() {
        assertThat(STANDARD.withSize(20, 20)
                        .report(printing("ROWS COLUMNS~OLDNext: SPACED", seeing(WRAP)))
                        .fault())
                .contains("edges-wrap");
    }

    @Test
    void aNumberAfterAnEmptyBoardIsNotTheAnswer() {
        assertPasses(STANDARD.withSize(1, 1), printing("NEWGeneration 1~", StudentLife::next));
    }

    @Test
    void aProgramThatWorksAsItIsCalledGetsNoOtherDialect() {
        StepFunction lenient =
                StepFunction.ofText(text -> text.length() == 1 ? "?" : nextText(text.replace(" ", ""), "01", ""));

        assertThat(STANDARD.withMaxSize(4).report(lenient).toString()).contains("Only boards with fewer than three");
    }

    @Test
    void noSizeIsAdvisedThatTheLimitsForbid() {
        assertThat(STANDARD.withMaxSize(9).report(twelveByTwelve()).fault()).contains("crash");
    }

    @Test
    void unreadableOutputIsShown() {
        ConformanceReport report =
                STANDARD.withMaxSize(20).report(StepFunction.ofText(text -> "Usage: life FILE\nTry again."));

        assertThat(report.fault()).contains("unreadable");
        assertThat(report.toString()).contains("The program printed:\n  Usage: life FILE\n  Try again.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            .*   | ''
            -X   | ' '
            01   | ,
            10   | ''
            ' #' | ''
            ·█   | ', '
            """)
    void theBoardIsSentInTheProgramsDialect(String marks, String separator) {
        assertPasses(
                STANDARD,
                afterHeader(marks, separator)
                        .withCells(marks)
                        .withSeparator(separator)
                        .withHeader("{rows} {columns}"));
    }

    @Test
    void anotherDialectIsFoundAndSpeltOut() {
        ConformanceReport report = STANDARD.report(afterHeader(".*", " "));

        assertThat(report.fault()).contains("other-dialect");
        assertThat(report.toString())
                .contains("It works with .withCells(\".*\") .withSeparator(\" \") .withHeader(\"{rows} {columns}\")\n");
    }

    @Test
    void aFixedSizeIsFoundAndThenPasses() {
        assertThat(STANDARD.report(twelveByTwelve()).toString()).contains("It works with .withSize(12, 12)\n");

        ConformanceReport report = assertPasses(STANDARD.withSize(12, 12), twelveByTwelve());
        assertThat(report.untested()).contains("boards of any size but 12x12");
        assertThat(report.groups()).containsOnlyKeys("interior", "edges");
    }

    @Test
    void aLargestSizeIsFoundAndThenPasses() {
        ConformanceReport report = STANDARD.report(atMost(25));

        assertThat(report.fault()).contains("size-limit");
        assertThat(report.toString())
                .contains("Only the large cases fail")
                .containsPattern("withMaxSize\\((19|2[0-5])\\)\n");
        assertThat(report.groups()).isEqualTo(Map.of("interior", true, "edges", true, "shapes", true, "sizes", false));
        assertThat(assertPasses(STANDARD.withMaxSize(25), atMost(25)).untested())
                .containsExactly("more than 25 rows or columns");
        assertThat(STANDARD.withMaxSize(26).report(atMost(25)).isPass()).isFalse();
    }

    @Test
    void aSquareProgramPassesOnSquares() {
        ConformanceReport report = assertPasses(
                STANDARD.withSquareOnly(), StepFunction.ofInts(b -> b.length == b[0].length ? next(b) : null));

        assertThat(report.untested()).containsExactly("boards that are not square");
        assertThat(report.groups()).containsOnlyKeys("interior", "edges", "sizes");
    }

    @Test
    void intCoordinatesPassWithinTheirRange() {
        StepFunction program =
                ofCells(alive -> onPlane(alive, c -> new Cell(Math.toIntExact(c.x()), Math.toIntExact(c.y()))));

        assertThat(STANDARD.report(program).toString()).contains(".with32BitCoordinates()\n");
        assertThat(assertPasses(STANDARD.with32BitCoordinates(), program).untested())
                .containsExactly("coordinates beyond 32 bits");
    }

    @Test
    void aFixedSizeStillShowsARareNeighbourhood() {
        StepFunction survivesEight = StepFunction.ofInts(life((b, r, c) -> {
            int count = eight(DEAD).around(b, r, c);
            return count == 8 ? 2 : count;
        }));

        assertThat(STANDARD.withSize(12, 12).report(survivesEight).toString()).contains("it runs B3/S238");
    }
}

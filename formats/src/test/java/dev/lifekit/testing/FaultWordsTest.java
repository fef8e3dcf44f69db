package dev.lifekit.testing;

import static dev.lifekit.testing.StudentLife.DEAD;
import static dev.lifekit.testing.StudentLife.WRAP;
import static dev.lifekit.testing.StudentLife.blank;
import static dev.lifekit.testing.StudentLife.eight;
import static dev.lifekit.testing.StudentLife.into;
import static dev.lifekit.testing.StudentLife.life;
import static dev.lifekit.testing.StudentLife.next;
import static dev.lifekit.testing.StudentLife.onPlane;
import static dev.lifekit.testing.StudentLife.print;
import static dev.lifekit.testing.StudentLife.read;
import static dev.lifekit.testing.StudentLife.seeing;
import static dev.lifekit.testing.StudentLife.transposed;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.lifekit.Edges;
import dev.lifekit.testing.StudentLife.Cell;
import dev.lifekit.testing.StudentLife.Peek;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** The variants of a fault share an id, but each is put in its own words, with the setting that would make it no fault. */
class FaultWordsTest {
    private static final Conformance SMALL = Conformance.standard().withMaxSize(9);
    private static final Conformance TORUS = SMALL.withEdges(Edges.WRAP);

    private static DynamicTest says(String words, Conformance checks, StepFunction program) {
        return dynamicTest(
                words, () -> assertThat(checks.report(program).toString()).contains(words));
    }

    private static DynamicTest says(String words, Conformance checks, Peek peek) {
        return says(words, checks, StepFunction.ofInts(seeing(peek)));
    }

    private static StepFunction times(int generations) {
        return StepFunction.ofInts(board -> Stream.iterate(board, StudentLife::next)
                .skip(generations)
                .findFirst()
                .orElseThrow());
    }

    /** Takes only the lines before the board that a function gives for its rows and columns. */
    private static StepFunction wanting(BiFunction<Integer, Integer, String> header) {
        return StepFunction.ofText(text -> {
            int headerLines = (int) header.apply(0, 0).lines().count();
            int[][] board = read(text.split("\n", headerLines + 1)[headerLines], "01", "");
            return text.startsWith(header.apply(board.length, board[0].length) + "\n")
                    ? print(next(board), "01", "")
                    : "?";
        });
    }

    @TestFactory
    Stream<DynamicTest> atTheEdges() {
        return Stream.of(
                says(
                        "the top and bottom edges do not wrap",
                        TORUS,
                        (b, r, c) -> DEAD.at(b, r, Math.floorMod(c, b[0].length))),
                says(
                        "the left and right edges do not wrap",
                        TORUS,
                        (b, r, c) -> DEAD.at(b, Math.floorMod(r, b.length), c)),
                says("the top and bottom edges wrap", SMALL, (b, r, c) -> DEAD.at(b, Math.floorMod(r, b.length), c)),
                says("If that is meant, say .withEdges(Edges.WRAP)", SMALL, WRAP),
                says("If that is meant, say .withEdges(Edges.DEAD)", TORUS, DEAD),
                says("in the first row are", SMALL, (b, r, c) -> r == 0 ? 0 : DEAD.at(b, r, c)),
                says("in the first column are", SMALL, (b, r, c) -> c == 0 ? 0 : DEAD.at(b, r, c)),
                says("in the last row are", SMALL, (b, r, c) -> r == b.length - 1 ? 0 : DEAD.at(b, r, c)),
                says(
                        "in the last row or column are",
                        SMALL,
                        (b, r, c) -> r == b.length - 1 || c == b[0].length - 1 ? 0 : DEAD.at(b, r, c)),
                says("one row's end touches", TORUS, (b, r, c) -> {
                    int index = Math.floorMod(r * b[0].length + c, b.length * b[0].length);
                    return b[index / b[0].length][index % b[0].length];
                }),
                says(
                        "indices are clamped",
                        SMALL,
                        StepFunction.ofInts(life((b, r, c) -> eight((board, y, x) -> {
                                    int row = Math.max(0, Math.min(b.length - 1, y));
                                    int column = Math.max(0, Math.min(b[0].length - 1, x));
                                    return row == r && column == c ? 0 : b[row][column];
                                })
                                .around(b, r, c)))));
    }

    @TestFactory
    Stream<DynamicTest> inRowsAndColumns() {
        return Stream.of(
                says(
                        "mixed up at the edges",
                        TORUS,
                        (b, r, c) -> DEAD.at(b, Math.floorMod(r, b[0].length), Math.floorMod(c, b.length))),
                says(
                        "only square boards work. If that is meant, say .withSquareOnly()",
                        TORUS,
                        (b, r, c) -> b[Math.floorMod(r, b.length)][Math.floorMod(c, b.length)]),
                says("swapped in each generation", SMALL, StepFunction.ofInts(b -> transposed(next(b)))),
                says("into a board of the other shape", SMALL, StepFunction.ofInts(b -> reshaped(next(reshaped(b))))));
    }

    private static int[][] reshaped(int[][] board) {
        int[][] other = new int[board[0].length][board.length];
        for (int i = 0; i < board.length * board[0].length; i++) {
            other[i / board.length][i % board.length] = board[i / board[0].length][i % board[0].length];
        }
        return other;
    }

    @TestFactory
    Stream<DynamicTest> inCounting() {
        return Stream.of(
                says("it runs twice as many", SMALL, times(2)),
                says(
                        "the south-west neighbour is never",
                        SMALL,
                        StepFunction.ofInts(life((b, r, c) -> eight(DEAD).around(b, r, c) - DEAD.at(b, r + 1, c - 1)))),
                says(
                        "it runs B2468/S23, not B3/S23",
                        SMALL,
                        StepFunction.ofInts(b -> into(blank(b), b, eight(DEAD), "2468"))));
    }

    @TestFactory
    Stream<DynamicTest> inSize() {
        Conformance all = Conformance.standard().withMaxSize(66);
        return Stream.of(
                says(
                        "on boards of 33 columns or more. If that is meant, say .withMaxSize(32)",
                        all,
                        (b, r, c) -> c < 32 ? DEAD.at(b, r, c) : 0),
                says(
                        "all those of up to 20 rows and columns are right",
                        all,
                        StepFunction.ofInts(b -> b[0].length > 20 ? null : next(b))),
                says("Only the large cases fail", all, StepFunction.ofInts(b -> b.length > 20 ? null : next(b))),
                says(
                        "Only the large cases fail",
                        all,
                        StepFunction.ofInts(b -> b.length * b[0].length > 300 ? null : next(b))));
    }

    @TestFactory
    Stream<DynamicTest> inDialect() {
        return Stream.of(
                says(
                        "It works with .withHeader(\"{columns} {rows}\")",
                        SMALL,
                        wanting((rows, columns) -> columns + " " + rows)),
                says(
                        "It works with .withHeader(\"{rows}\\n{columns}\")",
                        SMALL,
                        wanting((rows, columns) -> rows + "\n" + columns)),
                says(
                        "It works with .withHeader(\"{rows}\") .withSquareOnly()",
                        SMALL,
                        wanting((rows, columns) -> rows.equals(columns) ? rows.toString() : "")),
                says(
                        "It works with .withHeader(\"{rows} {columns}\")",
                        SMALL.withSize(6, 8),
                        wanting((rows, columns) -> rows + " " + columns)),
                says(
                        "It works with .withSize(7, 8)",
                        SMALL,
                        StepFunction.ofInts(b -> b.length == 7 && b[0].length == 8 ? next(b) : new int[7][8])),
                says(
                        "It works with .withFormat(Format.LIFE106)",
                        SMALL,
                        StepFunction.ofText(text -> onPlane(
                                        text.lines()
                                                .skip(1)
                                                .map(line -> line.split(" ", 2))
                                                .map(pair -> new Cell(Long.parseLong(pair[0]), Long.parseLong(pair[1])))
                                                .collect(Collectors.toSet()),
                                        cell -> cell)
                                .stream()
                                .map(cell -> cell.x() + " " + cell.y())
                                .collect(Collectors.joining("\n")))));
    }
}

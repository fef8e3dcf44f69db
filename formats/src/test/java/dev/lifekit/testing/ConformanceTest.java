package dev.lifekit.testing;

import static dev.lifekit.testing.StudentLife.DEAD;
import static dev.lifekit.testing.StudentLife.WRAP;
import static dev.lifekit.testing.StudentLife.eight;
import static dev.lifekit.testing.StudentLife.into;
import static dev.lifekit.testing.StudentLife.life;
import static dev.lifekit.testing.StudentLife.onPlane;
import static dev.lifekit.testing.StudentLife.seeing;
import static dev.lifekit.testing.StudentLife.transposed;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.lifekit.Edges;
import dev.lifekit.Life;
import dev.lifekit.Rule;
import dev.lifekit.testing.StudentLife.Cell;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Wrong programs, written the way people write them and with no code in common with the judge. */
class ConformanceTest {
    private static Stream<Check> dead(UnaryOperator<int[][]> program) {
        return Conformance.standard().checkNewBoard(program);
    }

    private static Stream<Check> torus(UnaryOperator<int[][]> program) {
        return Conformance.standard().withEdges(Edges.WRAP).checkNewBoard(program);
    }

    private static Stream<Check> plane(UnaryOperator<Set<Cell>> program) {
        return Conformance.standard().checkCoordinates(program, Cell::new, Cell::x, Cell::y);
    }

    private static List<String> failures(Stream<Check> checks) {
        return checks.flatMap(check -> Stream.ofNullable(catchThrowableOfType(AssertionError.class, check::run)))
                .map(Throwable::getMessage)
                .toList();
    }

    private static DynamicTest caught(String verdict, Supplier<Stream<Check>> checks) {
        return dynamicTest(
                verdict,
                () -> assertThat(failures(checks.get()))
                        .isNotEmpty()
                        .allSatisfy(message -> assertThat(
                                        message.lines().skip(1).findFirst().orElseThrow())
                                .contains(verdict)));
    }

    @Test
    void rightProgramsPassInAllThreeWorlds() {
        assertThat(failures(Conformance.standard().checkInPlace(Life::step))).isEmpty();
        assertThat(failures(dead(seeing(DEAD)))).isEmpty();
        assertThat(failures(torus(seeing(WRAP)))).isEmpty();
        assertThat(failures(plane(alive -> onPlane(alive, cell -> cell)))).isEmpty();
        assertThat(failures(Conformance.standard()
                        .withSeed(7)
                        .withRule(Rule.parse("B36/S23"))
                        .checkNewBoard(b -> into(new int[b.length][b[0].length], b, eight(DEAD), "36"))))
                .isEmpty();
    }

    @TestFactory
    Stream<DynamicTest> wrongProgramsAreCaughtAndNamed() {
        return Stream.of(
                caught("updated in place", () -> dead(b -> into(b, b, eight(DEAD), "3"))),
                caught("updated in place", () -> torus(b -> into(b, b, eight(WRAP), "3"))),
                caught("the edges wrap", () -> dead(seeing(WRAP))),
                caught("the edges do not wrap", () -> torus(seeing(DEAD))),
                caught(
                        "index of -1",
                        () -> dead(seeing((b, r, c) -> r < b.length && c < b[0].length ? WRAP.at(b, r, c) : 0))),
                caught(
                        "one row's end touches the next",
                        () -> dead(seeing((b, r, c) -> {
                            int index = r * b[0].length + c;
                            return index >= 0 && index < b.length * b[0].length
                                    ? b[index / b[0].length][index % b[0].length]
                                    : 0;
                        }))),
                caught(
                        "rows and columns are swapped",
                        () -> dead(b -> transposed(seeing(DEAD).apply(b)))),
                caught(
                        "rows and columns are swapped",
                        () -> torus(seeing((b, r, c) -> b[Math.floorMod(r, b[0].length)][Math.floorMod(c, b.length)]))),
                caught(
                        "rows and columns are swapped",
                        () -> dead(seeing(
                                (b, r, c) -> r >= 0 && r < b[0].length && c >= 0 && c < b.length ? b[r][c] : 0))),
                caught("counts itself", () -> dead(life((b, r, c) -> eight(DEAD).around(b, r, c) + b[r][c]))),
                caught(
                        "the north-east neighbour is never counted",
                        () -> dead(life((b, r, c) -> eight(DEAD).around(b, r, c) - DEAD.at(b, r - 1, c + 1)))),
                caught(
                        "those in the first row or column",
                        () -> dead(seeing((b, r, c) -> r > 0 && c > 0 ? DEAD.at(b, r, c) : 0))),
                caught(
                        "it runs B36/S23, not B3/S23",
                        () -> dead(b -> into(new int[b.length][b[0].length], b, eight(DEAD), "36"))),
                caught(
                        "it runs twice as many",
                        () -> dead(b -> seeing(DEAD).apply(seeing(DEAD).apply(b)))),
                caught(
                        "it runs none",
                        () -> Conformance.standard()
                                .checkInPlace(b -> into(new int[b.length][b[0].length], b, eight(DEAD), "3"))),
                caught(
                        "32-bit overflow",
                        () -> dead(seeing((b, r, c) -> {
                            int mask = IntStream.range(0, b[0].length)
                                    .map(column -> DEAD.at(b, r, column) << column)
                                    .reduce(0, (x, y) -> x | y);
                            return c >= 0 && c < b[0].length ? (mask >> c) & 1 : 0;
                        }))),
                caught(
                        "32-bit overflow",
                        () -> plane(alive -> onPlane(alive, cell -> new Cell((int) cell.x(), (int) cell.y())))),
                caught(
                        "32-bit overflow",
                        () -> plane(alive -> onPlane(
                                alive, cell -> new Cell(Math.toIntExact(cell.x()), Math.toIntExact(cell.y()))))),
                caught(
                        "negative coordinate",
                        () -> plane(alive -> onPlane(alive, cell -> cell).stream()
                                .filter(cell -> cell.x() >= 0 && cell.y() >= 0)
                                .collect(Collectors.toSet()))),
                caught(
                        "No known fault",
                        () -> dead(b -> b[0].length == 1 ? b : seeing(DEAD).apply(b))),
                caught(
                        "No known fault",
                        () -> dead(
                                seeing((b, r, c) -> r == b.length - 1 && c == b[0].length - 1 ? 0 : DEAD.at(b, r, c)))),
                caught(
                        "No known fault",
                        () -> dead(b -> b.length == 1
                                ? new int[][] {{b[1][0]}}
                                : seeing(WRAP).apply(b))));
    }

    @Test
    void aFailureIsShrunkAndShownSideBySide() {
        assertThat(failures(dead(life((b, r, c) -> eight(DEAD).around(b, r, c) + b[r][c])))
                        .get(0))
                .containsPattern("input +expected +actual\n( +[.O]{1,3}){3}\n");
    }

    @Test
    void aMarkLeftOnTheBoardIsReported() {
        assertThat(failures(Conformance.standard().checkInPlace(board -> board[0][0] = 2))
                        .get(0))
                .contains("in row 0, column 0, expected 0 or 1 for a cell, found \"2\"");
    }
}

package dev.lifekit.testing;

import static dev.lifekit.testing.StudentLife.DEAD;
import static dev.lifekit.testing.StudentLife.WRAP;
import static dev.lifekit.testing.StudentLife.blank;
import static dev.lifekit.testing.StudentLife.eight;
import static dev.lifekit.testing.StudentLife.fate;
import static dev.lifekit.testing.StudentLife.into;
import static dev.lifekit.testing.StudentLife.life;
import static dev.lifekit.testing.StudentLife.next;
import static dev.lifekit.testing.StudentLife.ofCells;
import static dev.lifekit.testing.StudentLife.onPlane;
import static dev.lifekit.testing.StudentLife.seeing;
import static dev.lifekit.testing.StudentLife.transposed;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.lifekit.Edges;
import dev.lifekit.testing.StudentLife.Cell;
import dev.lifekit.testing.StudentLife.Count;
import dev.lifekit.testing.StudentLife.Peek;
import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** A wrong program for each id in docs/checking-a-program.md, and what is said when none fits. */
class FaultIdsTest {
    /** Small boards keep the tests quick, for faults that do not depend on size. */
    private static final Conformance SMALL = Conformance.standard().withMaxSize(12);

    private static final Peek NEGATIVE_INDEX = (b, r, c) -> r < b.length && c < b[0].length ? WRAP.at(b, r, c) : 0;
    private static final Peek CLAMPED =
            (b, r, c) -> b[Math.max(0, Math.min(b.length - 1, r))][Math.max(0, Math.min(b[0].length - 1, c))];

    private static ConformanceReport report(UnaryOperator<int[][]> program) {
        return SMALL.report(StepFunction.ofInts(program));
    }

    private static DynamicTest named(String id, Conformance checks, StepFunction program) {
        return dynamicTest(id, () -> {
            ConformanceReport report = checks.report(program);
            assertThat(report.fault()).as(id + "%n%s", report).contains(id);
            assertThat(report.isPass()).isFalse();
        });
    }

    private static DynamicTest named(String id, UnaryOperator<int[][]> program) {
        return named(id, SMALL, StepFunction.ofInts(program));
    }

    private static DynamicTest atEdges(Edges edges, String id, UnaryOperator<int[][]> program) {
        return dynamicTest(id, () -> {
            ConformanceReport report = SMALL.withEdges(edges).report(StepFunction.ofInts(program));
            assertThat(report.fault()).as(id + "%n%s", report).contains(id);
            assertThat(report.groups()).as(id).isEqualTo(Map.of("interior", true, "edges", false, "shapes", true));
        });
    }

    private static Count only(int[][] offsets) {
        return (b, r, c) ->
                Stream.of(offsets).mapToInt(d -> DEAD.at(b, r + d[0], c + d[1])).sum();
    }

    private static int[][] copy(int[][] board) {
        return Stream.of(board).map(int[]::clone).toArray(int[][]::new);
    }

    private static int[][] skippingTheBorder(int[][] next, int[][] board) {
        for (int r = 1; r < board.length - 1; r++) {
            for (int c = 1; c < board[0].length - 1; c++) {
                next[r][c] = fate(board[r][c], eight((b, y, x) -> b[y][x]).around(board, r, c));
            }
        }
        return next;
    }

    /** NumPy's {@code board[r-1:r+2, c-1:c+2].sum() - board[r, c]}. */
    private static int sliceSum(int[][] board, int r, int c) {
        int rows = board.length;
        int columns = board[0].length;
        int sum = 0;
        for (int y = r == 0 ? rows - 1 : r - 1; y < Math.min(r + 2, rows); y++) {
            for (int x = c == 0 ? columns - 1 : c - 1; x < Math.min(c + 2, columns); x++) {
                sum += board[y][x];
            }
        }
        return sum - board[r][c];
    }

    private static int[][] loopingOverASquare(int[][] next, int[][] board, Peek peek) {
        for (int r = 0; r < board.length; r++) {
            for (int c = 0; c < board.length; c++) {
                next[r][c] = fate(board[r][c], eight(peek).around(board, r, c));
            }
        }
        return next;
    }

    private static int[][] inPlaceByColumns(int[][] board) {
        for (int c = 0; c < board[0].length; c++) {
            for (int r = 0; r < board.length; r++) {
                board[r][c] = fate(board[r][c], eight(DEAD).around(board, r, c));
            }
        }
        return board;
    }

    private static Set<Cell> withinItsBox(Set<Cell> alive) {
        var xs = alive.stream().mapToLong(Cell::x).summaryStatistics();
        var ys = alive.stream().mapToLong(Cell::y).summaryStatistics();
        Set<Cell> next = onPlane(alive, cell -> cell);
        next.removeIf(c -> c.x() < xs.getMin() || c.x() > xs.getMax() || c.y() < ys.getMin() || c.y() > ys.getMax());
        return next;
    }

    @TestFactory
    Stream<DynamicTest> slipsInCounting() {
        return Stream.of(
                named("unchanged", b -> b),
                named("all-dead", StudentLife::blank),
                named("in-place", b -> into(b, b, eight(DEAD), "3")),
                named("in-place", FaultIdsTest::inPlaceByColumns),
                named("counts-itself", life((b, r, c) -> eight(DEAD).around(b, r, c) + b[r][c])),
                named("orthogonal-only", life(only(new int[][] {{-1, 0}, {1, 0}, {0, -1}, {0, 1}}))),
                named("diagonal-only", life(only(new int[][] {{-1, -1}, {1, 1}, {1, -1}, {-1, 1}}))),
                named("direction-missed", life((b, r, c) -> eight(DEAD).around(b, r, c) - DEAD.at(b, r + 1, c))),
                named("other-rule", b -> into(blank(b), b, eight(DEAD), "23")),
                named("generations", b -> next(next(b))),
                named("column-count-as-row-bound", seeing((b, r, c) -> r < b[0].length ? DEAD.at(b, r, c) : 0)),
                named("rows-shared", b -> {
                    int[][] rows = new int[b.length][];
                    Arrays.fill(rows, new int[b[0].length]);
                    return into(rows, b, eight(DEAD), "3");
                }));
    }

    @TestFactory
    Stream<DynamicTest> slipsAtTheEdgesAreNamedAndFailOnlyTheEdges() {
        return Stream.of(
                atEdges(Edges.DEAD, "edges-wrap", seeing(WRAP)),
                atEdges(
                        Edges.DEAD,
                        "some-edges-wrap",
                        seeing((b, r, c) -> DEAD.at(b, r, Math.floorMod(c, b[0].length)))),
                atEdges(Edges.DEAD, "negative-index", seeing(NEGATIVE_INDEX)),
                atEdges(Edges.WRAP, "edges-do-not-wrap", seeing(DEAD)),
                atEdges(
                        Edges.WRAP,
                        "some-edges-do-not-wrap",
                        seeing((b, r, c) -> DEAD.at(b, r % b.length, c % b[0].length))),
                atEdges(Edges.DEAD, "edge-not-counted", seeing((b, r, c) -> r > 0 && c > 0 ? DEAD.at(b, r, c) : 0)),
                atEdges(
                        Edges.DEAD,
                        "edge-not-counted",
                        seeing((b, r, c) -> c < b[0].length - 1 ? DEAD.at(b, r, c) : 0)),
                atEdges(Edges.DEAD, "border-skipped", b -> skippingTheBorder(blank(b), b)),
                atEdges(Edges.DEAD, "border-skipped", b -> skippingTheBorder(copy(b), b)),
                atEdges(Edges.WRAP, "border-skipped", b -> skippingTheBorder(blank(b), b)),
                atEdges(Edges.DEAD, "indices-clamped", seeing(CLAMPED)),
                atEdges(Edges.DEAD, "empty-slice", life(FaultIdsTest::sliceSum)),
                atEdges(Edges.DEAD, "rows-run-together", seeing((b, r, c) -> {
                    int width = b[0].length;
                    int index = r * width + c;
                    return index >= 0 && index < b.length * width ? b[index / width][index % width] : 0;
                })));
    }

    @TestFactory
    Stream<DynamicTest> rowsAndColumnsMixedUp() {
        String rowCount = "row-count-as-column-bound";
        Peek square = (b, r, c) -> r >= 0 && r < b.length && c >= 0 && c < b.length ? b[r][c] : 0;
        return Stream.of(
                named(rowCount, seeing(square)),
                named(rowCount, b -> loopingOverASquare(blank(b), b, DEAD)),
                named(rowCount, b -> loopingOverASquare(copy(b), b, square)),
                named(rowCount, b -> loopingOverASquare(new int[b.length][b.length], b, square)),
                named("sizes-swapped", seeing((b, r, c) -> r < b[0].length && c < b.length ? DEAD.at(b, r, c) : 0)),
                named(
                        "square-only",
                        seeing((b, r, c) -> r >= 0 && r < b[0].length && c >= 0 && c < b.length ? b[r][c] : 0)),
                named("transposed", b -> transposed(next(b))),
                named("square-only", b -> b.length == b[0].length ? next(b) : null));
    }

    @TestFactory
    Stream<DynamicTest> limitsOfSize() {
        Conformance all = Conformance.standard();
        return Stream.of(
                named("cannot-grow", SMALL, ofCells(FaultIdsTest::withinItsBox)),
                named(
                        "no-negative-coordinates",
                        SMALL,
                        ofCells(alive -> onPlane(alive, cell -> cell).stream()
                                .filter(cell -> cell.x() >= 0 && cell.y() >= 0)
                                .collect(Collectors.toSet()))),
                named("overflow-32", all, ofCells(alive -> onPlane(alive, c -> new Cell((int) c.x(), (int) c.y())))),
                named("crash", b -> new int[][] {b[b.length]}),
                named("unreadable", b -> null));
    }

    @TestFactory
    Stream<DynamicTest> pairs() {
        return Stream.of(
                named("edges-wrap+in-place", b -> into(b, b, eight(WRAP), "3")),
                named("border-skipped+in-place", b -> skippingTheBorder(b, b)),
                named(
                        "counts-itself+negative-index",
                        life((b, r, c) -> eight(NEGATIVE_INDEX).around(b, r, c) + b[r][c])),
                named("counts-itself+edges-wrap", life((b, r, c) -> eight(WRAP).around(b, r, c) + b[r][c])),
                named("other-rule+indices-clamped", b -> into(blank(b), b, eight(CLAMPED), "36")));
    }

    private static DynamicTest holds(String sentence, UnaryOperator<int[][]> program) {
        return dynamicTest(sentence, () -> {
            ConformanceReport report = report(program);
            assertThat(report.toString()).contains("No known fault", sentence);
            assertThat(report.fault()).isEmpty();
        });
    }

    private static int[][] withLastCell(int state, int[][] board) {
        board[board.length - 1][board[0].length - 1] = state;
        return board;
    }

    private static int[][] withDiagonal(int state, int[][] board) {
        for (int i = 0; i < Math.min(board.length, board[0].length); i++) {
            board[i][i] = state;
        }
        return board;
    }

    @TestFactory
    Stream<DynamicTest> withNoKnownFaultItSaysWhatStillHolds() {
        return Stream.of(
                holds(
                        "The interior is right; only edge cells differ.",
                        seeing((b, r, c) -> r < 0 ? 1 : DEAD.at(b, r, c))),
                holds("The interior is right; only corner cells differ.", b -> withLastCell(0, next(b))),
                holds("Only boards with fewer than three rows or columns fail.", b -> b.length == 1 ? b : next(b)),
                holds("Cells are only ever missing, and never extra.", b -> withDiagonal(0, next(b))),
                holds("Cells are only ever extra, and never missing.", b -> withDiagonal(1, next(b))),
                holds("Every readable answer of the right size is right.", b -> b[0][0] == 1 ? null : next(b)));
    }

    @Test
    void aLimitOfSizeIsMentionedBesideAnUnknownFault() {
        StepFunction program = StepFunction.ofInts(b -> b.length > 20 ? null : withDiagonal(0, next(b)));

        assertThat(Conformance.standard().withMaxSize(24).report(program).toString())
                .contains("Only large cases got no answer of the right size.");
    }

    @Test
    void aSlipAtAnEdgeDoesNotFailTheLargeBoards() {
        assertThat(Conformance.standard()
                        .report(StepFunction.ofInts(seeing(NEGATIVE_INDEX)))
                        .groups())
                .isEqualTo(Map.of("interior", true, "edges", false, "shapes", true, "sizes", true));
    }

    @Test
    void doingNothingFailsEveryGroup() {
        assertThat(Conformance.standard().report(StepFunction.ofInts(b -> b)).groups())
                .isEqualTo(Map.of("interior", false, "edges", false, "shapes", false, "sizes", false));
    }

    @Test
    void aCrashFailsOnlyTheGroupsThatAreTested() {
        assertThat(SMALL.withSize(12, 12)
                        .report(StepFunction.ofInts(b -> new int[][] {b[12]}))
                        .groups())
                .isEqualTo(Map.of("interior", false, "edges", false));
    }

    @Test
    void aWrongBoundFailsOnlyTheShapes() {
        assertThat(report(b -> loopingOverASquare(blank(b), b, DEAD)).groups())
                .isEqualTo(Map.of("interior", true, "edges", true, "shapes", false));
    }
}

package dev.lifekit.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Code of every shape is judged with no adapter, and a doubt about its wiring is never called its bug. */
@SuppressWarnings("unused") // Members are found by reflection.
class WiringTest {
    private static final Conformance SMALL = Conformance.standard().withMaxSize(16);

    @AfterEach
    void mendTheRule() {
        Shapes.countsItself = false;
    }

    private static void assertJudgedRightly(Supplier<StepFunction> step) {
        ConformanceReport right = SMALL.report(step.get());
        assertThat(right.isPass()).as("%s", right).isTrue();

        Shapes.countsItself = true;
        ConformanceReport wrong = SMALL.report(step.get());
        assertThat(wrong.fault()).as("%s", wrong).contains("counts-itself");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "chars",
                "bytes",
                "boxed",
                "states",
                "colours",
                "strings",
                "lines",
                "wildcards",
                "longPlaces",
                "intPlaces",
                "sized",
                "widthFirst",
                "intoNext",
                "ofObject"
            })
    void aMethodMayTakeItsBoardInAnyType(String name) {
        assertJudgedRightly(() -> StepFunction.ofMethod(Shapes.Plain.class, name));
    }

    @ParameterizedTest
    @ValueSource(
            classes = {
                Shapes.ByConstructor.class,
                Shapes.Immutable.class,
                Shapes.Pure.class,
                Shapes.BySetter.class,
                Shapes.FromOne.class,
                Shapes.ByField.class,
                Shapes.Statics.class,
                Shapes.OfCells.class,
                Shapes.ByText.class,
                Shapes.OnPlane.class,
                Shapes.Growing.class,
                Shapes.Nested.class,
                Padded.class,
                Ageing.class,
                SizedByMain.class
            })
    void anObjectMayHoldItsBoardInAnyWay(Class<?> type) {
        assertJudgedRightly(() -> StepFunction.ofMethod(type, "tick"));
    }

    @Test
    void anObjectMayBeWiredByLambdas() {
        assertJudgedRightly(() -> StepFunction.ofObject(
                Shapes.ByConstructor::new, Shapes.ByConstructor::tick, Shapes.ByConstructor::getCells));
    }

    @Test
    void lambdasThatLoseTheBoardAreRefused() {
        assertThatThrownBy(() -> StepFunction.ofObject(
                        Shapes.ByConstructor::new, Shapes.ByConstructor::tick, board -> new boolean[3][3]))
                .hasMessageContaining("expected read to give back the board");
    }

    @Test
    void theReportSaysHowTheCodeWasWiredAndWhatThatLeavesUntested() {
        assertThat(SMALL.report(StepFunction.ofMethod(Shapes.BySetter.class, "tick"))
                        .toString())
                .contains(
                        "BySetter#tick(); built by new BySetter(int, int) and set(int, int, boolean); read by isAlive(int, int)")
                .contains("sizes as columns and rows, cells by column and row");
        assertThat(Conformance.standard()
                        .report(StepFunction.ofMethod(Shapes.ByField.class, "tick"))
                        .untested())
                .contains("boards of any size but 9x14");
    }

    /** Its array has a border that is no part of the board. */
    static final class Padded {
        private static final int SIDE = 12;
        private boolean[][] cells = new boolean[SIDE + 2][SIDE + 2];

        void tick() {
            boolean[][] old = cells;
            cells = new boolean[SIDE + 2][SIDE + 2];
            for (int i = 0; i < SIDE * SIDE; i++) {
                cells[i / SIDE + 1][i % SIDE + 1] =
                        Shapes.nextAt(SIDE + 2, SIDE + 2, (r, c) -> old[r][c], i / SIDE + 1, i % SIDE + 1);
            }
        }
    }

    /** One of its getters gives the cells' ages. */
    static final class Ageing {
        private final int[][] ages;

        Ageing(int rows, int columns) {
            ages = new int[rows][columns];
        }

        void setAlive(int row, int column) {
            ages[row][column] = 1;
        }

        boolean isAlive(int row, int column) {
            return ages[row][column] > 0;
        }

        int[][] getGrid() {
            return ages;
        }

        void tick() {
            int[][] old = Stream.of(ages).map(int[]::clone).toArray(int[][]::new);
            for (int row = 0; row < old.length; row++) {
                for (int column = 0; column < old[0].length; column++) {
                    ages[row][column] = Shapes.nextAt(old.length, old[0].length, (r, c) -> old[r][c] > 0, row, column)
                            ? old[row][column] + 1
                            : 0;
                }
            }
        }
    }

    /** Only its main would set its sizes. */
    static final class SizedByMain {
        private static int rows;
        private static int columns;

        static boolean[][] tick(boolean[][] cells) {
            boolean[][] next = new boolean[rows][columns];
            for (int i = 0; i < rows * columns; i++) {
                next[i / columns][i % columns] =
                        Shapes.nextAt(rows, columns, (r, c) -> cells[r][c], i / columns, i % columns);
            }
            return next;
        }
    }

    static final class TwoGetters {
        private boolean[][] cells;
        private final boolean[][] seed;

        TwoGetters(boolean[][] seed) {
            this.seed = seed;
            cells = seed;
        }

        void tick() {
            cells = Shapes.next(cells);
        }

        boolean[][] getBoard() {
            return seed;
        }

        boolean[][] getCells() {
            return cells;
        }
    }

    /** Its field would take a board, but nothing would then make the buffer. */
    static final class NeedsSetUp {
        private boolean[][] cells;
        private boolean[] buffer;

        void tick() {
            buffer[0] = cells[0][0];
        }
    }

    @Test
    void twoWiringsThatDisagreeAreRefusedWithAnAdapter() {
        assertThatThrownBy(() -> StepFunction.ofMethod(TwoGetters.class, "tick"))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContainingAll(
                        "getBoard() and getCells() disagree",
                        "create, set and read",
                        "class LifeAdapter",
                        "life.tick();");
    }

    @Test
    void aCrashThatOurOwnGuessMayHaveCausedIsNoVerdict() {
        assertThatThrownBy(() -> StepFunction.ofMethod(NeedsSetUp.class, "tick"))
                .hasMessageContainingAll("cannot find one certain way", "the field cells");
    }

    static class Buffered {
        boolean[][] cells;
        boolean[][] next;

        Buffered(boolean[][] cells) {
            this.cells = cells;
            next = new boolean[cells.length][cells[0].length];
        }

        void aliased() {
            for (int i = 0; i < cells.length * cells[0].length; i++) {
                next[i / cells[0].length][i % cells[0].length] = livesAt(i);
            }
            cells = next;
        }

        void uncleared() {
            for (int i = 0; i < cells.length * cells[0].length; i++) {
                next[i / cells[0].length][i % cells[0].length] |= livesAt(i);
            }
            boolean[][] old = cells;
            cells = next;
            next = old;
        }

        void forgetsToSwap() {
            next = Shapes.next(cells);
        }

        private boolean livesAt(int i) {
            return Shapes.nextAt(
                    cells.length, cells[0].length, (r, c) -> cells[r][c], i / cells[0].length, i % cells[0].length);
        }
    }

    @ParameterizedTest
    @CsvSource({"aliased, buffers-aliased", "uncleared, buffer-not-cleared", "forgetsToSwap, unchanged"})
    void oneObjectIsTickedAgainAndAgain(String method, String fault) {
        assertThat(SMALL.report(StepFunction.ofMethod(Buffered.class, method)).fault())
                .contains(fault);
    }

    @Test
    void slowButRightCodeIsToldToRaiseItsTimeLimit() {
        ConformanceReport report = Conformance.standard()
                .withTimeout(Duration.ofSeconds(1))
                .report(StepFunction.ofBooleans(board -> {
                    while (board.length * board[0].length > 4000
                            && board.length != 48
                            && !Thread.currentThread().isInterrupted()) {
                        LockSupport.park();
                    }
                    return Shapes.next(board);
                }));

        assertThat(report.fault()).contains("too-slow");
        assertThat(report.toString()).contains(".withTimeout(Duration.ofSeconds(");
    }

    @Test
    void thePictureOfAFailureThatCannotBeShrunkShowsItsFirstWrongCell() {
        ConformanceReport report = Conformance.standard().withSize(60, 90).report(StepFunction.ofBooleans(board -> {
            boolean[][] next = Shapes.next(board);
            next[55][85] = true;
            return next;
        }));

        assertThat(report.toString())
                .contains(
                        "These are rows 36 to 59 and columns 20 to 89 of 60 x 90.",
                        "The first wrong cell is in row 55, column 85.",
                        ".O.");
    }
}

package dev.lifekit.testing;

import static dev.lifekit.testing.StudentLife.WRAP;
import static dev.lifekit.testing.StudentLife.next;
import static dev.lifekit.testing.StudentLife.nextText;
import static dev.lifekit.testing.StudentLife.seeing;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.lifekit.formats.Format;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each shape of code is handed its board, and has its answer read. */
class StepFunctionTest {
    private static final Conformance SMALL = Conformance.standard().withMaxSize(16);

    private static boolean[][] nextBooleans(boolean[][] board) {
        int[][] cells = new int[board.length][board[0].length];
        for (int r = 0; r < board.length; r++) {
            for (int c = 0; c < board[0].length; c++) {
                cells[r][c] = board[r][c] ? 1 : 0;
            }
        }
        int[][] next = next(cells);
        boolean[][] result = new boolean[board.length][board[0].length];
        for (int r = 0; r < board.length; r++) {
            for (int c = 0; c < board[0].length; c++) {
                result[r][c] = next[r][c] == 1;
            }
        }
        return result;
    }

    private static <T> List<List<T>> nextLists(List<List<T>> board, T dead, T alive) {
        int[][] cells = board.stream()
                .map(row -> row.stream()
                        .mapToInt(cell -> cell.equals(alive) ? 1 : 0)
                        .toArray())
                .toArray(int[][]::new);
        return Stream.of(next(cells))
                .map(row -> IntStream.of(row)
                        .mapToObj(cell -> cell == 1 ? alive : dead)
                        .toList())
                .toList();
    }

    private static <T> void updateLists(List<List<T>> board, T dead, T alive) {
        List<List<T>> next = nextLists(board, dead, alive);
        for (int r = 0; r < board.size(); r++) {
            board.get(r).clear();
            board.get(r).addAll(next.get(r));
        }
    }

    interface Mixin {
        default int[][] fromInterface(int[][] board) {
            return next(board);
        }
    }

    static class Base {
        int[][] inherited(int[][] board) {
            return next(board);
        }

        int[][] overridden(int[][] board) {
            return board;
        }
    }

    static final class Solution extends Base implements Mixin {
        private Solution() {}

        static void inPlace(int[][] board) {
            System.arraycopy(next(board), 0, board, 0, board.length);
        }

        static int inPlaceWithACount(int[][] board) {
            inPlace(board);
            return board.length;
        }

        @SuppressWarnings("UnusedMethod") // It is found by its name.
        private boolean[][] hidden(boolean[][] board) {
            return nextBooleans(board);
        }

        @Override
        int[][] overridden(int[][] board) {
            return next(board);
        }

        List<List<Integer>> numbers(List<List<Integer>> board) {
            return nextLists(board, 0, 1);
        }

        void flags(List<List<Boolean>> board) {
            updateLists(board, false, true);
        }

        String text(String board) {
            return nextText(board, "01", "");
        }

        int[][] overloaded(int[][] board, int generations) {
            return generations == 0 ? board : overloaded(next(board), generations - 1);
        }

        int[][] overloaded(int[][] board) {
            return overloaded(board, 1);
        }
    }

    record NeedsArguments(Path log) {
        int[][] step(int[][] board) {
            return board;
        }
    }

    private static void assertPasses(StepFunction step) {
        ConformanceReport report = SMALL.report(step);
        assertThat(report.isPass()).as("%s", report).isTrue();
    }

    @Test
    void everyShapeOfLambdaPasses() {
        assertPasses(StepFunction.ofInts(StudentLife::next));
        assertPasses(StepFunction.ofIntsInPlace(Solution::inPlace));
        assertPasses(StepFunction.ofBooleans(StepFunctionTest::nextBooleans));
        assertPasses(StepFunction.ofBooleansInPlace(b -> System.arraycopy(nextBooleans(b), 0, b, 0, b.length)));
        assertPasses(StepFunction.ofIntLists(b -> nextLists(b, 0, 1)));
        assertPasses(StepFunction.ofIntListsInPlace(b -> updateLists(b, 0, 1)));
        assertPasses(StepFunction.ofBooleanLists(b -> nextLists(b, false, true)));
        assertPasses(StepFunction.ofBooleanListsInPlace(b -> updateLists(b, false, true)));
        assertPasses(StepFunction.ofText(text -> nextText(text, ".O", "")).withFormat(Format.PLAINTEXT));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "inPlace",
                "inPlaceWithACount",
                "hidden",
                "inherited",
                "overridden",
                "fromInterface",
                "numbers",
                "flags",
                "text",
                "overloaded"
            })
    void everyShapeOfMethodPasses(String name) {
        assertPasses(StepFunction.ofMethod(Solution.class, name));
    }

    @Test
    void aMethodThatCannotBeCalledIsRefused() {
        assertThatThrownBy(() -> StepFunction.ofMethod(Base.class, "step"))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("has no method step")
                .hasMessageEndingWith("those that may fit are inherited and overridden");
        assertThatThrownBy(() -> StepFunction.ofMethod(NeedsArguments.class, "step"))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("a constructor that takes nothing, sizes or a board");
    }

    static class Wrapping {
        static Optional<int[][]> wrapped(int[][] board) {
            return Optional.of(StudentLife.next(board));
        }

        static Collection<List<Integer>> collected(int[][] board) {
            return Stream.of(StudentLife.next(board))
                    .map(row -> IntStream.of(row).boxed().toList())
                    .collect(Collectors.toCollection(ArrayDeque::new));
        }
    }

    @Test
    void whatAMethodReturnsIsNeverIgnored() {
        assertThatThrownBy(() -> StepFunction.ofMethod(Wrapping.class, "wrapped"))
                .hasMessageEndingWith("it returns Optional");
        assertThat(Conformance.standard()
                        .withMaxSize(8)
                        .report(StepFunction.ofMethod(Wrapping.class, "collected"))
                        .isPass())
                .isTrue();
    }

    @Test
    void onlyTextHasADialect() {
        assertThatThrownBy(() -> StepFunction.ofInts(b -> b).withCells(".*")).isInstanceOf(IllegalStateException.class);
    }

    @Test
    void aMalformedBoardIsAFailureAndNotAnException() {
        assertThat(Stream.of(new int[0][], new int[1][0], new int[][] {null}, new int[][] {{0}, {0, 1}}))
                .allSatisfy(board -> assertThat(
                                SMALL.report(StepFunction.ofInts(b -> board)).passed())
                        .isZero());
        assertThat(SMALL.report(StepFunction.ofBooleans(b -> new boolean[b.length][]))
                        .fault())
                .contains("unreadable");
        assertThat(SMALL.report(StepFunction.ofIntLists(b -> List.of(Arrays.asList(0, null))))
                        .fault())
                .contains("unreadable");
        assertThat(SMALL.report(StepFunction.ofText(b -> null)).fault()).contains("unreadable");
    }

    @Test
    void theReportAgreesWithItsChecks() {
        ConformanceReport report = SMALL.report(StepFunction.ofInts(seeing(WRAP)));

        assertThat(report.checks().filter(check -> catchThrowableOfType(AssertionError.class, check::run) != null))
                .isNotEmpty()
                .hasSize(report.failed());
        assertThat(report.checks()).hasSize(report.passed() + report.failed());
        assertThat(report.groups().keySet()).containsExactly("interior", "edges", "shapes");
    }

    @Test
    void aHangFailsAtTheTimeLimit() {
        ConformanceReport report = SMALL.withTimeout(Duration.ofMillis(50)).report(StepFunction.ofIntsInPlace(b -> {
            try {
                new CountDownLatch(1).await();
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }));

        assertThat(report.fault()).contains("hang");
        assertThat(report.passed()).isZero();
        assertThat(report.toString()).contains("no answer within the time limit of 0.05 s");
    }

    @Test
    void aTimeLimitMayBeNoneOrHugeButNotNegative() {
        StepFunction right = StepFunction.ofInts(StudentLife::next);

        assertThat(SMALL.withTimeout(Duration.ZERO).report(right).isPass()).isTrue();
        assertThat(SMALL.withTimeout(Duration.ofSeconds(Long.MAX_VALUE))
                        .report(right)
                        .isPass())
                .isTrue();
        assertThatThrownBy(() -> SMALL.withTimeout(Duration.ofSeconds(-1)))
                .isInstanceOf(IllegalArgumentException.class);
    }
}

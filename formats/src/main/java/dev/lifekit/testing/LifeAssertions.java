package dev.lifekit.testing;

import dev.lifekit.Bounds;
import dev.lifekit.Edges;
import dev.lifekit.LifePattern;
import dev.lifekit.Match;
import dev.lifekit.internal.formats.Frames;
import dev.lifekit.internal.limits.Deadline;
import dev.lifekit.internal.limits.Refusal;
import dev.lifekit.internal.testing.Verdict;
import dev.lifekit.internal.testing.compare.ComparedPattern;
import dev.lifekit.internal.testing.compare.Comparison;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Assertions that explain a mismatch: the counts, a picture, and a shift or symmetry if one fits. */
public final class LifeAssertions {
    private static final Duration FOR_EXPLAINING = Duration.ofSeconds(10);

    private LifeAssertions() {}

    /**
     * Asserts that some code passes every case of {@link Conformance#standard()}.
     *
     * @param step the code
     * @since 2.0
     */
    public static void assertConforms(StepFunction step) {
        assertConforms(Conformance.standard(), step);
    }

    /**
     * Asserts that some code passes every case. A failure names the fault, and shows the smallest board on which it strikes.
     *
     * @param conformance the rule, the edges and the limits
     * @param step the code
     * @since 2.0
     */
    public static void assertConforms(Conformance conformance, StepFunction step) {
        conformance.report(step).assertPass();
    }

    /**
     * Asserts that two boards of 0 and 1 have the same size and the same cells.
     *
     * @param expected the right board
     * @param actual the board under test
     * @since 2.0
     */
    public static void assertSamePattern(int[][] expected, int[][] actual) {
        assertSamePattern(LifePattern.of(expected, Edges.DEAD), actual);
    }

    /**
     * Asserts that two boards of booleans have the same size and the same cells.
     *
     * @param expected the right board
     * @param actual the board under test
     * @since 2.0
     */
    public static void assertSamePattern(boolean[][] expected, boolean[][] actual) {
        assertSamePattern(LifePattern.of(expected, Edges.DEAD), actual);
    }

    /**
     * Asserts that a board of 0 and 1 is a pattern's board, or if the pattern is on the plane that it shows the same shape.
     *
     * @param expected the right pattern
     * @param actual the board under test
     * @since 2.0
     */
    public static void assertSamePattern(LifePattern expected, int[][] actual) {
        assertSameBoard(expected, () -> LifePattern.of(actual, Edges.DEAD));
    }

    /**
     * Asserts that a board of booleans is a pattern's board, or if the pattern is on the plane that it shows the same shape.
     *
     * @param expected the right pattern
     * @param actual the board under test
     * @since 2.0
     */
    public static void assertSamePattern(LifePattern expected, boolean[][] actual) {
        assertSameBoard(expected, () -> LifePattern.of(actual, Edges.DEAD));
    }

    /** An array has a size, but no rule and no edges. One that is no board is a wrong answer, and no mistake in the test. */
    private static void assertSameBoard(LifePattern expected, Supplier<LifePattern> array) {
        LifePattern actual;
        try {
            actual = array.get();
        } catch (Refusal e) {
            throw Failures.of(String.valueOf(e.getMessage()), Verdict.failed("", "", List.of()));
        }
        Optional<Bounds> board =
                Frames.finiteBoard(expected.rule()).isPresent() ? actual.rule().board() : Optional.empty();
        ComparedPattern rows = new ComparedPattern(actual, board.isPresent(), false, board, false);
        assertHolds(new Comparison(ComparedPattern.computed(expected), rows, Match.AUTO));
    }

    private static void assertHolds(Comparison comparison) {
        if (!comparison.holds()) {
            new Check(comparison.explain("", "", List.of(), List.of(), Deadline.after(FOR_EXPLAINING))).run();
        }
    }

    /**
     * Asserts that two patterns have the same rule and the same cells in the same places.
     *
     * @param expected the right pattern
     * @param actual the pattern under test
     */
    public static void assertSamePattern(LifePattern expected, LifePattern actual) {
        assertSamePattern(expected, actual, Match.EXACT);
    }

    /**
     * Asserts that two patterns have the same rule and matching cells. Names, comments and generations do not count.
     *
     * @param expected the right pattern
     * @param actual the pattern under test
     * @param match how alike the cells must be; {@link Match#AUTO} is exact here
     */
    public static void assertSamePattern(LifePattern expected, LifePattern actual, Match match) {
        assertHolds(new Comparison(ComparedPattern.computed(expected), ComparedPattern.computed(actual), match));
    }
}

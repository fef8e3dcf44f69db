package dev.lifekit.testing;

import dev.lifekit.LifePattern;
import dev.lifekit.Match;
import dev.lifekit.internal.limits.Deadline;
import dev.lifekit.internal.testing.compare.ComparedPattern;
import dev.lifekit.internal.testing.compare.Comparison;
import java.time.Duration;
import java.util.List;

/** Assertions that explain a mismatch: the counts, a picture, and a shift or symmetry if one fits. */
public final class LifeAssertions {
    private static final Duration FOR_EXPLAINING = Duration.ofSeconds(10);

    private LifeAssertions() {}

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
        Comparison comparison =
                new Comparison(ComparedPattern.computed(expected), ComparedPattern.computed(actual), match);
        if (!comparison.holds()) {
            new Check(comparison.explain("", "", List.of(), List.of(), Deadline.after(FOR_EXPLAINING))).run();
        }
    }
}

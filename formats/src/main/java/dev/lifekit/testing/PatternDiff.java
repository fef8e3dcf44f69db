package dev.lifekit.testing;

import dev.lifekit.Cells;
import dev.lifekit.LifePattern;
import dev.lifekit.Match;
import dev.lifekit.Stepper;
import dev.lifekit.internal.compare.Causes;
import dev.lifekit.internal.compare.Difference;
import dev.lifekit.internal.testing.compare.ComparedPattern;
import dev.lifekit.internal.testing.compare.Comparison;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How two patterns differ, as a value. Names, comments and generations do not count. Unless the match is exact, the expected
 * cells are first laid over the actual ones in the way that leaves the fewest differences.
 *
 * @since 1.1
 */
public final class PatternDiff {
    private final boolean matches;
    private final Difference difference;
    private final Optional<String> cause;

    private PatternDiff(boolean matches, Difference difference, Optional<String> cause) {
        this.matches = matches;
        this.difference = difference;
        this.cause = cause;
    }

    /**
     * {@return the differences between two patterns}
     *
     * @param expected the right pattern
     * @param actual the pattern under test
     * @param match how alike the cells must be; {@link Match#AUTO} is exact here
     */
    public static PatternDiff between(LifePattern expected, LifePattern actual, Match match) {
        Comparison comparison =
                new Comparison(ComparedPattern.computed(expected), ComparedPattern.computed(actual), match);
        boolean holds = comparison.holds();
        List<String> causes =
                new ArrayList<>(comparison.contradiction().stream().toList());
        if (!holds && causes.isEmpty()) {
            comparison.findCauses(Causes.Origin.ofEither(expected, actual, Stepper.standard()), causes::add);
        }
        return new PatternDiff(holds, comparison.difference(), causes.stream().findFirst());
    }

    /** {@return whether the patterns have the same rule and matching cells} */
    public boolean matches() {
        return matches;
    }

    /** {@return the cells that only the expected pattern has} Their population is the count. */
    public Cells missing() {
        return difference.missing();
    }

    /** {@return the cells that only the actual pattern has} */
    public Cells extra() {
        return difference.extra();
    }

    /** {@return the cells that both have, but in different states} */
    public Cells changed() {
        return difference.changed();
    }

    /** {@return another rule, a shift, a turn or a few generations that would explain a mismatch, in words that may change} */
    public Optional<String> cause() {
        return cause;
    }

    private List<Object> parts() {
        return List.of(matches, missing(), extra(), changed(), cause);
    }

    @Override
    @SuppressWarnings("exports")
    public boolean equals(@Nullable Object other) {
        return other instanceof PatternDiff diff && parts().equals(diff.parts());
    }

    @Override
    public int hashCode() {
        return parts().hashCode();
    }

    /** {@return a summary for people to read, whose wording may change} */
    @Override
    public String toString() {
        return matches
                ? "the patterns match"
                : difference.counts() + cause.map(text -> "; " + text).orElse("");
    }
}

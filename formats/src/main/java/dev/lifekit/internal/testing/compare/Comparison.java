package dev.lifekit.internal.testing.compare;

import dev.lifekit.LifePattern;
import dev.lifekit.Match;
import dev.lifekit.States;
import dev.lifekit.internal.batch.Status;
import dev.lifekit.internal.compare.Causes;
import dev.lifekit.internal.compare.Difference;
import dev.lifekit.internal.formats.read.ParsedPattern;
import dev.lifekit.internal.limits.Deadline;
import dev.lifekit.internal.limits.OutOfTime;
import dev.lifekit.internal.testing.Verdict;
import dev.lifekit.internal.wording.Words;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** An expected side against an actual one. */
public final class Comparison {
    private final ComparedPattern expected;
    private final ComparedPattern actual;
    private final Match match;

    /** If only one side is under History or Super, the other is compared with its live cells. */
    private final boolean dropsMarkings;

    public Comparison(ComparedPattern expected, ComparedPattern actual, Match requested) {
        dropsMarkings = expected.pattern().rule().hasMarkings()
                != actual.pattern().rule().hasMarkings();
        this.expected = dropsMarkings ? expected.withoutMarkings() : expected;
        this.actual = dropsMarkings ? actual.withoutMarkings() : actual;
        match = requested != Match.AUTO
                ? requested
                : expected.isPlaced() && actual.isPlaced() ? Match.EXACT : Match.TRANSLATION;
    }

    /** Whether a golden agrees with a result that lifekit computed. */
    public static boolean isRight(ParsedPattern golden, LifePattern result, Match match) {
        return new Comparison(ComparedPattern.of(golden, result.rule()), ComparedPattern.computed(result), match)
                .holds();
    }

    public boolean holds() {
        return contradiction().isEmpty() && cellsMatch();
    }

    /** How the rules or the boards differ, if they do. */
    public Optional<String> contradiction() {
        return expected.contradiction(actual);
    }

    public Difference difference() {
        return Difference.between(expected.pattern().states(), actual.pattern().states(), match);
    }

    /** Hands over each mistake that would explain why the cells differ, as it is found. */
    public void findCauses(List<Causes.Origin> origins, Consumer<String> causes) {
        States expectedCells = expected.pattern().states();
        States actualCells = actual.pattern().states();
        if (contradiction().isEmpty() || !Difference.matches(expectedCells, actualCells, Match.TRANSLATION)) {
            Causes.geometric(expectedCells, actualCells).ifPresent(causes);
        }
        if (actual.pattern().rule().hasMarkings()
                && Difference.matches(
                        States.of(expected.pattern().cells()),
                        States.of(actual.pattern().cells()),
                        match)) {
            causes.accept("the live cells agree, and only their markings differ");
        }
        for (Causes.Origin origin : origins) {
            Causes.ofStepping(
                            origin.isExpected() ? actualCells : expectedCells,
                            match,
                            dropsMarkings ? origin.withoutMarkings() : origin)
                    .forEach(causes);
        }
    }

    private boolean cellsMatch() {
        return Difference.matches(expected.pattern().states(), actual.pattern().states(), match);
    }

    /** The match that was used, in words. */
    public String how() {
        return match == Match.EXACT ? "exact positions" : "up to " + Words.lower(match);
    }

    /**
     * Explains why the comparison does not hold. The verdict matters more than its explanation, so whatever has been
     * worked out when the deadline passes or the heap fills is all that is said.
     *
     * @param subject what the summary starts with, such as the file and the generation
     * @param origins the patterns that may give one side after some stepping
     * @param remedy the last lines
     */
    public Verdict explain(
            String name, String subject, List<Causes.Origin> origins, List<String> remedy, Deadline deadline) {
        Explanation explanation = new Explanation();
        List<String> details = explanation.lines;
        try {
            deadline.enforce(() -> explanation.workOut(origins));
        } catch (OutOfTime | OutOfMemoryError e) {
            details.add("The explanation was cut short, since it would take too "
                    + (e instanceof OutOfTime ? "long." : "much memory."));
        }
        details.addAll(remedy);
        Difference difference = explanation.difference;
        String summary = contradiction()
                .orElseGet(() -> (difference == null ? populations() : difference.counts()) + " (compared "
                        + (match == Match.EXACT ? "at " : "") + how() + ")");
        return new Verdict(
                name,
                Status.CHECK_FAILED,
                subject + summary,
                details,
                Duration.ZERO,
                difference == null ? null : new Verdict.Evidence(actual.pattern(), difference));
    }

    private String populations() {
        return "the cells differ, with a population of "
                + actual.pattern().cells().population() + " where "
                + expected.pattern().cells().population() + " is expected";
    }

    /** An explanation as far as it has got: the difference, its picture, and then each cause. */
    private final class Explanation {
        final List<String> lines = new ArrayList<>();

        @Nullable
        Difference difference;

        private int causes;

        Explanation workOut(List<Causes.Origin> origins) {
            Deadline.check();
            boolean worldsAgree = contradiction().isEmpty();
            if (!worldsAgree && cellsMatch()) {
                return this;
            }
            difference = difference();
            if (worldsAgree) {
                lines.addAll(difference.picture(actual.board()));
            }
            findCauses(origins, this::addCause);
            Deadline.check();
            return this;
        }

        private void addCause(String cause) {
            lines.add((causes++ == 0 ? "Likely cause: " : "Or: ") + cause + ".");
        }
    }
}

package dev.lifekit.golden;

import dev.lifekit.Cells;
import dev.lifekit.Match;
import dev.lifekit.compare.Causes;
import dev.lifekit.compare.Difference;
import dev.lifekit.job.Status;
import dev.lifekit.job.Verdict;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An expected side against an actual one. */
public final class Comparison {
    private final Side expected;
    private final Side actual;
    private final Match match;

    public Comparison(Side expected, Side actual, Match requested) {
        this.expected = expected;
        this.actual = actual;
        match = requested != Match.AUTO
                ? requested
                : expected.isPlaced() && actual.isPlaced() ? Match.EXACT : Match.TRANSLATION;
    }

    public boolean holds() {
        return expected.contradiction(actual).isEmpty() && cellsMatch();
    }

    private boolean cellsMatch() {
        return Difference.matches(expected.pattern().cells(), actual.pattern().cells(), match);
    }

    /** The match that was used, in words. */
    String how() {
        return match == Match.EXACT
                ? "exact positions"
                : "up to " + match.name().toLowerCase(Locale.ROOT);
    }

    /**
     * Explains why the comparison does not hold.
     *
     * @param subject what the summary starts with, such as the file and the generation
     * @param remedy the last lines
     */
    public Verdict explain(String name, String subject, Causes.@Nullable Origin origin, List<String> remedy) {
        Cells expectedCells = expected.pattern().cells();
        Cells actualCells = actual.pattern().cells();
        Optional<String> contradiction = expected.contradiction(actual);
        Difference difference = cellsMatch() ? null : Difference.between(expectedCells, actualCells, match);
        List<String> details = new ArrayList<>();
        List<String> causes = new ArrayList<>();
        if (difference != null) {
            if (contradiction.isEmpty()) {
                details.addAll(difference.picture(actual.board()));
            }
            if (contradiction.isEmpty() || !Difference.matches(expectedCells, actualCells, Match.TRANSLATION)) {
                Causes.geometric(expectedCells, actualCells).ifPresent(causes::add);
            }
            if (origin != null) {
                causes.addAll(Causes.ofStepping(origin.isExpected() ? actualCells : expectedCells, match, origin));
            }
        }
        for (int i = 0; i < causes.size(); i++) {
            details.add((i == 0 ? "Likely cause: " : "Or: ") + causes.get(i) + ".");
        }
        details.addAll(remedy);
        String summary = subject
                + contradiction.orElseGet(() -> Objects.requireNonNull(difference)
                                .counts() + " (compared " + (match == Match.EXACT ? "at " : "") + how() + ")");
        return new Verdict(
                name,
                Status.CHECK_FAILED,
                summary,
                details,
                Duration.ZERO,
                difference == null ? null : new Verdict.Evidence(actual.pattern(), difference));
    }
}

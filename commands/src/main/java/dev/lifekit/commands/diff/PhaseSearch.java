package dev.lifekit.commands.diff;

import dev.lifekit.Bounds;
import dev.lifekit.Evolution;
import dev.lifekit.Identity;
import dev.lifekit.LifePattern;
import dev.lifekit.Match;
import dev.lifekit.Stepper;
import dev.lifekit.internal.bridge.Trees;
import dev.lifekit.internal.formats.World;
import dev.lifekit.internal.testing.compare.ComparedPattern;
import dev.lifekit.internal.testing.compare.Comparison;
import dev.lifekit.internal.tree.Box;
import dev.lifekit.internal.tree.Planes;
import java.math.BigInteger;
import java.util.Optional;

/**
 * Looks for the phase of one pattern that matches another. Where positions count, a spaceship may be anywhere along its own
 * track, ahead or behind. Only the live cells of History and Super recur, so only those are compared.
 */
final class PhaseSearch {
    private final ComparedPattern expected;
    private final ComparedPattern actual;
    private final Match match;

    PhaseSearch(ComparedPattern expected, ComparedPattern actual, Match match) {
        this.expected = expected;
        this.actual = actual;
        this.match = match;
    }

    /** What the search found: a comparison that holds, or else a sentence that says why there is none. */
    record Result(Optional<Comparison> found, String remark) {}

    Result run(Stepper stepper, long longestPeriod) {
        LifePattern start = expected.pattern();
        Identity identity = stepper.identify(start, longestPeriod);
        if (identity.period() == 0 || identity.generation() > 0) {
            return new Result(
                    Optional.empty(),
                    "The first pattern has no other phases to try: it "
                            + (identity.kind() == Identity.Kind.UNDECIDED ? "is " : "") + identity + ".");
        }
        try (Evolution evolution = stepper.start(start)) {
            for (long phase = 0; phase < identity.period(); phase++) {
                LifePattern candidate =
                        alongTrack(evolution.advance(phase == 0 ? 0 : 1).withoutMarkings(), identity);
                Comparison comparison = new Comparison(expected.showing(candidate), actual, match);
                if (comparison.holds() && World.isInOddPhase(candidate) == World.isInOddPhase(actual.pattern())) {
                    return new Result(
                            Optional.of(comparison),
                            "phase " + phase + " of " + identity.period()
                                    + (start.rule().hasMarkings() ? ", live cells only" : ""));
                }
            }
        }
        return new Result(
                Optional.empty(), "No phase of the first pattern matches. Its period is " + identity.period() + ".");
    }

    /** A phase, moved by as many periods as bring it level with the actual cells. */
    private LifePattern alongTrack(LifePattern phase, Identity identity) {
        Bounds from = phase.cells().bounds().orElse(null);
        Bounds to = actual.pattern().cells().bounds().orElse(null);
        if (identity.kind() != Identity.Kind.SPACESHIP || from == null || to == null) {
            return phase;
        }
        BigInteger periods = identity.dx() != 0
                ? periodsBetween(from.minX(), to.minX(), identity.dx())
                : periodsBetween(from.minY(), to.minY(), identity.dy());
        Planes moved = Trees.of(phase.states())
                .translate(
                        periods.multiply(BigInteger.valueOf(identity.dx())),
                        periods.multiply(BigInteger.valueOf(identity.dy())));
        return moved.fitsIn(Box.RANGE) ? phase.withStates(Trees.toStates(moved)) : phase;
    }

    private static BigInteger periodsBetween(long from, long to, long inOnePeriod) {
        return BigInteger.valueOf(to).subtract(BigInteger.valueOf(from)).divide(BigInteger.valueOf(inOnePeriod));
    }
}

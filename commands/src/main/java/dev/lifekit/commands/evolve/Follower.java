package dev.lifekit.commands.evolve;

import dev.lifekit.Identity;
import dev.lifekit.LifePattern;
import dev.lifekit.Rule;
import dev.lifekit.Stepper;
import dev.lifekit.internal.analysis.PeriodFinder;
import dev.lifekit.internal.bridge.Rules;
import java.math.BigInteger;
import java.util.Optional;

/**
 * Keeps a travelling pattern in one place, as a camera that moves with it would. A spaceship is moved back by its speed times
 * the generation, so that after each period it is exactly where it started. Any other pattern on the plane is centred.
 */
public final class Follower {

    private final Identity identity;

    /** Whether markings may pile up, though the live cells recur. */
    private final boolean leavesTrail;

    private Follower(Identity identity, boolean leavesTrail) {
        this.leavesTrail = leavesTrail;
        this.identity = identity;
    }

    public static Follower of(LifePattern start, Stepper stepper) {
        return new Follower(
                shipOnTorus(start, stepper).orElseGet(() -> stepper.identify(start, PeriodFinder.USUAL_BOUND)),
                start.rule().hasMarkings());
    }

    /** On a torus a spaceship counts as an oscillator, so its motion is found on the plane and then confirmed. */
    private static Optional<Identity> shipOnTorus(LifePattern start, Stepper stepper) {
        if (start.rule().topology() != Rule.Topology.TORUS
                || Rules.of(start.rule()).fillsEmptySpace()) {
            return Optional.empty();
        }
        return Optional.of(stepper.identify(start.withRule(start.rule().onPlane()), PeriodFinder.USUAL_BOUND))
                .filter(ship -> ship.kind() == Identity.Kind.SPACESHIP
                        && stepper.evolve(start, ship.period())
                                .cells()
                                .equals(start.translate(ship.dx(), ship.dy()).cells()));
    }

    public boolean loops() {
        return identity.period() > 0
                && identity.generation() == 0
                && !(leavesTrail && identity.kind() != Identity.Kind.STILL);
    }

    /** The stops cut down to whole periods, of which there is at least one. The stop after the last would look like the first. */
    public Schedule looped(Schedule asked) {
        long every = asked.every();
        if (!loops() || every > Long.MAX_VALUE / PeriodFinder.USUAL_BOUND) {
            return asked;
        }
        long stopsInLoop = identity.period()
                / BigInteger.valueOf(every)
                        .gcd(BigInteger.valueOf(identity.period()))
                        .longValue();
        long stops = Math.max(1, (asked.generations() / every + 1) / stopsInLoop) * stopsInLoop;
        return new Schedule((stops - 1) * every, every);
    }

    public LifePattern hold(long generation, LifePattern pattern) {
        if (identity.period() > 0) {
            return pattern.translate(-travelled(identity.dx(), generation), -travelled(identity.dy(), generation));
        }
        return pattern.cells()
                .bounds()
                .filter(any -> pattern.rule().board().isEmpty())
                .map(live -> pattern.translate(
                        -(live.minX() >> 1) - (live.maxX() >> 1), -(live.minY() >> 1) - (live.maxY() >> 1)))
                .orElse(pattern);
    }

    private long travelled(long inOnePeriod, long generations) {
        long period = identity.period();
        return generations / period * inOnePeriod
                + Math.round((double) (generations % period * inOnePeriod) / (double) period);
    }
}

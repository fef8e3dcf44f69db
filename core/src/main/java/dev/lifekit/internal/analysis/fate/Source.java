package dev.lifekit.internal.analysis.fate;

import dev.lifekit.internal.limits.Deadline;
import dev.lifekit.internal.tree.Tree;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.DoubleAccumulator;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * A part that recurs and emits: a gun, a puffer or a rake. Seen by somebody who moves along with it, a pattern has three parts.
 *
 * <pre>
 *     now                 SOURCE  e  e  e            a     a
 *     a period later      SOURCE  e  e  e  E            a        a
 *                         `---- core -----'
 * </pre>
 *
 * <p>The <em>core</em> is all that is the same after a period, which includes the stream that it has emitted so far. The
 * <em>ash</em> ({@code a}) is periodic objects that go their own ways. What is new at the end of the stream ({@code E}) is what one
 * period emits. Those three predict the pattern after any number of periods.
 *
 * <p>Two objects meet at most once, and an object crosses a stream at most once. After the last such time, nothing happens that
 * does not happen in every period. So if the prediction still holds some periods after that, it holds for ever.
 */
final class Source {
    /** The prediction is checked for this many common periods beyond the last encounter, and at least so many generations. */
    private static final int SPARE_PERIODS = 8;

    private static final int SPARE_GENERATIONS = 4096;

    /** A prediction of more emitted objects than this is not made. */
    private static final double MOST_EMITTED = 1e6;

    private record Place(long x, long y) {
        Place(Piece piece, long cell) {
            this(piece.x() + Shape.x(cell), piece.y() + Shape.y(cell));
        }
    }

    final SourceSearch.Guess motion;
    final Tree core;
    final List<PlacedObject> ash;
    final List<PlacedObject> emitted;

    private Source(SourceSearch.Guess motion, Tree core, List<PlacedObject> ash, List<PlacedObject> emitted) {
        this.motion = motion;
        this.core = core;
        this.ash = ash;
        this.emitted = emitted;
    }

    /**
     * The three parts that explain one period, if any do.
     *
     * @param later the cells a period after those that were sifted
     * @param objectsIn finds the objects of what is new, or nothing if that is not all objects
     */
    static Optional<Source> fit(
            SourceSearch.Guess motion,
            Tree now,
            Sieve.Result sifted,
            Tree later,
            Function<Tree, Optional<List<PlacedObject>>> objectsIn) {
        Tree seen = shift(later, motion, -1);
        if (!sifted.rest().stream().allMatch(piece -> piece.liesIn(seen))) {
            return Optional.empty();
        }
        List<PlacedObject> ash = ashAmong(sifted.objects(), seen, motion);
        Tree ashLater = shift(PlacedObject.cellsAt(ash, motion.period()), motion, -1);
        Tree core = now.minus(PlacedObject.cellsAt(ash, 0));
        Tree others = seen.minus(ashLater);
        if (core.isEmpty()
                || !ashLater.minus(seen).isEmpty()
                || !core.minus(others).isEmpty()) {
            return Optional.empty();
        }
        return objectsIn.apply(others.minus(core)).map(emitted -> new Source(motion, core, ash, emitted));
    }

    /** Those that are not in the same place later. One that only seems to be, since ash has come to cover it, is ash too. */
    private static List<PlacedObject> ashAmong(List<PlacedObject> objects, Tree seen, SourceSearch.Guess motion) {
        List<PlacedObject> ash = new ArrayList<>();
        Map<Place, PlacedObject> steadyByFirstCell = new HashMap<>();
        for (PlacedObject object : objects) {
            Piece now = object.at(0);
            if (now.liesIn(seen)) {
                steadyByFirstCell.put(new Place(now, now.shape().cells[0]), object);
            } else {
                ash.add(object);
            }
        }
        for (int i = 0; i < ash.size(); i++) {
            Piece later = ash.get(i).at(motion.period()).moved(-motion.dx(), -motion.dy());
            for (long cell : later.shape().cells) {
                Optional.ofNullable(steadyByFirstCell.remove(new Place(later, cell)))
                        .ifPresent(ash::add);
            }
        }
        return ash;
    }

    private static Tree shift(Tree cells, SourceSearch.Guess motion, long periods) {
        return cells.translate(BigInteger.valueOf(motion.dx() * periods), BigInteger.valueOf(motion.dy() * periods));
    }

    /** Checks the prediction after 2, 4, 8 and more periods, so that a wrong one is soon given up. */
    boolean goesOnForEver(Trajectory future, long generation, LocalRule rule) {
        List<PlacedObject> all = Stream.concat(ash.stream(), emitted.stream()).toList();
        BigInteger period = BigInteger.valueOf(motion.period());
        BigInteger ofObjects = PlacedObject.commonPeriod(all);
        double common = ofObjects.multiply(period).divide(ofObjects.gcd(period)).doubleValue();
        double enough =
                (lastEncounter(rule) + Math.max(SPARE_PERIODS * common, SPARE_GENERATIONS)) / (double) motion.period()
                        + 2;
        if (enough * emitted.size() > MOST_EMITTED) {
            return false;
        }
        for (long periods = 2; periods < 2 * enough; periods *= 2) {
            if (!predict(periods).sameCells(future.at(generation + periods * motion.period()))) {
                return false;
            }
        }
        return true;
    }

    private Tree predict(long periods) {
        Stream<Piece> stream = LongStream.rangeClosed(1, periods)
                .boxed()
                .flatMap(birth -> emitted.stream()
                        .map(object -> object.at((periods - birth) * motion.period())
                                .moved(birth * motion.dx(), birth * motion.dy())));
        return Piece.toTree(Stream.concat(stream, ash.stream().map(object -> object.at(periods * motion.period()))))
                .union(shift(core, motion, periods));
    }

    /** How long it may be until all that happens once has happened. It is infinite if things of different speeds share a lane. */
    private double lastEncounter(LocalRule rule) {
        List<Track> streams = emitted.stream().map(this::seenFromSource).toList();
        List<Track> bodies = Stream.concat(ash.stream().map(this::seenFromSource), streams.stream())
                .collect(Collectors.toCollection(ArrayList::new));
        if (streams.stream()
                .anyMatch(
                        stream -> stream.across().speed() == 0 && stream.down().speed() == 0)) {
            return Double.POSITIVE_INFINITY;
        }
        // Within a period, no part of the core gets further from its place than light would.
        double period = (double) motion.period();
        bodies.add(Track.of(core.bounds().grow(motion.period() * rule.reach())));
        // Ash is placed at the start of the period and what is emitted at its end, which puts them out of step.
        double slack = period * rule.reach();
        DoubleAccumulator last = new DoubleAccumulator(Math::max, 0);
        Ash.forEachEncounter(bodies, rule.reach() + slack, near -> last.accumulate(near.to()));
        for (Track stream : streams) {
            Deadline.check();
            bodies.forEach(body -> last.accumulate(lastInStream(body, stream, rule.reach())));
        }
        return last.get() + period;
    }

    private static double lastInStream(Track body, Track stream, int reach) {
        Track.Interval inLane = body.nearnessToLane(stream, reach);
        if (inLane.isEmpty() || Double.isFinite(inLane.to())) {
            return inLane.isEmpty() ? 0 : inLane.to();
        }
        // It never leaves the lane. Unless it is overtaken again and again, it meets the stream's ends and is done.
        double x = stream.across().speed();
        double y = stream.down().speed();
        double pace = (body.across().speed() * x + body.down().speed() * y) / (x * x + y * y);
        return pace > 0 && pace < 1 && !body.velocity().equals(stream.velocity()) ? Double.POSITIVE_INFINITY : 0;
    }

    private Track seenFromSource(PlacedObject object) {
        Track track = object.track();
        double period = (double) motion.period();
        return track.atSpeed(
                track.across().speed() - (double) motion.dx() / period,
                track.down().speed() - (double) motion.dy() / period);
    }
}

package dev.lifekit.internal.analysis.fate;

import dev.lifekit.internal.analysis.PeriodFinder;
import dev.lifekit.internal.analysis.Phase;
import dev.lifekit.internal.analysis.Primes;
import dev.lifekit.internal.analysis.Recurrence;
import dev.lifekit.internal.engine.hashlife.HashLife;
import dev.lifekit.internal.engine.select.Driver;
import dev.lifekit.internal.rule.Automaton;
import dev.lifekit.internal.rule.Grid;
import dev.lifekit.internal.tree.Box;
import dev.lifekit.internal.tree.Planes;
import dev.lifekit.internal.tree.Tree;
import java.math.BigInteger;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds what a two-state pattern on the plane becomes. It never guesses: each answer is a model of the whole future, which is shown
 * to hold for ever and is then checked against HashLife.
 *
 * <p>The pattern is looked at after ever more generations. If its population has calmed down, the {@link Sieve} sorts its cells
 * into periodic objects, and {@link Ash} shows that they never meet. Now and then, {@link SourceSearch} looks for a part that
 * recurs amid the rest, and {@link Source} shows that it goes on emitting. A part that recurs and emits nothing is just one more
 * object, too large or too slow for the sieve.
 */
public final class FateFinder {
    public static final long USUAL_BOUND = 100_000;

    /** The population is calm if it is the same after this many generations, which most periods divide. */
    private static final int CALM = 120;

    /** Between looks, the generation grows by this share. Between searches for a source, it grows so many times. */
    private static final int LOOK_DIVISOR = 4;

    private static final int SEARCH_GROWTH = 4;

    /** The search gives up on a pattern that has outgrown this many cells plus 16 times its first population. */
    private static final long RUNAWAY = 1 << 17;

    /** A pattern that has grown by so many cells, and has taken so long over it, is orderly enough for HashLife to be the faster. */
    private static final long ORDERLY_GROWTH = 4000;

    private static final long ORDERLY_AGE = 2048;

    /** So is any that is this old. */
    private static final long OLD_AGE = 32_768;

    /** Roughly what a cell takes while it is sorted into objects. */
    private static final int BYTES_PER_CELL = 200;

    private static final long MOST_CELLS = 1 << 21;

    /** Coordinates are kept this small, so that no difference or prediction overflows. */
    private static final Box ROOM = Box.of(-(1L << 60), -(1L << 60), 1L << 60, 1L << 60);

    /** The sieve tries periods of up to half the generation, within these limits. */
    private static final int LEAST_SIEVE_PERIOD = 64;

    private static final int MOST_SIEVE_PERIOD = 1024;

    /** The sieve's effort is the first of these, and the others for each cell and for each generation so far. */
    private static final long LEAST_EFFORT = 200_000;

    private static final long EFFORT_PER_CELL = 50;
    private static final long EFFORT_PER_GENERATION = 200;
    private static final long MOST_EFFORT_FOR_GENERATIONS = 2_000_000;

    /** A search for a source hashes about this many cells in all, or sorts this many into islands. */
    private static final long MOST_CELLS_HASHED = 5_000_000;

    private static final long MOST_CELLS_SORTED = 1_000_000;

    /** It takes at least this many steps of each kind. */
    private static final int LEAST_STRIDE = 16;

    /** How far beyond the last encounter the objects' places are checked, with HashLife and under a rule that it cannot step. */
    private static final long FAR = 1 << 20;

    private static final long FAR_ON_TILES = 1 << 10;

    private final LocalRule rule;
    private final Tree start;
    private final Trajectory trajectory;
    private final Driver hashLife;
    private final long mostCells;

    /** Finds how the pattern recurs as a whole within a bound, without taking it apart. */
    private final LongFunction<Finding> asWhole;

    /** When objects that were all of the pattern may meet. Until then, nothing can be shown. */
    private Ash.Meeting meeting = new Ash.Meeting(0, false);

    /** The box round the cells that were no objects at the last search. */
    private Optional<Box> lastActive = Optional.empty();

    public FateFinder(
            Phase first,
            Automaton automaton,
            Driver driver,
            Driver hashLife,
            long maxMemory,
            LongFunction<Finding> asWhole) {
        this.asWhole = asWhole;
        start = first.cells().plane(0);
        rule = new LocalRule(automaton, first.parity());
        trajectory = new Trajectory(driver, start, 0, first.parity());
        this.hashLife = hashLife;
        mostCells =
                Math.min(mostCells(maxMemory), RUNAWAY + 16 * start.population().longValue());
    }

    private static long mostCells(long maxMemory) {
        return Math.min(MOST_CELLS, maxMemory / BYTES_PER_CELL);
    }

    /** Why a pattern cannot be taken apart into objects, unless it is of a kind and a size that can. */
    public static Optional<String> obstacle(Planes cells, Automaton rule, Grid grid, long maxMemory) {
        if (rule.states() != 2 || grid.isBounded()) {
            return Optional.of(grid.isBounded() ? "it is on a bounded grid" : "its rule has more than two states");
        }
        boolean fits = cells.fitsIn(ROOM) && cells.plane(0).population().doubleValue() <= (double) mostCells(maxMemory);
        return fits ? Optional.empty() : Optional.of("it is too large, or lies too far out");
    }

    /** What cannot be shown object by object may still recur as a whole, which the search for a period then finds. */
    public Finding find(long bound) {
        Finding byParts = findByParts(bound);
        if (!(byParts instanceof Finding.Unknown unknown) || hasLeftForGood(unknown, bound)) {
            return byParts;
        }
        return asWhole.apply(bound) instanceof Finding.Settled whole ? withObjects(whole) : byParts;
    }

    /** Whether the search for a period would give up too. */
    private boolean hasLeftForGood(Finding.Unknown unknown, long bound) {
        return unknown.ranAway()
                ? mostCells >= RUNAWAY + 16 * start.population().longValue()
                : meeting.generation() <= bound
                        && PeriodFinder.fliesApart(Planes.of(start), bound, when -> Planes.of(trajectory.at(when)));
    }

    private Finding withObjects(Finding.Settled whole) {
        List<Piece> islands =
                whole.lifespan() % rule.beat() == 0 ? Islands.of(trajectory.at(whole.lifespan()), rule) : List.of();
        BigInteger period = BigInteger.valueOf(whole.whole().orElseThrow().period());
        List<PlacedObject> objects =
                islands.isEmpty() ? List.of() : new Sieve(rule, MOST_SIEVE_PERIOD).objectsWithPeriod(islands, period);
        return new Finding.Settled(whole.lifespan(), whole.population(), true, whole.whole(), Census.of(objects, rule));
    }

    private Finding findByParts(long bound) {
        long last = onBeat(Math.min(bound, (long) Ash.LATEST));
        long nextSearch = CALM;
        for (long generation = 0; ; generation = Math.min(last, nextLook(generation))) {
            Tree cells = trajectory.keep(generation);
            if (cells.population().doubleValue() > (double) mostCells) {
                return new Finding.Unknown(generation, true, OptionalLong.empty());
            }
            if (generation >= OLD_AGE
                    || (generation >= ORDERLY_AGE
                            && cells.population().longValue()
                                    > start.population().longValue() + ORDERLY_GROWTH)) {
                trajectory.leapWith(hashLife);
            }
            boolean searches = generation >= nextSearch || generation == last;
            if (searches
                    || cells.population()
                            .equals(trajectory.at(generation + CALM).population())) {
                Optional<Finding> finding = examine(generation, searches);
                if (finding.isPresent()) {
                    return finding.get();
                }
            }
            if (generation == last || meeting.generation() > last) {
                return new Finding.Unknown(
                        bound,
                        false,
                        meeting.generation() > last && meeting.wasSeen()
                                ? OptionalLong.of(meeting.generation())
                                : OptionalLong.empty());
            }
            nextSearch = searches ? SEARCH_GROWTH * generation : nextSearch;
        }
    }

    /** The looks are at round numbers in binary, to which HashLife leaps most easily. */
    private long nextLook(long generation) {
        long earliest = Math.max(meeting.generation(), generation + CALM);
        long step = Math.max(Long.highestOneBit(CALM), Long.highestOneBit(earliest) / LOOK_DIVISOR);
        return (earliest + step - 1) / step * step;
    }

    private long onBeat(long generation) {
        return generation + generation % rule.beat();
    }

    private Optional<Finding> examine(long generation, boolean searches) {
        Tree cells = trajectory.at(generation);
        long population = cells.population().longValue();
        long effort = LEAST_EFFORT
                + EFFORT_PER_CELL * population
                + EFFORT_PER_GENERATION * Math.min(generation, MOST_EFFORT_FOR_GENERATIONS / EFFORT_PER_GENERATION);
        Sieve sieve = new Sieve(rule, Math.max(LEAST_SIEVE_PERIOD, Math.min(MOST_SIEVE_PERIOD, generation / 2)));
        Sieve.Result sifted = sieve.sift(cells, effort);
        Optional<Finding> settled =
                sifted.rest().isEmpty() ? settle(sifted.objects(), generation, sieve) : Optional.empty();
        if (settled.isPresent() || !searches || meeting.generation() > 2 * generation + CALM) {
            return settled;
        }
        BiFunction<SourceSearch.Guess, Sieve.Result, Optional<Source>> fit = (guess, parts) -> Source.fit(
                guess, cells, parts, trajectory.at(generation + guess.period()), news -> sieve.objectsIn(news, effort));
        Set<SourceSearch.Guess> tried = new HashSet<>();
        return search(generation, sifted, guess -> {
            if (tried.contains(guess) || fit.apply(guess, sifted).isEmpty()) {
                tried.add(guess);
                return Optional.empty();
            }
            // An oscillator that lies apart from a gun is no part of it, and must not lengthen its period.
            Sieve.Result parts =
                    guess.dx() == 0 && guess.dy() == 0 ? sieve.withOscillatorsApart(sifted, guess.period()) : sifted;
            return withLeastPeriod(
                    guess,
                    each -> tried.add(each) ? fit.apply(each, parts) : Optional.empty(),
                    source -> conclude(source, generation, sieve));
        });
    }

    /** What is active in a source keeps its size. If it has doubled since the last search, this one would be wasted. If it is
     * still where it was long ago, it is no puffer.
     */
    private Optional<Finding> search(
            long generation, Sieve.Result sifted, Function<SourceSearch.Guess, Optional<Finding>> trial) {
        Tree active = Piece.toTree(sifted.rest().stream());
        Optional<Box> before = lastActive;
        lastActive = active.isEmpty() ? before : Optional.of(active.bounds());
        if (active.isEmpty()) {
            return searchInPlace(generation, active, sifted, trial);
        }
        if (before.isPresent() && sideOf(active.bounds()) > 2 * sideOf(before.get()) + LEAST_STRIDE * LEAST_STRIDE) {
            return Optional.empty();
        }
        boolean hasStayed = generation >= ORDERLY_AGE
                && before.isPresent()
                && active.bounds().grow(LEAST_STRIDE).roomAround(middleOf(before.get())) >= 0;
        return searchInPlace(generation, active, sifted, trial)
                .or(() -> hasStayed ? Optional.empty() : searchOnTheMove(generation, active, sifted, trial));
    }

    private static Box middleOf(Box box) {
        long x = box.left().add(box.right()).longValue() / 2;
        long y = box.top().add(box.bottom()).longValue() / 2;
        return Box.of(x, y, x, y);
    }

    private static double sideOf(Box box) {
        return box.width().max(box.height()).doubleValue();
    }

    /** Looks round all that stays in place, and where the pattern started. */
    private Optional<Finding> searchInPlace(
            long generation, Tree active, Sieve.Result sifted, Function<SourceSearch.Guess, Optional<Finding>> trial) {
        Tree staying = active.union(PlacedObject.cellsAt(
                sifted.objects().stream()
                        .filter(object -> !object.orbit().moves())
                        .toList(),
                0));
        Map<Long, List<Tree>> placesByStride = Stream.of(staying, start)
                .filter(cells -> !cells.isEmpty())
                .collect(Collectors.groupingBy(
                        cells -> strideFor(
                                generation, trajectory.at(generation).crop(cells.bounds()), MOST_CELLS_HASHED),
                        LinkedHashMap::new,
                        Collectors.toList()));
        Optional<Finding> found = Optional.empty();
        for (Map.Entry<Long, List<Tree>> places : placesByStride.entrySet()) {
            Box watched =
                    places.getValue().stream().reduce(Tree.EMPTY, Tree::union).bounds();
            List<Summary> summaries = places.getValue().stream()
                    .map(Tree::bounds)
                    .distinct()
                    .map(Summary::ofBox)
                    .toList();
            found = found.or(
                    () -> SourceSearch.run(trajectory, generation, places.getKey(), rule, watched, summaries, trial));
        }
        return found;
    }

    private Optional<Finding> searchOnTheMove(
            long generation, Tree active, Sieve.Result sifted, Function<SourceSearch.Guess, Optional<Finding>> trial) {
        long stride = strideFor(
                generation,
                trajectory.at(generation).crop(active.bounds().grow(LEAST_STRIDE * LEAST_STRIDE)),
                MOST_CELLS_SORTED);
        return SourceSearch.run(
                trajectory,
                generation,
                stride,
                rule,
                active.bounds().grow(stride * rule.beat() * rule.reach() / 2 + 2 * Summary.MARGIN),
                List.of(Summary.ofStrangers(sifted.objects(), active.bounds(), rule)),
                trial);
    }

    /** A power of two, which suits HashLife. */
    private static long strideFor(long generation, Tree watched, long mostCells) {
        long affordable = mostCells / (2 * watched.population().longValue() + 1);
        return Long.highestOneBit(Math.max(LEAST_STRIDE, Math.min((long) Math.sqrt((double) generation), affordable)));
    }

    /** If a guess fits, each of its fractions is followed up before it is. */
    private Optional<Finding> withLeastPeriod(
            SourceSearch.Guess guess,
            Function<SourceSearch.Guess, Optional<Source>> fit,
            Function<Source, Optional<Finding>> conclude) {
        return fit.apply(guess)
                .flatMap(source -> Primes.dividing(guess.period() / rule.beat()).stream()
                        .filter(prime -> guess.dx() % prime == 0 && guess.dy() % prime == 0)
                        .flatMap(prime -> withLeastPeriod(
                                new SourceSearch.Guess(guess.period() / prime, guess.dx() / prime, guess.dy() / prime),
                                fit,
                                conclude)
                                .stream())
                        .findFirst()
                        .or(() -> conclude.apply(source)));
    }

    private Optional<Finding> conclude(Source source, long generation, Sieve sieve) {
        SourceSearch.Guess motion = source.motion;
        if (source.emitted.isEmpty()) {
            List<PlacedObject> parts =
                    sieve.objectsWithPeriod(Islands.of(source.core, rule), BigInteger.valueOf(motion.period()));
            // A core that is too large to split may still be the whole pattern.
            return parts.isEmpty()
                    ? Optional.of(source)
                            .filter(any -> source.ash.isEmpty())
                            .map(any -> asWhole.apply(Math.max(generation, motion.period())))
                    : settle(Stream.concat(parts.stream(), source.ash.stream()).toList(), generation, sieve);
        }
        return source.goesOnForEver(trajectory.branch(hashLife, generation), generation, rule)
                ? Optional.of(new Finding.Emitting(
                        motion.period(), motion.dx(), motion.dy(), Census.of(source.emitted, rule)))
                : Optional.empty();
    }

    private Optional<Finding> settle(List<PlacedObject> objects, long generation, Sieve sieve) {
        Ash ash = Ash.of(objects, generation, sieve, rule).orElse(null);
        if (ash == null) {
            return Optional.empty();
        }
        Optional<Ash.Meeting> clash = ash.firstMeeting(trajectory, generation);
        if (clash.isPresent()) {
            meeting = clash.get();
            return Optional.empty();
        }
        long far = HashLife.canStep(rule.automaton) ? FAR : FAR_ON_TILES;
        if (!ash.isAllOf(
                trajectory.branch(hashLife, generation),
                generation + ((ash.lastEncounter() - generation) / far + 1) * far)) {
            return Optional.empty();
        }
        return ash.lifespan(trajectory).stream()
                .boxed()
                .findFirst()
                .map(lifespan -> new Finding.Settled(
                        lifespan,
                        trajectory.at(lifespan).population(),
                        ash.hasOneVelocity(),
                        wholeOf(ash, lifespan),
                        Census.of(ash.objects, rule)));
    }

    private static Optional<Recurrence> wholeOf(Ash ash, long lifespan) {
        BigInteger period = PlacedObject.commonPeriod(ash.objects);
        return ash.objects.stream()
                .findFirst()
                .filter(any -> ash.hasOneVelocity() && period.doubleValue() < Ash.LATEST)
                .map(PlacedObject::orbit)
                .map(orbit -> new Recurrence(
                        lifespan,
                        period.longValue(),
                        period.longValue() / orbit.period * orbit.dx,
                        period.longValue() / orbit.period * orbit.dy,
                        false));
    }
}

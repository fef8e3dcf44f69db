package dev.lifekit.internal.analysis;

import dev.lifekit.internal.engine.select.Driver;
import dev.lifekit.internal.rule.Automaton;
import dev.lifekit.internal.rule.Grid;
import dev.lifekit.internal.rule.MarkedRule;
import dev.lifekit.internal.tree.Box;
import dev.lifekit.internal.tree.Planes;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongFunction;

/**
 * Finds when a pattern starts to repeat, with what period, and how far it moves.
 *
 * <p>Looking at a generation costs much more than jumping over it, so a search of n generations looks at only a few
 * times the root of n. To find a period of up to 100, it remembers generations 0 to 9, and then looks at 10, 20, 30 and
 * so on. A period of 37 shows when generation 40 matches generation 3.
 *
 * <p>A match gives some multiple of the period, and dividing out its prime factors gives the least one. Bisection then
 * finds the first generation that recurs. The search runs in rounds of growing reach, so a blinker is not made to wait
 * for a bound of a million.
 */
public final class PeriodFinder {
    /** How far a search for a period goes, unless the user says otherwise. */
    public static final long USUAL_BOUND = 4096;
    /** The search gives up on a pattern that has outgrown this many cells plus 16 times its first population. */
    private static final long RUNAWAY = 1 << 17;

    /** The first round reaches this far, and each later one so many times further. */
    private static final long FIRST_REACH = 4;

    private static final long REACH_GROWTH = 8;

    /** From this generation on, a pattern that has spread at this share of the speed of light is taken to be flying apart. */
    private static final long LATE = 1 << 13;

    private static final double FAIR_SPEED = 1.0 / 16;

    /** A round remembers at most this many generations. */
    private static final long MAX_STRIDE = 1 << 12;

    private final Driver driver;
    private final Automaton rule;
    private final Grid grid;
    private long searched;

    public PeriodFinder(Driver driver, Automaton rule, Grid grid) {
        this.driver = driver;
        this.rule = rule;
        this.grid = grid;
    }

    /** How many generations the last {@link #search} has ruled out. */
    public long searched() {
        return searched;
    }

    /** The recurrence that starts by generation {@code bound} with a period of at most that, if there is one. */
    public Optional<Recurrence> search(Phase first, long bound) {
        BigInteger runaway = first.cells().occupied().population().shiftLeft(4).add(BigInteger.valueOf(RUNAWAY));
        Phase late = first;
        searched = 0;
        for (long reach = Math.min(bound, FIRST_REACH);
                searched < bound;
                reach = reach > bound / (2 * REACH_GROWTH) ? bound : reach * REACH_GROWTH) {
            late = after(late, reach - searched);
            if (searched > 0 && late.cells().occupied().population().compareTo(runaway) > 0) {
                break;
            }
            Phase from = late;
            long now = reach;
            long multiple = fliesApart(
                            first.cells(),
                            reach,
                            when -> after(from, when - now).cells())
                    ? 0
                    : multipleOfPeriod(late, reach);
            // The recurrence may have begun only during the search, in which case a later round finds it.
            if (multiple > 0 && isBackAfter(late, multiple)) {
                long period = leastPeriod(late, multiple);
                return Optional.of(recurrence(late, firstRecurring(first, period, reach), period));
            }
            searched = reach;
        }
        return Optional.empty();
    }

    /**
     * Whether a pattern has spread at a fair speed up to a late generation, and goes on doing so for a quarter as long again. It is
     * then shedding spaceships, and is not worth searching for a period.
     */
    public static boolean fliesApart(Planes first, long generation, LongFunction<Planes> at) {
        if (generation < LATE || generation > Long.MAX_VALUE / 2) {
            return false;
        }
        double side = sideOf(first);
        long since = 0;
        for (long when : new long[] {generation, generation + generation / 8, generation + generation / 4}) {
            double later = sideOf(at.apply(when));
            if (later - side < (double) (when - since) * FAIR_SPEED) {
                return false;
            }
            side = later;
            since = when;
        }
        return true;
    }

    private static double sideOf(Planes cells) {
        return cells.isEmpty()
                ? 0
                : cells.bounds().width().max(cells.bounds().height()).doubleValue();
    }

    /** The recurrence of a pattern that is back after exactly this many generations, if it is. */
    public Optional<Recurrence> check(Phase first, long generations) {
        return isBackAfter(first, generations)
                ? Optional.of(recurrence(first, 0, leastPeriod(first, generations)))
                : Optional.empty();
    }

    /** Markings are left out as far as they can be, since a spaceship's trail would never let it recur. */
    public Phase after(Phase phase, long generations) {
        Planes cells = driver.evolve(phase.cells(), phase.parity(), generations);
        return new Phase(
                rule instanceof MarkedRule marking ? marking.essence(cells) : cells,
                (phase.parity() + (int) generations) & 1);
    }

    /**
     * Baby steps and giant steps: remembers the first m generations, then looks at every m-th. A hash only picks the
     * candidates; they are compared cell by cell. Returns 0 if no period up to {@code reach} fits.
     */
    private long multipleOfPeriod(Phase first, long reach) {
        long stride = Math.min((long) Math.ceil(Math.sqrt((double) reach)), MAX_STRIDE);
        Map<Long, List<Long>> generationsByShape = new HashMap<>();
        Phase phase = first;
        for (long generation = 0; generation - stride <= reach && generation >= 0; ) {
            long shape = phase.cells().shapeHash();
            for (long earlier : generationsByShape.getOrDefault(shape, List.of())) {
                if (isSame(after(first, earlier), phase)) {
                    return generation - earlier;
                }
            }
            long step = stride;
            if (generation < stride) {
                generationsByShape
                        .computeIfAbsent(shape, unused -> new ArrayList<>())
                        .add(generation);
                step = 1;
            }
            phase = after(phase, step);
            generation += step;
        }
        return 0;
    }

    private long leastPeriod(Phase phase, long multiple) {
        long period = multiple;
        for (long prime : Primes.dividing(multiple)) {
            while (period % prime == 0 && isBackAfter(phase, period / prime)) {
                period /= prime;
            }
        }
        return period;
    }

    /** Bisects for the first generation that recurs, given that generation {@code latest} does. */
    private long firstRecurring(Phase first, long period, long latest) {
        if (isBackAfter(first, period)) {
            return 0;
        }
        Phase early = first;
        long tooEarly = 0;
        long recurs = latest;
        while (recurs - tooEarly > 1) {
            long step = (recurs - tooEarly) / 2;
            Phase middle = after(early, step);
            if (isBackAfter(middle, period)) {
                recurs = tooEarly + step;
            } else {
                early = middle;
                tooEarly += step;
            }
        }
        return recurs;
    }

    private Recurrence recurrence(Phase phase, long start, long period) {
        if (rule instanceof MarkedRule
                ? phase.cells().plane(0).isEmpty()
                : phase.cells().isEmpty() && !rule.fillsEmptySpace()) {
            return new Recurrence(start, period, 0, 0, true);
        }
        if (phase.cells().isEmpty()) {
            return new Recurrence(start, period, 0, 0, false);
        }
        Box before = phase.cells().bounds();
        Box later = after(phase, period).cells().bounds();
        return new Recurrence(
                start,
                period,
                later.left().subtract(before.left()).longValue(),
                later.top().subtract(before.top()).longValue(),
                false);
    }

    private boolean isBackAfter(Phase phase, long generations) {
        return isSame(phase, after(phase, generations));
    }

    private boolean isSame(Phase a, Phase b) {
        if (rule.strobes() && a.parity() != b.parity() && !a.cells().isEmpty()) {
            return false;
        }
        Planes moved = a.cells().movedOnto(b.cells());
        return b.cells().sameCells(moved)
                && (moved.isEmpty() || isAllowedMove(a.cells().bounds(), moved.bounds()));
    }

    /** A pattern travels only along an infinite dimension. Across a finite one it must be back where it was. Triangles must point as they did. */
    private boolean isAllowedMove(Box from, Box to) {
        boolean turnsOver = rule.isTriangular()
                && from.left().add(from.top()).add(to.left()).add(to.top()).testBit(0);
        return !turnsOver
                && (grid.width() == 0 || from.left().equals(to.left()))
                && (grid.height() == 0 || from.top().equals(to.top()));
    }
}

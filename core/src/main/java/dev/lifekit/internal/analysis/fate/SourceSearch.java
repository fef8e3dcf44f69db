package dev.lifekit.internal.analysis.fate;

import dev.lifekit.internal.tree.Box;
import dev.lifekit.internal.tree.Tree;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * Guesses the period and the motion of the part of a pattern that keeps emitting, or that is too large for the {@link Sieve}.
 * The guesses are only worth trying: {@link Source} decides.
 *
 * <p>It takes baby steps and giant steps, as {@code PeriodFinder} does. The whole pattern never recurs, so what it compares is a
 * {@link Summary} of the part that might.
 */
final class SourceSearch {
    /** After so many wrong guesses, a summary has proved too coarse. */
    private static final int MOST_GUESSES = 4;

    /** A source emits at a steady rate, and a search lasts no longer than the time before it. So it grows no more than this. */
    private static final int MOST_GROWTH = 3;

    private static final int LITTLE = 1000;

    record Guess(long period, long dx, long dy) {}

    private record Sample(long age, Summary.Value value) {}

    private SourceSearch() {}

    /**
     * Offers guesses with periods of up to the square of the stride, until one gives a result. The summaries share the steps.
     *
     * @param watched holds all that the summaries look at during the baby steps, which need to follow nothing else
     */
    static <T> Optional<T> run(
            Trajectory trajectory,
            long start,
            long stride,
            LocalRule rule,
            Box watched,
            List<Summary> summaries,
            Function<Guess, Optional<T>> trial) {
        double mostCells = MOST_GROWTH * trajectory.at(start).population().doubleValue() + LITTLE;
        long leap = stride * rule.beat();
        Trajectory near = trajectory.cropped(start, watched.grow(leap * rule.reach() / 2));
        List<Watch> watches = summaries.stream()
                .map(summary -> new Watch(summary, new HashMap<>(), new HashSet<>()))
                .toList();
        for (long age = 0;
                age <= stride * leap && watches.stream().anyMatch(Watch::isOpen);
                age += age < leap ? rule.beat() : leap) {
            Tree cells = (age < leap ? near : trajectory).at(start + age);
            if (cells.population().doubleValue() > mostCells) {
                break;
            }
            for (Watch watch : watches) {
                Optional<T> result = watch.look(cells, age, age < leap).flatMap(trial);
                if (result.isPresent()) {
                    return result;
                }
            }
        }
        return Optional.empty();
    }

    private record Watch(Summary summary, Map<Long, Sample> early, Set<Guess> guesses) {
        boolean isOpen() {
            return guesses.size() < MOST_GUESSES;
        }

        /** A new guess, if the summary is as it was at some baby step. */
        Optional<Guess> look(Tree cells, long age, boolean isBabyStep) {
            return (isOpen() ? summary.of(cells, age) : Optional.<Summary.Value>empty())
                    .flatMap(now -> Optional.ofNullable(
                                    isBabyStep
                                            ? early.putIfAbsent(now.hash(), new Sample(age, now))
                                            : early.get(now.hash()))
                            .map(then -> new Guess(age - then.age, now.x() - then.value.x(), now.y() - then.value.y())))
                    .filter(guesses::add);
        }
    }
}

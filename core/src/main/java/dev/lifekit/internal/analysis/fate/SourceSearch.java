package dev.lifekit.internal.analysis.fate;

import dev.lifekit.internal.tree.Tree;
import java.util.HashMap;
import java.util.HashSet;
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

    /** Offers guesses with periods of up to the square of the stride, until one gives a result. */
    static <T> Optional<T> run(
            Trajectory trajectory,
            long start,
            long stride,
            int beat,
            Summary summary,
            Function<Guess, Optional<T>> trial) {
        Map<Long, Sample> early = new HashMap<>();
        double mostCells = MOST_GROWTH * trajectory.at(start).population().doubleValue() + LITTLE;
        long leap = stride * beat;
        Set<Guess> guesses = new HashSet<>();
        for (long age = 0; age <= stride * leap && guesses.size() < MOST_GUESSES; age += age < leap ? beat : leap) {
            Tree cells = trajectory.at(start + age);
            if (cells.population().doubleValue() > mostCells) {
                break;
            }
            Summary.Value now = summary.of(cells, age).orElse(null);
            Sample then = now == null
                    ? null
                    : age < leap ? early.putIfAbsent(now.hash(), new Sample(age, now)) : early.get(now.hash());
            if (now != null && then != null) {
                Guess guess = new Guess(age - then.age, now.x() - then.value.x(), now.y() - then.value.y());
                Optional<T> result = guesses.add(guess) ? trial.apply(guess) : Optional.empty();
                if (result.isPresent()) {
                    return result;
                }
            }
        }
        return Optional.empty();
    }
}

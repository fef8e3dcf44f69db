package dev.lifekit.internal.testing.conform;

import dev.lifekit.Bounds;
import dev.lifekit.internal.testing.Limits;
import dev.lifekit.internal.testing.Sample;
import dev.lifekit.internal.testing.Sample.Point;
import dev.lifekit.internal.testing.program.Answer;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Makes a failing case smaller for as long as it still fails in the same way, within a budget of runs and of time. */
final class Shrinker {
    private static final int MAX_RUNS = 150;
    private static final Duration MAX_TIME = Duration.ofSeconds(8);

    interface Runner {
        Observation observe(Trial trial) throws IOException;
    }

    private final Limits limits;
    private final Runner runner;
    private final Set<Trial> tried = new HashSet<>();
    private Duration spent = Duration.ZERO;
    private Observation smallest;

    private Shrinker(Limits limits, Runner runner, Observation failure) {
        this.limits = limits;
        this.runner = runner;
        smallest = failure;
    }

    static Observation shrink(Observation failure, Limits limits, Runner runner) throws IOException {
        Shrinker shrinker = new Shrinker(limits, runner, failure);
        boolean improving = !failure.hung();
        while (improving) {
            improving = shrinker.improve();
        }
        return shrinker.smallest;
    }

    private boolean improve() throws IOException {
        for (Trial candidate : candidates()) {
            if (tried.size() >= MAX_RUNS || spent.compareTo(MAX_TIME) > 0) {
                return false;
            }
            if (!candidate.equals(smallest.trial()) && limits.allows(candidate.input()) && tried.add(candidate)) {
                Observation observation = runner.observe(candidate);
                spent = spent.plus(observation.time());
                if (!observation.isRight()
                        && !observation.hung()
                        && (observation.answer() instanceof Answer.Given)
                                == (smallest.answer() instanceof Answer.Given)) {
                    smallest = observation;
                    return true;
                }
            }
        }
        return false;
    }

    /** The boldest cuts come first. */
    private List<Trial> candidates() {
        Trial trial = smallest.trial();
        Sample world = trial.input();
        Bounds box = world.bounds();
        List<Trial> candidates = new ArrayList<>();
        firstWrongCell().ifPresent(cell -> {
            long reach = trial.generations();
            candidates.add(
                    trial.with(crop(world, cell.x() - reach, cell.y() - reach, cell.x() + reach, cell.y() + reach)));
        });
        for (long cut = Math.max(box.width().longValue(), box.height().longValue()) / 2; cut > 0; cut /= 2) {
            if (limits.isSquare() && cut < box.width().longValue()) {
                candidates.add(trial.with(crop(world, box.minX(), box.minY(), box.maxX() - cut, box.maxY() - cut)));
                candidates.add(trial.with(crop(world, box.minX() + cut, box.minY() + cut, box.maxX(), box.maxY())));
            }
            if (cut < box.width().longValue()) {
                candidates.add(trial.with(crop(world, box.minX(), box.minY(), box.maxX() - cut, box.maxY())));
                candidates.add(trial.with(crop(world, box.minX() + cut, box.minY(), box.maxX(), box.maxY())));
            }
            if (cut < box.height().longValue()) {
                candidates.add(trial.with(crop(world, box.minX(), box.minY(), box.maxX(), box.maxY() - cut)));
                candidates.add(trial.with(crop(world, box.minX(), box.minY() + cut, box.maxX(), box.maxY())));
            }
        }
        List<Point> cells = world.inReadingOrder();
        for (int chunk = (cells.size() + 1) / 2; chunk > 0; chunk /= 2) {
            for (int from = 0; from < cells.size() && candidates.size() < 4 * MAX_RUNS; from += chunk) {
                Set<Point> dropped = Set.copyOf(cells.subList(from, Math.min(from + chunk, cells.size())));
                candidates.add(trial.with(world.keep(cell -> !dropped.contains(cell))));
            }
        }
        return candidates;
    }

    private Optional<Point> firstWrongCell() {
        return Sample.plane(smallest.wrongCells().collect(Collectors.toSet())).inReadingOrder().stream()
                .filter(cell -> smallest.isPlaced() && smallest.expected().has(cell.x(), cell.y()))
                .findFirst();
    }

    /** On the plane the cells stay where they are; a board is cut down to the rectangle. */
    private static Sample crop(Sample world, long minX, long minY, long maxX, long maxY) {
        Sample inside =
                world.keep(cell -> cell.x() >= minX && cell.x() <= maxX && cell.y() >= minY && cell.y() <= maxY);
        if (world.isPlane()) {
            return inside;
        }
        long left = Math.max(minX, 0);
        long top = Math.max(minY, 0);
        return new Sample(
                (int) (Math.min(maxX + 1, world.width()) - left),
                (int) (Math.min(maxY + 1, world.height()) - top),
                inside.map(cell -> new Point(cell.x() - left, cell.y() - top)).alive());
    }
}

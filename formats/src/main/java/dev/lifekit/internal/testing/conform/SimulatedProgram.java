package dev.lifekit.internal.testing.conform;

import dev.lifekit.Edges;
import dev.lifekit.internal.limits.Deadline;
import dev.lifekit.internal.rule.Transition;
import dev.lifekit.internal.testing.Sample;
import dev.lifekit.internal.testing.Sample.Point;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A cell-by-cell Life program whose parts can be swapped for faulty ones, to see whether it then acts as another does.
 *
 * @param sight which cells it takes for a cell's neighbours
 * @param order whether it updates in place
 * @param scope which cells it updates at all
 * @param harness what it does round the stepping
 */
record SimulatedProgram(Transition transition, Sight sight, Order order, Scope scope, Harness harness) {
    /** Which cell a program takes for the neighbour at an offset. Null, or a cell off the board, is dead. */
    interface Sight {
        @Nullable
        Point neighbour(Sample world, long x, long y, int dx, int dy);
    }

    enum Order {
        ALL_AT_ONCE,
        IN_PLACE_BY_ROWS,
        IN_PLACE_BY_COLUMNS
    }

    /** The cells that a program's loops miss, and whether those then keep their state or come out dead. */
    record Scope(BiPredicate<Sample, Point> misses, boolean keepsMissed) {}

    /** Gives a program's answer to a trial, by way of its {@link #step}. */
    interface Harness {
        Sample run(SimulatedProgram program, Trial trial);
    }

    static SimulatedProgram of(ProgramSpec spec) {
        boolean wraps = spec.edges() == Edges.WRAP;
        return new SimulatedProgram(
                spec.transition(),
                wrapping(wraps, wraps),
                Order.ALL_AT_ONCE,
                new Scope((world, cell) -> false, true),
                (program, trial) -> program.step(trial.input(), trial.generations()));
    }

    static Sight wrapping(boolean across, boolean down) {
        return (world, x, y, dx, dy) -> new Point(
                across ? Math.floorMod(x + dx, world.width()) : x + dx,
                down ? Math.floorMod(y + dy, world.height()) : y + dy);
    }

    SimulatedProgram withTransition(Transition other) {
        return new SimulatedProgram(other, sight, order, scope, harness);
    }

    SimulatedProgram withSight(Sight other) {
        return new SimulatedProgram(transition, other, order, scope, harness);
    }

    SimulatedProgram withOrder(Order other) {
        return new SimulatedProgram(transition, sight, other, scope, harness);
    }

    SimulatedProgram withScope(Scope other) {
        return new SimulatedProgram(transition, sight, order, other, harness);
    }

    SimulatedProgram withHarness(Harness other) {
        return new SimulatedProgram(transition, sight, order, scope, other);
    }

    Sample run(Trial trial) {
        return harness.run(this, trial);
    }

    Sample step(Sample start, long generations) {
        Sample world = start;
        for (long done = 0; done < generations; done++) {
            Deadline.check();
            Set<Point> next = new HashSet<>(world.alive());
            Sample seen = order == Order.ALL_AT_ONCE ? world : world.with(next);
            for (Point cell : places(world)) {
                boolean lives = scope.misses.test(world, cell)
                        ? scope.keepsMissed && world.alive().contains(cell)
                        : transition.lives(block(seen, cell));
                if (lives) {
                    next.add(cell);
                } else {
                    next.remove(cell);
                }
            }
            world = world.with(next);
        }
        return world;
    }

    /** The number of the 3 x 3 block that the program sees round a cell. */
    int block(Sample world, Point cell) {
        int block = world.alive().contains(cell) ? Transition.CENTRE : 0;
        for (int i = 0; i < 9; i++) {
            Point neighbour = i == 4 ? null : sight.neighbour(world, cell.x(), cell.y(), i % 3 - 1, i / 3 - 1);
            block |= neighbour != null && world.alive().contains(neighbour) ? Transition.bit(i % 3 - 1, i / 3 - 1) : 0;
        }
        return block;
    }

    /** The cells that a program looks at, in its order: the board, or on the plane those that touch a live one. */
    List<Point> places(Sample world) {
        Stream<Point> places = world.isPlane()
                ? world.alive().stream()
                        .flatMap(cell -> IntStream.range(0, 9)
                                .mapToObj(i -> new Point(cell.x() + i % 3 - 1, cell.y() + i / 3 - 1)))
                        .distinct()
                : IntStream.range(0, world.width() * world.height())
                        .mapToObj(i -> new Point(i % world.width(), i / world.width()));
        Comparator<Point> byColumns = Comparator.comparingLong(Point::x).thenComparingLong(Point::y);
        return places.sorted(
                        order == Order.IN_PLACE_BY_COLUMNS
                                ? byColumns
                                : Comparator.comparingLong(Point::y).thenComparingLong(Point::x))
                .toList();
    }
}

package dev.lifekit.testing;

import dev.lifekit.Edges;
import dev.lifekit.Rule;
import dev.lifekit.internal.check.conform.Judge;
import dev.lifekit.internal.check.conform.MethodUnderTest;
import dev.lifekit.internal.check.conform.ProgramSpec;
import dev.lifekit.internal.check.conform.ProgramUnderTest;
import dev.lifekit.internal.check.conform.Trials;
import dev.lifekit.internal.check.conform.World;
import dev.lifekit.internal.task.option.CommandName;
import dev.lifekit.internal.task.option.Options;
import dev.lifekit.internal.work.Progress;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashSet;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Checks a method that steps Life by one generation, as {@code lifekit conform} checks a program. A failed check shows the
 * smallest failing board, and names the fault if a known one fits. Each call of the method has ten seconds.
 *
 * <pre>{@code
 * Conformance.standard().checkInPlace(Solution::gameOfLife).map(check -> dynamicTest(check.name(), check::run))
 * }</pre>
 */
public final class Conformance {
    private final Rule rule;
    private final Edges edges;
    private final long seed;

    private Conformance(Rule rule, Edges edges, long seed) {
        this.rule = rule;
        this.edges = edges;
        this.seed = seed;
    }

    /** {@return the checks for Conway's rule, with dead edges for boards and a fixed seed} */
    public static Conformance standard() {
        return new Conformance(Rule.LIFE, Edges.DEAD, ProgramSpec.DEFAULT_SEED);
    }

    /**
     * {@return a copy for another rule}
     *
     * @param rule a rule with no grid and no B0
     */
    public Conformance withRule(Rule rule) {
        return new Conformance(rule, edges, seed);
    }

    /**
     * {@return a copy for boards with other edges}
     *
     * @param edges dead or joined
     */
    public Conformance withEdges(Edges edges) {
        if (edges == Edges.NONE) {
            throw new IllegalArgumentException("expected dead or joined edges; checkCoordinates is for the plane");
        }
        return new Conformance(rule, edges, seed);
    }

    /**
     * {@return a copy that makes other cases}
     *
     * @param seed the seed
     */
    public Conformance withSeed(long seed) {
        return new Conformance(rule, edges, seed);
    }

    /**
     * {@return the checks of a method that updates a board of 0 and 1 in place}
     *
     * @param method such as {@code void gameOfLife(int[][] board)}
     */
    public Stream<Check> checkInPlace(Consumer<int[][]> method) {
        return checkNewBoard(board -> {
            method.accept(board);
            return board;
        });
    }

    /**
     * {@return the checks of a method that returns the next board}
     *
     * @param method such as {@code int[][] next(int[][] board)}
     */
    public Stream<Check> checkNewBoard(UnaryOperator<int[][]> method) {
        return check(edges, MethodUnderTest.onArrays(method));
    }

    /**
     * {@return the checks of a method that steps a set of live cells on the unbounded plane}
     *
     * @param <C> the method's own type for a cell
     * @param method such as {@code Set<Cell> next(Set<Cell> alive)}
     * @param cell makes a cell from x and y
     * @param x gives a cell's x
     * @param y gives a cell's y
     */
    public <C> Stream<Check> checkCoordinates(
            UnaryOperator<Set<C>> method, BiFunction<Long, Long, C> cell, ToLongFunction<C> x, ToLongFunction<C> y) {
        return check(Edges.NONE, world -> {
            Set<C> alive = world.alive().stream()
                    .map(point -> cell.apply(point.x(), point.y()))
                    .collect(Collectors.toCollection(HashSet::new));
            return World.plane(method.apply(alive).stream()
                    .map(next -> new World.Point(x.applyAsLong(next), y.applyAsLong(next)))
                    .collect(Collectors.toSet()));
        });
    }

    private Stream<Check> check(Edges world, UnaryOperator<World> step) {
        ProgramSpec spec = new ProgramSpec(rule, world, 1, true, true);
        try {
            ProgramUnderTest program = new MethodUnderTest(
                    step, Options.TIMEOUT.defaultIn(CommandName.CONFORM).orElseThrow());
            return Judge.judge(spec, Trials.generate(spec, seed), program, Progress.NONE).verdicts().stream()
                    .map(Check::new);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

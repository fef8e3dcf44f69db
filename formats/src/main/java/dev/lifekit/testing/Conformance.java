package dev.lifekit.testing;

import dev.lifekit.Edges;
import dev.lifekit.Rule;
import dev.lifekit.internal.batch.Progress;
import dev.lifekit.internal.testing.Limits;
import dev.lifekit.internal.testing.conform.Advice;
import dev.lifekit.internal.testing.conform.Judge;
import dev.lifekit.internal.testing.conform.ProgramSpec;
import dev.lifekit.internal.testing.conform.Trials;
import dev.lifekit.internal.testing.program.ProgramUnderTest;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Locale;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Checks a method that steps Life by one generation, as {@code lifekit conform} checks a program. A failed check shows the
 * smallest failing board, and names the fault if a known one fits.
 *
 * <p>Its {@code check} methods only return checks, which something must then run. {@link LifeAssertions#assertConforms} does.
 */
public final class Conformance {
    private final Rule rule;
    private final Edges edges;
    private final long seed;
    private final Limits limits;
    private final Duration timeout;

    private Conformance(Rule rule, Edges edges, long seed, Limits limits, Duration timeout) {
        this.limits = limits;
        this.timeout = timeout;
        this.rule = rule;
        this.edges = edges;
        this.seed = seed;
    }

    /** {@return the checks for Conway's rule, with dead edges for boards and a fixed seed} */
    public static Conformance standard() {
        return new Conformance(Rule.LIFE, Edges.DEAD, ProgramSpec.DEFAULT_SEED, Limits.NONE, Judge.USUAL_TIMEOUT);
    }

    /**
     * {@return a copy for another rule}
     *
     * @param rule a rule with no grid and no B0
     */
    public Conformance withRule(Rule rule) {
        return new Conformance(rule, edges, seed, limits, timeout);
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
        return new Conformance(rule, edges, seed, limits, timeout);
    }

    /**
     * {@return a copy that makes other cases}
     *
     * @param seed the seed
     */
    public Conformance withSeed(long seed) {
        return new Conformance(rule, edges, seed, limits, timeout);
    }

    /**
     * {@return a copy for code that takes boards of one size only}
     *
     * @param rows from 1 to 1000
     * @param columns likewise
     * @since 1.1
     */
    public Conformance withSize(int rows, int columns) {
        return with(limits.withSize(rows, columns));
    }

    /**
     * {@return a copy for code that takes only so many rows and columns}
     *
     * @param side the most of each
     * @since 1.1
     */
    public Conformance withMaxSize(int side) {
        return with(limits.withMaxSide(side));
    }

    /**
     * {@return a copy for code that takes only square boards}
     *
     * @since 1.1
     */
    public Conformance withSquareOnly() {
        return with(limits.withSquareOnly());
    }

    /**
     * {@return a copy for code on the plane whose coordinates are of type <code>int</code>}
     *
     * @since 1.1
     */
    public Conformance with32BitCoordinates() {
        return with(limits.with32BitCoordinates());
    }

    private Conformance with(Limits other) {
        return new Conformance(rule, edges, seed, other, timeout);
    }

    /**
     * {@return a copy with another time limit for each case} Code that hangs is left behind on a daemon thread.
     *
     * @param timeout the limit, at first ten seconds; zero is none
     * @since 1.1
     */
    public Conformance withTimeout(Duration timeout) {
        if (timeout.isNegative()) {
            throw new IllegalArgumentException("expected a time limit of zero or more, found " + timeout);
        }
        return new Conformance(rule, edges, seed, limits, timeout);
    }

    /**
     * {@return the checks of a method that updates a board of 0 and 1 in place}
     *
     * @param method such as {@code void gameOfLife(int[][] board)}
     */
    public Stream<Check> checkInPlace(Consumer<int[][]> method) {
        return check(StepFunction.ofIntsInPlace(method));
    }

    /**
     * {@return the checks of a method that returns the next board}
     *
     * @param method such as {@code int[][] next(int[][] board)}
     */
    public Stream<Check> checkNewBoard(UnaryOperator<int[][]> method) {
        return check(StepFunction.ofInts(method));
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
        return check(StepFunction.ofCoordinates(method, cell, x, y));
    }

    /**
     * {@return the checks of code of any shape}
     *
     * @param step the code
     * @since 1.1
     */
    public Stream<Check> check(StepFunction step) {
        return report(step).checks();
    }

    /**
     * {@return how some code does, with its fault and its result in each group of cases}
     *
     * @param step the code
     * @throws IllegalArgumentException if the rule or the limits do not suit it
     * @since 1.1
     */
    public ConformanceReport report(StepFunction step) {
        try (ProgramUnderTest code = step.open(timeout)) {
            ProgramSpec spec = ProgramSpec.of(
                            rule,
                            code.takesText() && !code.takesBoards(step.dialect) ? Edges.NONE : edges,
                            1,
                            step.dialect,
                            limits)
                    .forProgram(code, edges != Edges.DEAD && code.takesBoards(step.dialect));
            return new ConformanceReport(
                    code.traits().wiring(),
                    new Judge(spec, code, Conformance::asCall).judge(Trials.generate(spec, seed), Progress.NONE));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String asCall(Advice advice) {
        String value = advice.value();
        return switch (advice.setting()) {
            case FORMAT -> ".withFormat(Format." + value.toUpperCase(Locale.ROOT) + ")";
            case CELLS -> ".withCells(\"" + value + "\")";
            case SEPARATOR -> ".withSeparator(\"" + value + "\")";
            case HEADER -> ".withHeader(\"" + value + "\")";
            case EDGES -> ".withEdges(Edges." + value.toUpperCase(Locale.ROOT) + ")";
            case SIZE -> ".withSize(" + value.replace("x", ", ") + ")";
            case MAX_SIZE -> ".withMaxSize(" + value + ")";
            case SQUARE -> ".withSquareOnly()";
            case COORDINATES -> ".with32BitCoordinates()";
            case TIMEOUT -> ".withTimeout(Duration.ofSeconds(" + value.replace("s", "") + "))";
        };
    }
}

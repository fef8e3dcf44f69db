package dev.lifekit;

import dev.lifekit.internal.limits.Cores;
import dev.lifekit.internal.limits.Refusal;
import dev.lifekit.internal.rule.MarkedRule;
import dev.lifekit.internal.tree.Planes;
import java.time.Duration;
import java.util.Objects;
import java.util.function.LongConsumer;

/**
 * Evolves and identifies patterns, with a choice of engine and limits. A stepper holds only these settings: evolutions
 * share nothing, and leave no thread or cache behind.
 *
 * <p>Every method that steps throws {@link LimitException} at a limit or if a cell is born beyond the 64-bit range;
 * {@link java.util.concurrent.CancellationException} if the thread is interrupted, which it stays; and
 * {@link IllegalArgumentException} if the rule cannot be stepped or cells lie outside its grid or its states.
 */
public final class Stepper {
    /** A way of stepping. All give the same cells. */
    public enum Engine {
        /** Counts its work as it runs, and changes to whichever of the others is faster. */
        AUTO,
        /** Steps every unsettled cell, 64 to a word. Best for chaos. */
        TILES,
        /** Remembers what became of each square. Best for order and for very many generations. Rules with a range above 8, on triangles, or that fill empty space get tiles instead. */
        HASHLIFE
    }

    private static final long MIN_MEMORY = 1 << 20;

    final Engine engine;
    final int threads;
    final long maxMemory;
    final Duration timeout;
    final LongConsumer progress;

    private Stepper(Engine engine, int threads, long maxMemory, Duration timeout, LongConsumer progress) {
        this.engine = Objects.requireNonNull(engine);
        this.threads = threads;
        this.maxMemory = maxMemory;
        this.timeout = timeout;
        this.progress = Objects.requireNonNull(progress);
    }

    /** {@return the automatic engine on all cores, with up to half of the JVM's heap and no time limit} */
    public static Stepper standard() {
        Runtime runtime = Runtime.getRuntime();
        return new Stepper(
                Engine.AUTO, runtime.availableProcessors(), runtime.maxMemory() / 2, Duration.ZERO, done -> {});
    }

    /**
     * {@return a copy with another engine}
     *
     * @param engine the engine
     */
    public Stepper withEngine(Engine engine) {
        return new Stepper(engine, threads, maxMemory, timeout, progress);
    }

    /**
     * {@return a copy with another number of threads} A small pattern uses only the caller's.
     *
     * @param threads from 1 to 1024, the caller's included
     */
    public Stepper withThreads(int threads) {
        if (threads < 1 || threads > Cores.MAX_THREADS) {
            throw new Refusal("expected 1 to " + Cores.MAX_THREADS + " threads, found " + threads);
        }
        return new Stepper(engine, threads, maxMemory, timeout, progress);
    }

    /**
     * {@return a copy with another limit on the memory of an evolution's engine} HashLife slows down to stay within it.
     *
     * @param bytes at least one megabyte
     */
    public Stepper withMaxMemory(long bytes) {
        if (bytes < MIN_MEMORY) {
            throw new Refusal("expected a memory limit of at least 1 MB, found " + bytes + " bytes");
        }
        return new Stepper(engine, threads, bytes, timeout, progress);
    }

    /**
     * {@return a copy with a time limit for each evolution or identification}
     *
     * @param timeout the limit, or zero for none
     */
    public Stepper withTimeout(Duration timeout) {
        require(!timeout.isNegative(), "a time limit of zero or more", timeout);
        return new Stepper(engine, threads, maxMemory, timeout, progress);
    }

    /**
     * {@return a copy that reports progress}
     *
     * @param progress is told many times a second, on the caller's thread, how many of the generations asked for are done
     */
    public Stepper withProgress(LongConsumer progress) {
        return new Stepper(engine, threads, maxMemory, timeout, progress);
    }

    /**
     * {@return a pattern some generations later}
     *
     * @param pattern the pattern
     * @param generations how many, 0 or more
     */
    public LifePattern evolve(LifePattern pattern, long generations) {
        try (Evolution evolution = start(pattern)) {
            return evolution.advance(generations);
        }
    }

    /**
     * {@return an evolution to advance bit by bit, which must be closed} Its time limit runs from now.
     *
     * @param pattern where it starts
     */
    public Evolution start(LifePattern pattern) {
        return new Evolution(this, pattern);
    }

    /**
     * {@return what a pattern is} The search ends early if the population runs away.
     *
     * @param pattern the pattern
     * @param bound the latest generation to settle at, and the longest period, that must be found
     */
    public Identity identify(LifePattern pattern, long bound) {
        require(bound >= 1, "a bound of 1 or more", bound);
        try (Evolution evolution = start(essenceOf(pattern))) {
            return evolution.identify((finder, first) -> finder.search(first, bound));
        }
    }

    /**
     * Identifies a pattern whose period is thought to be known, by jumping to that period and to its divisors.
     *
     * @param pattern the pattern
     * @param period a number of generations after which it may be back, perhaps moved
     * @return what it is, with its least period; undecided if it is not back then
     */
    public Identity identifyWithPeriod(LifePattern pattern, long period) {
        require(period >= 1, "a period of 1 or more", period);
        try (Evolution evolution = start(essenceOf(pattern))) {
            return evolution.identify((finder, first) -> finder.check(first, period));
        }
    }

    /**
     * {@return what a pattern becomes} Under a two-state rule on the plane, the pattern is taken apart into objects. Any other
     * has a fate only if it recurs as a whole. The search ends early if the population runs away.
     *
     * @param pattern the pattern
     * @param bound the latest generation at which it may stabilise, or be seen to be a gun, a puffer or a rake
     * @since 1.1
     */
    public Analysis analyse(LifePattern pattern, long bound) {
        require(bound >= 1, "a bound of 1 or more", bound);
        // Two engines run, so that one can check the other.
        try (Evolution evolution =
                withMaxMemory(Math.max(MIN_MEMORY, maxMemory / 2)).start(essenceOf(pattern))) {
            return evolution.analyse(bound, maxMemory);
        }
    }

    /** A History or Super pattern is what its live cells are. With no boundary cell, they follow the two-state rule. */
    private static LifePattern essenceOf(LifePattern pattern) {
        if (!(pattern.rule().automaton instanceof MarkedRule marking)) {
            return pattern;
        }
        Planes essence = marking.essence(pattern.states().planes);
        return essence.size() <= 1 ? pattern.withoutMarkings() : pattern.withStates(new States(essence));
    }

    static void require(boolean holds, String expected, Object found) {
        if (!holds) {
            throw new IllegalArgumentException("expected " + expected + ", found " + found);
        }
    }
}

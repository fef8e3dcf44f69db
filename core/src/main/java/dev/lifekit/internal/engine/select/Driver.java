package dev.lifekit.internal.engine.select;

import dev.lifekit.LimitException;
import dev.lifekit.internal.engine.Engine;
import dev.lifekit.internal.engine.OutOfRoom;
import dev.lifekit.internal.limits.Deadline;
import dev.lifekit.internal.tree.Box;
import dev.lifekit.internal.tree.Planes;
import java.util.concurrent.CancellationException;
import java.util.function.LongConsumer;

/**
 * Takes an engine to a generation. An engine knows nothing of limits, so it is run in slices of 50 ms, and between them
 * the driver reports progress and checks for interruption and for the time limit. It also keeps the pattern within
 * 64-bit coordinates, and starts the vector kernel's warm-up when a run turns out to be long.
 */
public final class Driver {
    private static final long SLICE_NANOS = 50_000_000;

    /** The vector kernel is worth its warm-up once a run has taken this long and, at its pace, needs as long again. */
    private static final double LONG_RUN_NANOS = 2.5e9;

    /**
     * A pattern near the end of the range is advanced only as far as light could not reach it, so that the first birth
     * beyond is caught. One that lingers there for this many stops is let run, and checked where it ends.
     */
    private static final int CAREFUL_STOPS = 512;

    private final EngineFactory factory;
    private final Engine engine;
    private final LongConsumer progress;
    private final long started = System.nanoTime();
    private Planes cells = Planes.EMPTY;
    private int parity;
    private boolean loaded;
    private long done;

    public Driver(EngineFactory factory, Engine engine, LongConsumer progress) {
        this.factory = factory;
        this.engine = engine;
        this.progress = progress;
    }

    /** How many of the generations that were last asked for are done. */
    public long done() {
        return done;
    }

    /** Returns {@code start}, at a generation of the given parity, after so many more. Going on from the last result is quickest. */
    public Planes evolve(Planes start, int startParity, long generations) {
        if (!start.equals(cells) || startParity != parity) {
            cells = start;
            parity = startParity;
            loaded = false;
        }
        done = 0;
        for (int stops = 0;
                done < generations && (!cells.isEmpty() || factory.rule().fillsEmptySpace());
                stops++) {
            long safe = stops < CAREFUL_STOPS && !cells.isEmpty()
                    ? Box.RANGE.roomAround(cells.bounds()) / factory.rule().range()
                    : Long.MAX_VALUE;
            long leg = generations - done <= safe ? generations - done : Long.highestOneBit(Math.max(safe, 1));
            run(leg);
            if (!cells.fitsIn(Box.RANGE)) {
                throw new LimitException(
                        LimitException.Kind.RANGE, "a cell is born beyond the 64-bit coordinate range");
            }
        }
        return cells;
    }

    private void run(long leg) {
        long end = done + leg;
        try {
            if (!loaded) {
                engine.load(cells, parity);
            }
            loaded = false;
            while (done < end) {
                checkLimits();
                long start = System.nanoTime();
                long slice = engine.advance(end - done, () -> System.nanoTime() - start > SLICE_NANOS);
                done += slice;
                if (start - started > LONG_RUN_NANOS
                        && (double) (end - done) * (double) (System.nanoTime() - start)
                                > LONG_RUN_NANOS * (double) slice) {
                    factory.expectLongRun();
                }
                progress.accept(done);
            }
            cells = engine.cells();
            parity ^= (int) leg & 1;
            loaded = true;
        } catch (OutOfRoom e) {
            throw new LimitException(
                    LimitException.Kind.MEMORY,
                    "the pattern does not fit the memory limit of " + Math.max(1, factory.maxMemory() >> 20)
                            + " MB (max-memory)");
        }
    }

    private static void checkLimits() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("interrupted");
        }
        Deadline.check();
    }
}

package dev.lifekit.internal.engine.select;

import dev.lifekit.internal.engine.Engine;
import dev.lifekit.internal.engine.OutOfRoom;
import dev.lifekit.internal.support.Deadline;
import dev.lifekit.internal.support.OutOfTime;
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

    public Driver(EngineFactory factory, Engine engine, LongConsumer progress) {
        this.factory = factory;
        this.engine = engine;
        this.progress = progress;
    }

    /** Returns {@code start}, at a generation of the given parity, after so many more. Going on from the last result is quickest. */
    public Planes evolve(Planes start, int startParity, long generations) {
        if (!start.equals(cells) || startParity != parity) {
            cells = start;
            parity = startParity;
            loaded = false;
        }
        long done = 0;
        for (int stops = 0;
                done < generations && (!cells.isEmpty() || factory.rule().fillsEmptySpace());
                stops++) {
            long safe = stops < CAREFUL_STOPS && !cells.isEmpty()
                    ? Box.RANGE.roomAround(cells.bounds()) / factory.rule().range()
                    : Long.MAX_VALUE;
            long leg = generations - done <= safe ? generations - done : Long.highestOneBit(Math.max(safe, 1));
            run(done, leg, generations);
            done += leg;
            if (!cells.fitsIn(Box.RANGE)) {
                throw new LimitReached(
                        LimitReached.Limit.RANGE,
                        "a cell is born beyond the 64-bit coordinate range",
                        " within " + done + (done == 1 ? " generation" : " generations"));
            }
        }
        return cells;
    }

    private void run(long before, long leg, long total) {
        long done = 0;
        try {
            if (!loaded) {
                engine.load(cells, parity);
            }
            loaded = false;
            while (done < leg) {
                checkLimits(before + done, total);
                long start = System.nanoTime();
                long slice = engine.advance(leg - done, start + SLICE_NANOS);
                done += slice;
                if (start - started > LONG_RUN_NANOS
                        && (double) (leg - done) * (double) (System.nanoTime() - start)
                                > LONG_RUN_NANOS * (double) slice) {
                    factory.expectLongRun();
                }
                progress.accept(before + done);
            }
            cells = engine.cells();
            parity ^= (int) leg & 1;
            loaded = true;
        } catch (OutOfRoom e) {
            throw new LimitReached(
                    LimitReached.Limit.MEMORY,
                    "the pattern does not fit the memory limit of " + Math.max(1, factory.maxMemory() >> 20) + " MB",
                    after(before + done, total));
        } catch (OutOfTime e) {
            throw new LimitReached(
                    LimitReached.Limit.TIME, String.valueOf(e.getMessage()), after(before + done, total));
        }
    }

    private static void checkLimits(long done, long total) {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("interrupted" + after(done, total));
        }
        Deadline.check();
    }

    private static String after(long done, long total) {
        return " after " + done + " of " + total + " generations";
    }
}

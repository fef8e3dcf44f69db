package dev.lifekit.internal.engine.threads;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Helper threads for jobs that last well under a millisecond, which is too short for an executor's hand-over. An idle
 * helper spins for a moment before it parks, so it is usually awake for the next job. The threads start at the first
 * job and end with {@link #close}.
 *
 * <p>The caller opens a gate, works on the job itself, closes the gate, and waits only for the helpers that got in. A
 * helper that is late misses the job and holds nobody up. So a job must be one that the caller can finish alone.
 */
public final class WorkerPool implements AutoCloseable {
    private static final int CLOSED = Integer.MIN_VALUE;
    private static final long SPIN_NANOS = 200_000;

    private final int size;
    private final List<Thread> helpers = new ArrayList<>();

    /** How many helpers are inside the job, plus {@link #CLOSED} once no more may enter. */
    private final AtomicInteger gate = new AtomicInteger(CLOSED);

    private volatile @Nullable Job job;
    private volatile @Nullable Throwable failure;
    private volatile boolean closed;

    private static final class Job {
        final IntConsumer work;

        Job(IntConsumer work) {
            this.work = work;
        }
    }

    public WorkerPool(int size) {
        this.size = size;
    }

    /** The number of threads, the caller's included. */
    public int size() {
        return size;
    }

    /** Runs {@code work} as worker 0 on this thread and under its own number on each helper that gets there in time. */
    public void run(IntConsumer work) {
        while (helpers.size() < size - 1) {
            int worker = helpers.size() + 1;
            Thread helper = new Thread(() -> help(worker), "lifekit-helper-" + worker);
            helper.setDaemon(true);
            helper.start();
            helpers.add(helper);
        }
        job = new Job(work);
        gate.set(0);
        helpers.forEach(LockSupport::unpark);
        try {
            work.accept(0);
        } finally {
            gate.getAndAdd(CLOSED);
            for (long start = System.nanoTime(); gate.get() != CLOSED; ) {
                if (!spin(start)) {
                    LockSupport.parkNanos(20_000);
                }
            }
        }
        if (failure instanceof Error error) {
            throw error;
        }
        if (failure instanceof RuntimeException exception) {
            throw exception;
        }
    }

    private void help(int worker) {
        Job done = null;
        long idleSince = System.nanoTime();
        while (!closed) {
            int inside = gate.get();
            if (inside >= 0 && !Objects.equals(job, done)) {
                if (gate.compareAndSet(inside, inside + 1)) {
                    done = Objects.requireNonNull(job);
                    work(done, worker);
                    idleSince = System.nanoTime();
                }
            } else if (!spin(idleSince)) {
                LockSupport.park();
            }
        }
    }

    private void work(Job entered, int worker) {
        try {
            entered.work.accept(worker);
        } catch (RuntimeException | Error e) {
            failure = e;
        } finally {
            gate.decrementAndGet();
        }
    }

    private static boolean spin(long since) {
        Thread.onSpinWait();
        return System.nanoTime() - since < SPIN_NANOS;
    }

    @Override
    public void close() {
        closed = true;
        helpers.forEach(LockSupport::unpark);
        helpers.forEach(Threads::join);
    }
}

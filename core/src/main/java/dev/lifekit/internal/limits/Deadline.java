package dev.lifekit.internal.limits;

import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * The moment at which a piece of work must stop.
 *
 * <p>Reading, hashing and comparing can each take longer than stepping does, and their loops lie far below the code that
 * knows the limit. So a deadline is not passed down to them: {@link #enforce} sets it for the current thread, and every
 * loop that could run long calls {@link #check} now and then.
 */
public final class Deadline {
    /** The deadline that never comes. */
    public static final Deadline NONE = new Deadline(Duration.ZERO, 0);

    /** A longer limit would overflow a count of nanoseconds, and nobody will wait for it. */
    private static final Duration LONGEST = Duration.ofDays(100 * 365);

    private static final long MILLIS_BETWEEN_CHECKS = 20;
    private static final ThreadLocal<@Nullable Deadline> CURRENT = new ThreadLocal<>();

    /** Work that gives a value, and may throw. */
    public interface Work<T, E extends Exception> {
        T run() throws E;
    }

    /** The limit as the user set it, for messages. */
    private final Duration limit;

    /** On the scale of {@link System#nanoTime}. */
    private final long end;

    private Deadline(Duration limit, long end) {
        this.limit = limit;
        this.end = end;
    }

    /** The deadline that lies so long after now. A limit of zero is none. */
    public static Deadline after(Duration limit) {
        return limit.isZero() || limit.compareTo(LONGEST) > 0
                ? NONE
                : new Deadline(limit, System.nanoTime() + limit.toNanos());
    }

    public Deadline orEarlier(Deadline other) {
        return other.isBefore(this) ? other : this;
    }

    /** This deadline, put off if need be so that some time is left from now. */
    public Deadline leavingAtLeast(Duration time) {
        Deadline earliest = new Deadline(limit, System.nanoTime() + time.toNanos());
        return isBefore(earliest) ? earliest : this;
    }

    /**
     * Does the work on this thread. If it is part of other work with an earlier deadline, that one holds.
     *
     * @throws OutOfTime if the deadline passes first
     */
    public <T, E extends Exception> T enforce(Work<T, E> work) throws E {
        Deadline outer = CURRENT.get();
        CURRENT.set(outer == null ? this : orEarlier(outer));
        try {
            return work.run();
        } finally {
            CURRENT.set(outer);
        }
    }

    /** Throws {@link OutOfTime} if this thread is working to a deadline that has passed. */
    public static void check() {
        Deadline current = CURRENT.get();
        if (current != null && current.hasPassed()) {
            throw new OutOfTime(current.limit);
        }
    }

    /**
     * Waits for work on another thread, which may be blocked where no check can reach it. The work is left behind if this
     * thread's deadline passes first.
     */
    public static <T> T await(Future<T> work) throws ExecutionException {
        try {
            while (true) {
                try {
                    return work.get(MILLIS_BETWEEN_CHECKS, TimeUnit.MILLISECONDS);
                } catch (TimeoutException stillRunning) {
                    check();
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("interrupted");
        }
    }

    /** Whether this thread is working to a deadline. */
    public static boolean isSet() {
        Deadline current = CURRENT.get();
        return current != null && !current.limit.isZero();
    }

    private boolean hasPassed() {
        return !limit.isZero() && System.nanoTime() - end > 0;
    }

    private boolean isBefore(Deadline other) {
        return !limit.isZero() && (other.limit.isZero() || end - other.end < 0);
    }
}

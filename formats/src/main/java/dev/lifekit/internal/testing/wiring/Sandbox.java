package dev.lifekit.internal.testing.wiring;

import dev.lifekit.internal.limits.Deadline;
import dev.lifekit.internal.limits.OutOfTime;
import dev.lifekit.internal.limits.Refusal;
import dev.lifekit.internal.wording.Words;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs experiments on the user's code, any of which may throw or never return. One that hangs is left behind on a daemon thread. */
final class Sandbox implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(3);
    private static final int MAX_HANGS = 3;

    private ExecutorService thread = newThread();
    private int hangs;
    private String lastFailure = "";

    private static ExecutorService newThread() {
        return Executors.newSingleThreadExecutor(work -> {
            Thread daemon = new Thread(work, "lifekit-wiring");
            daemon.setDaemon(true);
            return daemon;
        });
    }

    /** Nothing, if the experiment fails or gives null. */
    <T> Optional<T> attempt(Supplier<? extends @Nullable T> experiment) {
        if (hangs >= MAX_HANGS) {
            return Optional.empty();
        }
        try {
            Future<T> result = thread.submit(() -> experiment.get());
            return Optional.ofNullable(Deadline.after(PATIENCE).enforce(() -> Deadline.await(result)));
        } catch (ExecutionException e) {
            Throwable cause = Thrown.unwrap(Objects.requireNonNullElse(e.getCause(), e));
            lastFailure = cause instanceof Refusal ? String.valueOf(cause.getMessage()) : "it threw " + cause;
        } catch (OutOfTime e) {
            Deadline.check();
            hangs++;
            lastFailure = "it did not return within " + Words.seconds(PATIENCE);
            close();
            thread = newThread();
        }
        return Optional.empty();
    }

    int hangs() {
        return hangs;
    }

    String lastFailure() {
        return lastFailure;
    }

    @Override
    public void close() {
        thread.shutdownNow();
    }
}

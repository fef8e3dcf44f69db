package dev.lifekit.internal.batch;

import dev.lifekit.internal.limits.Deadline;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/** Does some work for each item on all cores, and hands the outcomes over in order on the caller's thread. */
public final class Batch {
    /** How many outcomes may wait behind a slow item. */
    private static final int MAX_AHEAD = 512;

    private Batch() {}

    /** A single item runs on the caller's thread. */
    public static <T, R> void run(
            List<T> items,
            Settings settings,
            Progress progress,
            BiFunction<T, Settings, R> work,
            Consumer<R> outcomes) {
        int threads = Math.min(settings.threads(), items.size());
        if (threads <= 1) {
            for (int i = 0; i < items.size(); i++) {
                outcomes.accept(work.apply(items.get(i), settings));
                progress.update(i + 1, items.size(), "files");
            }
            return;
        }
        Settings shared = settings.sharedBy(threads);
        ExecutorService pool = Executors.newFixedThreadPool(threads, runnable -> new Thread(runnable, "lifekit-batch"));
        try {
            Deque<Future<R>> running = new ArrayDeque<>();
            Iterator<T> waiting = items.iterator();
            for (int done = 0; done < items.size(); done++) {
                while (waiting.hasNext() && running.size() < MAX_AHEAD) {
                    T item = waiting.next();
                    running.add(pool.submit(() -> work.apply(item, shared)));
                }
                progress.update(done, items.size(), "files");
                outcomes.accept(await(running.remove()));
            }
        } finally {
            stop(pool);
        }
    }

    private static <R> R await(Future<R> outcome) {
        try {
            return Deadline.await(outcome);
        } catch (ExecutionException e) {
            if (e.getCause() instanceof RuntimeException cause) {
                throw cause;
            }
            throw new IllegalStateException(e.getCause());
        }
    }

    private static void stop(ExecutorService pool) {
        pool.shutdownNow();
        boolean interrupted = Thread.interrupted();
        try {
            pool.awaitTermination(1, TimeUnit.MINUTES);
        } catch (InterruptedException e) {
            interrupted = true;
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}

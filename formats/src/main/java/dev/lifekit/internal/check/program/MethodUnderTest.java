package dev.lifekit.internal.check.program;

import dev.lifekit.LifePattern;
import dev.lifekit.internal.support.Deadline;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** A Java method in this JVM. Each run has a thread of its own, so that a hang can be left behind. */
public final class MethodUnderTest implements ProgramUnderTest {
    private static final long MILLIS_BETWEEN_CHECKS = 20;

    private final StepMethod method;
    private final Duration timeout;

    /** A timeout of zero is none. */
    public MethodUnderTest(StepMethod method, Duration timeout) {
        this.method = method;
        this.timeout = timeout;
    }

    @Override
    public boolean countsGenerations(Dialect dialect) {
        return true;
    }

    @Override
    public boolean takesBoards(Dialect dialect) {
        return method.type().isBoard(dialect);
    }

    @Override
    public boolean takesText() {
        return method.type() == BoardType.TEXT;
    }

    @Override
    public Answer run(LifePattern input, long generations, Dialect dialect) throws IOException {
        FutureTask<Answer> task = new FutureTask<>(() -> method.run(input, generations, dialect));
        Thread thread = new Thread(task, "lifekit-method");
        thread.setDaemon(true);
        long start = System.nanoTime();
        thread.start();
        try {
            while (timeout.isZero()
                    || Duration.ofNanos(System.nanoTime() - start).compareTo(timeout) <= 0) {
                try {
                    return task.get(MILLIS_BETWEEN_CHECKS, TimeUnit.MILLISECONDS);
                } catch (TimeoutException stillRunning) {
                    Deadline.check();
                }
            }
            return Answer.Failed.late(timeout, StepMethod.top(thread.getStackTrace()));
        } catch (ExecutionException e) {
            // What the method itself throws is an answer, so this is from lifekit's own part of the run.
            throw e.getCause() instanceof RuntimeException own ? own : new IllegalStateException(e.getCause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("interrupted");
        } finally {
            task.cancel(true);
        }
    }

    @Override
    public void close() {}
}

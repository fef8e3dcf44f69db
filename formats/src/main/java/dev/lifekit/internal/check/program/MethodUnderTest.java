package dev.lifekit.internal.check.program;

import dev.lifekit.LifePattern;
import dev.lifekit.internal.support.Deadline;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** A Java method in this JVM. Each run has a thread of its own, so that a hang can be left behind. */
public final class MethodUnderTest implements StatefulProgram {
    private static final long MILLIS_BETWEEN_CHECKS = 20;

    private final StepMethod method;
    private final Duration timeout;
    private MethodInstance instance;

    /** A timeout of zero is none. */
    public MethodUnderTest(StepMethod method, Duration timeout) {
        this.method = method;
        this.timeout = timeout;
        instance = new MethodInstance(method);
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
    public List<Answer> steps(LifePattern input, long generations, Dialect dialect, Handover handover) {
        if (handover == Handover.NOTHING) {
            instance = new MethodInstance(method);
        }
        MethodInstance called = instance;
        FutureTask<List<Answer>> task = new FutureTask<>(() -> called.steps(input, generations, dialect, handover));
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
            return List.of(Answer.Failed.late(timeout, MethodInstance.top(thread.getStackTrace())));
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

package dev.lifekit.internal.testing.program;

import dev.lifekit.LifePattern;
import dev.lifekit.internal.limits.Deadline;
import dev.lifekit.internal.limits.OutOfTime;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/** A Java method in this JVM. Each run has a thread of its own, so that a hang can be left behind. */
public final class MethodUnderTest implements StatefulProgram {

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

        thread.start();
        try {
            return Deadline.after(timeout).enforce(() -> Deadline.await(task));
        } catch (OutOfTime e) {
            // The time may be that of a whole case, which is no fault of this one run.
            Deadline.check();
            return List.of(Answer.Failed.late(timeout, MethodInstance.top(thread.getStackTrace())));
        } catch (ExecutionException e) {
            // What the method itself throws is an answer, so this is from lifekit's own part of the run.
            throw e.getCause() instanceof RuntimeException own ? own : new IllegalStateException(e.getCause());
        } finally {
            task.cancel(true);
        }
    }

    @Override
    public void close() {}
}

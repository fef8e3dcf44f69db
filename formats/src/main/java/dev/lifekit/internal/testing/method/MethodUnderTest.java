package dev.lifekit.internal.testing.method;

import dev.lifekit.LifePattern;
import dev.lifekit.internal.formats.write.WritableFormat;
import dev.lifekit.internal.limits.Deadline;
import dev.lifekit.internal.limits.OutOfTime;
import dev.lifekit.internal.testing.program.Answer;
import dev.lifekit.internal.testing.program.Dialect;
import dev.lifekit.internal.testing.program.Handover;
import dev.lifekit.internal.testing.program.StatefulProgram;
import dev.lifekit.internal.testing.program.Traits;
import dev.lifekit.internal.testing.wiring.Wiring;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/** A Java method in this JVM. Each run has a thread of its own, so that a hang can be left behind. */
public final class MethodUnderTest implements StatefulProgram {
    private final Wiring wiring;
    private final Duration timeout;
    private MethodInstance instance;

    /** A timeout of zero is none. */
    public MethodUnderTest(Wiring wiring, Duration timeout) {
        this.wiring = wiring;
        this.timeout = timeout;
        instance = new MethodInstance(wiring);
    }

    @Override
    public Traits traits() {
        return wiring.traits();
    }

    @Override
    public List<Answer> steps(LifePattern input, long generations, Dialect dialect, Handover handover) {
        if (handover == Handover.NOTHING) {
            instance = new MethodInstance(wiring);
        }
        MethodInstance called = instance;
        return onThread(() -> called.steps(input, generations, dialect, handover));
    }

    @Override
    public Answer read(byte[] file, WritableFormat format, LifePattern right, Dialect dialect) {
        return onThread(() -> List.of(instance.read(file, right))).get(0);
    }

    @Override
    public Answer write(LifePattern board, WritableFormat format, Dialect dialect) {
        return onThread(() -> List.of(instance.write(board))).get(0);
    }

    private List<Answer> onThread(Callable<List<Answer>> run) {
        FutureTask<List<Answer>> task = new FutureTask<>(run);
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

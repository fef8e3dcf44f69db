package dev.lifekit.internal.testing.method;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifekit.LifePattern;
import dev.lifekit.internal.limits.Refusal;
import dev.lifekit.internal.testing.program.Answer;
import dev.lifekit.internal.testing.program.Dialect;
import dev.lifekit.internal.testing.program.Handover;
import dev.lifekit.internal.testing.program.Job;
import dev.lifekit.internal.testing.wiring.Hints;
import dev.lifekit.internal.testing.wiring.MethodWiring;
import dev.lifekit.internal.testing.wiring.Thrown;
import dev.lifekit.internal.testing.wiring.Wiring;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/**
 * Serves a {@link ForkedMethod} in the JVM that it has started. A byte on standard input says that a request is waiting, and the
 * end of that input says that there will be no more.
 */
public final class MethodHost {
    /** How long the JVM's shutdown hooks may take, such as the one by which JaCoCo saves its record. */
    static final Duration FOR_ENDING = Duration.ofSeconds(5);

    private MethodHost() {}

    /** {@link Boot} calls it with the folder of the messages. The first request names the method, and each later one is a run. */
    public static void serve(String folder) {
        Path request = Path.of(folder, Messages.REQUEST);
        Path reply = Path.of(folder, Messages.REPLY);
        InputStream signals = System.in;
        System.setIn(InputStream.nullInputStream());
        System.setOut(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8));
        try {
            Optional<MethodUnderTest> method =
                    signals.read() < 0 ? Optional.empty() : load(Messages.receive(request), reply);
            while (method.isPresent() && signals.read() >= 0) {
                DataInputStream run = Messages.receive(request);
                // The run has a thread of its own, so that this one still notices the end of the input.
                new Thread(() -> answer(method.get(), run, reply)).start();
            }
        } catch (IOException | RuntimeException e) {
            Thread.currentThread().getUncaughtExceptionHandler().uncaughtException(Thread.currentThread(), e);
        }
        // Neither a thread nor a hook of the user's may keep this JVM alive.
        CompletableFuture.delayedExecutor(FOR_ENDING.toMillis(), TimeUnit.MILLISECONDS)
                .execute(() -> Runtime.getRuntime().halt(1));
        Runtime.getRuntime().exit(0);
    }

    /** The reply is whether the method was found, and then its traits or the reason why not. */
    private static Optional<MethodUnderTest> load(DataInputStream request, Path reply) throws IOException {
        Duration timeout = Duration.parse(Messages.readText(request));
        String className = Messages.readText(request);
        String methodName = Messages.readText(request);
        Hints hints = Messages.readHints(request);
        try {
            Wiring wiring = MethodWiring.find(
                    Hints.classNamed(className, ClassLoader.getSystemClassLoader()), methodName, hints);
            Messages.send(reply, out -> {
                out.writeBoolean(true);
                Messages.writeTraits(out, wiring.traits());
            });
            return Optional.of(new MethodUnderTest(wiring, timeout));
        } catch (Refusal | Thrown | LinkageError | TypeNotPresentException e) {
            Messages.send(reply, out -> {
                out.writeBoolean(false);
                Messages.writeText(
                        out,
                        e instanceof Refusal
                                ? String.valueOf(e.getMessage())
                                : "cannot be loaded: " + Thrown.unwrap(e));
            });
            return Optional.empty();
        }
    }

    private static void answer(MethodUnderTest method, DataInputStream request, Path reply) {
        try {
            List<Answer> answers = run(method, request);
            Messages.send(reply, out -> Messages.writeAnswers(out, answers));
        } catch (IOException | RuntimeException e) {
            Thread.currentThread().getUncaughtExceptionHandler().uncaughtException(Thread.currentThread(), e);
            Runtime.getRuntime().halt(1);
        }
    }

    private static List<Answer> run(MethodUnderTest method, DataInputStream request) throws IOException {
        Job job = Job.valueOf(Messages.readText(request));
        LifePattern pattern = Messages.readPattern(request);
        Dialect dialect = Messages.readDialect(request);
        try {
            return switch (job) {
                case STEP ->
                    method.steps(pattern, request.readLong(), dialect, Handover.valueOf(Messages.readText(request)));
                case READ -> List.of(method.read(request.readAllBytes(), dialect.format(), pattern, dialect));
                case WRITE -> List.of(method.write(pattern, dialect.format(), dialect));
            };
        } catch (RuntimeException e) {
            return List.of(
                    Answer.Failed.of(Answer.Mishap.CRASH, "the run could not be made: " + e.getMessage(), List.of()));
        }
    }
}

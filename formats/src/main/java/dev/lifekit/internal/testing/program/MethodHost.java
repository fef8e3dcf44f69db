package dev.lifekit.internal.testing.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifekit.LifePattern;
import dev.lifekit.internal.limits.Refusal;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * The main class of the JVM in which a {@link ForkedMethod} runs.
 *
 * <p>A byte on standard input says that a request is waiting, and the end of that input says that the other JVM is gone.
 * The user's classes have a class loader of their own, so they and lifekit's cannot get in each other's way.
 */
public final class MethodHost {
    private MethodHost() {}

    /** The one argument is the folder of the messages. The first request names the method, and each later one is a run. */
    public static void main(String[] args) throws IOException {
        Path request = Path.of(args[0], Messages.REQUEST);
        Path reply = Path.of(args[0], Messages.REPLY);
        InputStream signals = System.in;
        System.setIn(InputStream.nullInputStream());
        System.setOut(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8));
        try {
            Optional<MethodUnderTest> method =
                    signals.read() < 0 ? Optional.empty() : load(Messages.receive(request), reply);
            while (method.isPresent() && signals.read() >= 0) {
                DataInputStream run = Messages.receive(request);
                Handover handover = Handover.valueOf(Messages.readText(run));
                LifePattern input = Messages.readPattern(run);
                long generations = run.readLong();
                Dialect dialect = Messages.readDialect(run);
                // The run has a thread of its own, so that this one still notices the end of the input.
                new Thread(() -> answer(() -> method.get().steps(input, generations, dialect, handover), reply))
                        .start();
            }
        } catch (IOException | RuntimeException e) {
            Thread.currentThread().getUncaughtExceptionHandler().uncaughtException(Thread.currentThread(), e);
        }
        // Threads that the user's code has left running must not keep this JVM alive.
        Runtime.getRuntime().halt(1);
    }

    /** The reply is whether the method was found, and then its type or the reason why not. */
    private static Optional<MethodUnderTest> load(DataInputStream request, Path reply) throws IOException {
        Duration timeout = Duration.parse(Messages.readText(request));
        String className = Messages.readText(request);
        String methodName = Messages.readText(request);
        List<URL> classPath = new ArrayList<>();
        for (int left = request.readInt(); left > 0; left--) {
            classPath.add(URI.create(Messages.readText(request)).toURL());
        }
        ClassLoader loader = new URLClassLoader(classPath.toArray(new URL[0]), ClassLoader.getPlatformClassLoader());
        loader.setDefaultAssertionStatus(true);
        Thread.currentThread().setContextClassLoader(loader);
        try {
            StepMethod method = StepMethod.find(classNamed(className, loader), methodName);
            reply(reply, true, method.type().name());
            return Optional.of(new MethodUnderTest(method, timeout));
        } catch (Refusal | LinkageError e) {
            reply(reply, false, e instanceof Refusal ? String.valueOf(e.getMessage()) : "cannot be loaded: " + e);
            return Optional.empty();
        }
    }

    private static void reply(Path file, boolean found, String text) throws IOException {
        Messages.send(file, out -> {
            out.writeBoolean(found);
            Messages.writeText(out, text);
        });
    }

    /** A nested class may be written with a dot, as it is in source code. */
    private static Class<?> classNamed(String name, ClassLoader loader) {
        for (String binary = name; ; ) {
            try {
                return Class.forName(binary, false, loader);
            } catch (ClassNotFoundException e) {
                int dot = binary.lastIndexOf('.');
                if (dot < 0) {
                    throw new Refusal("there is no class " + name
                            + " among the compiled classes; check its name, and compile first");
                }
                binary = binary.substring(0, dot) + "$" + binary.substring(dot + 1);
            }
        }
    }

    private static void answer(Supplier<List<Answer>> run, Path reply) {
        try {
            List<Answer> answers;
            try {
                answers = run.get();
            } catch (RuntimeException e) {
                answers = List.of(Answer.Failed.of(
                        Answer.Mishap.CRASH, "the run could not be made: " + e.getMessage(), List.of()));
            }
            List<Answer> sent = answers;
            Messages.send(reply, out -> Messages.writeAnswers(out, sent));
        } catch (IOException e) {
            Runtime.getRuntime().halt(1);
        }
    }
}

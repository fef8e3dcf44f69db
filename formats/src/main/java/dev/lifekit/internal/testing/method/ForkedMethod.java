package dev.lifekit.internal.testing.method;

import dev.lifekit.LifePattern;
import dev.lifekit.internal.formats.write.WritableFormat;
import dev.lifekit.internal.testing.program.Answer;
import dev.lifekit.internal.testing.program.ChildProcess;
import dev.lifekit.internal.testing.program.Dialect;
import dev.lifekit.internal.testing.program.Handover;
import dev.lifekit.internal.testing.program.Job;
import dev.lifekit.internal.testing.program.StatefulProgram;
import dev.lifekit.internal.testing.program.Traits;
import dev.lifekit.internal.testing.wiring.Hints;
import dev.lifekit.internal.wording.BadRequest;
import dev.lifekit.internal.wording.Escapes;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A Java method in a JVM of its own, so that a hang or a call of {@code System.exit} cannot take a build down. One JVM, a
 * {@link MethodHost}, serves run after run, and another is started if it has to be ended.
 */
public final class ForkedMethod implements StatefulProgram {
    private static final Pattern REFERENCE = Pattern.compile("([^#:\\s]++)(?:#|::)([^#:\\s(]++(?:\\([^()]*+\\))?)");

    /** The host times each run itself, and can then say where the method was. This is for a host that has seized up. */
    private static final Duration GRACE = Duration.ofSeconds(5);

    private static final Duration FOR_STARTING = Duration.ofSeconds(60);

    private final MatchResult reference;
    private final Hints hints;
    private final Path workingFolder;
    private final Duration timeout;
    private final ChildProcess child = new ChildProcess();
    private final Path reply = child.folder.resolve(Messages.REPLY);
    private Jvm jvm;
    private @Nullable Process host;
    private Traits traits = Traits.OF_PROGRAM;

    private ForkedMethod(MatchResult reference, Hints hints, Jvm jvm, Path workingFolder, Duration timeout)
            throws IOException {
        this.reference = reference;
        this.hints = hints;
        this.jvm = jvm;
        this.workingFolder = workingFolder;
        this.timeout = timeout;
    }

    /** Opening refuses a method that cannot be found or wired. The reference is such as {@code com.acme.Life#step}. */
    public static Opener opener(String reference, Hints hints, Jvm jvm, Path workingFolder) {
        Matcher parts = REFERENCE.matcher(reference.strip());
        if (!parts.matches()) {
            throw new BadRequest(
                    "expected a method such as com.acme.Life#step or life.py#step, found " + Escapes.quote(reference));
        }
        return timeout -> {
            ForkedMethod method = new ForkedMethod(parts.toMatchResult(), hints, jvm, workingFolder, timeout);
            try {
                method.start();
                return method;
            } catch (IOException | RuntimeException e) {
                method.close();
                throw e;
            }
        };
    }

    private Process start() throws IOException {
        Files.deleteIfExists(reply);
        Process started =
                child.start(new ProcessBuilder(jvm.commandIn(child.folder)).directory(workingFolder.toFile()));
        send(started, out -> {
            Messages.writeText(out, timeout.toString());
            Messages.writeText(out, reference.group(1));
            Messages.writeText(out, reference.group(2));
            Messages.writeHints(out, hints);
        });
        Optional<Answer.Failed> failure = awaitReply(started, FOR_STARTING);
        if (failure.isPresent()) {
            String words = String.join(" ", child.lastWords());
            // A JDK that is too old for lifekit has compiled classes that this one can run too.
            if (words.matches(".*(UnsupportedClassVersion|Unrecognized option: --enable-preview).*")
                    && !jvm.java().equals(Jvm.ownJava())) {
                jvm = new Jvm(Jvm.ownJava(), jvm.options(), jvm.classPath());
                return start();
            }
            throw new FileSystemException(
                    jvm.java(),
                    null,
                    "cannot be started: " + (words.isEmpty() ? failure.get().reason() : words));
        }
        DataInputStream found = Messages.receive(reply);
        if (!found.readBoolean()) {
            List<String> lines = Messages.readText(found).lines().toList();
            throw new BadRequest(reference.group() + ": " + lines.get(0), lines.subList(1, lines.size()));
        }
        traits = Messages.readTraits(found);
        host = started;
        return started;
    }

    private void send(Process to, Messages.Fields request) throws IOException {
        Messages.send(child.folder.resolve(Messages.REQUEST), request);
        try {
            to.getOutputStream().write('\n');
            to.getOutputStream().flush();
        } catch (IOException gone) {
            // Waiting for the reply finds that the JVM has ended, and says how.
        }
    }

    private Optional<Answer.Failed> awaitReply(Process from, Duration limit) throws IOException {
        Optional<Answer.Failed> stopped = child.await(from, limit, child.output, () -> Files.exists(reply));
        if (stopped.isPresent() || Files.exists(reply)) {
            return stopped;
        }
        return Optional.of(Answer.Failed.of(
                Answer.Mishap.CRASH, "the method ended its JVM with exit code " + from.exitValue(), child.lastWords()));
    }

    @Override
    public List<Answer> steps(LifePattern input, long generations, Dialect dialect, Handover handover)
            throws IOException {
        return ask(Job.STEP, input, dialect, out -> {
            out.writeLong(generations);
            Messages.writeText(out, handover.name());
        });
    }

    @Override
    public Answer read(byte[] file, WritableFormat format, LifePattern right, Dialect dialect) throws IOException {
        return ask(Job.READ, right, dialect, out -> out.write(file)).get(0);
    }

    @Override
    public Answer write(LifePattern board, WritableFormat format, Dialect dialect) throws IOException {
        return ask(Job.WRITE, board, dialect, out -> {}).get(0);
    }

    private List<Answer> ask(Job job, LifePattern pattern, Dialect dialect, Messages.Fields rest) throws IOException {
        Process running = host == null ? start() : host;
        host = null;
        try {
            send(running, out -> {
                Messages.writeText(out, job.name());
                Messages.writePattern(out, pattern);
                Messages.writeDialect(out, dialect);
                rest.writeTo(out);
            });
            Optional<Answer.Failed> failure = awaitReply(running, timeoutWithGrace());
            List<Answer> answers =
                    failure.isPresent() ? List.of(failure.get()) : Messages.readAnswers(Messages.receive(reply));
            boolean isStuck = answers.get(0) instanceof Answer.Failed failed && failed.mishap() == Answer.Mishap.HANG;
            host = failure.isPresent() || isStuck ? null : running;
            return answers;
        } finally {
            if (host == null) {
                child.endAll();
            }
        }
    }

    /** No limit stays none, and a limit too long to add to becomes none. */
    private Duration timeoutWithGrace() {
        boolean isEndless = timeout.isZero() || timeout.toSeconds() > Long.MAX_VALUE - GRACE.toSeconds();
        return isEndless ? Duration.ZERO : timeout.plus(GRACE);
    }

    @Override
    public Traits traits() {
        return traits;
    }

    /** The JVM is given time to end by itself, so that an agent can save what it has recorded. */
    @Override
    public void close() throws IOException {
        try (child) {
            if (host != null && host.isAlive()) {
                host.getOutputStream().close();
                child.await(host, MethodHost.FOR_ENDING, child.output, () -> false);
            }
        }
    }
}

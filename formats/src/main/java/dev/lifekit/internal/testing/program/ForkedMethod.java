package dev.lifekit.internal.testing.program;

import com.fasterxml.jackson.core.JsonFactory;
import dev.lifekit.LifePattern;
import dev.lifekit.internal.wording.BadRequest;
import dev.lifekit.internal.wording.Escapes;
import java.io.DataInputStream;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/**
 * A Java method in a JVM of its own, so that a hang or a call of {@code System.exit} cannot take a build down. One JVM, a
 * {@link MethodHost}, serves run after run, and another is started if it has to be ended.
 */
public final class ForkedMethod implements StatefulProgram {
    private static final Pattern REFERENCE = Pattern.compile("([^#:\\s]++)(?:#|::)([^#:\\s(]++)(?:\\(\\))?");

    /** The host times each run itself, and can then say where the method was. This is for a host that has seized up. */
    private static final Duration GRACE = Duration.ofSeconds(5);

    private static final Duration FOR_STARTING = Duration.ofSeconds(60);

    private final MatchResult reference;
    private final List<Path> classPath;
    private final Path workingFolder;
    private final Duration timeout;
    private final ChildProcess child = new ChildProcess();
    private final Path reply = child.folder.resolve(Messages.REPLY);
    private @Nullable Process host;
    private BoardType type = BoardType.INTS;

    private ForkedMethod(MatchResult reference, List<Path> classPath, Path workingFolder, Duration timeout)
            throws IOException {
        this.reference = reference;
        this.classPath = classPath;
        this.workingFolder = workingFolder;
        this.timeout = timeout;
    }

    /** Opening refuses a method that cannot be found. The reference is such as {@code com.acme.Life#step}. */
    public static Opener opener(String reference, List<Path> classPath, Path workingFolder) {
        Matcher parts = REFERENCE.matcher(reference.strip());
        if (!parts.matches()) {
            throw new BadRequest("expected a method such as com.acme.Life#step, found " + Escapes.quote(reference));
        }
        return timeout -> {
            ForkedMethod method = new ForkedMethod(parts.toMatchResult(), classPath, workingFolder, timeout);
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
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process started = child.start(
                new ProcessBuilder(java, "-cp", ownClassPath(), MethodHost.class.getName(), child.folder.toString())
                        .directory(workingFolder.toFile()));
        send(started, out -> {
            Messages.writeText(out, timeout.toString());
            Messages.writeText(out, reference.group(1));
            Messages.writeText(out, reference.group(2));
            out.writeInt(classPath.size());
            for (Path entry : classPath) {
                Messages.writeText(out, entry.toUri().toString());
            }
        });
        if (awaitReply(started, FOR_STARTING).isPresent()) {
            throw new FileSystemException(java, null, "cannot be started: " + String.join(" ", child.lastWords()));
        }
        DataInputStream found = Messages.receive(reply);
        if (!found.readBoolean()) {
            throw new BadRequest(reference.group() + ": " + Messages.readText(found));
        }
        type = BoardType.valueOf(Messages.readText(found));
        host = started;
        return started;
    }

    /** The jars of lifekit's two library modules, and of the libraries that they use. */
    private static String ownClassPath() {
        Set<String> entries = new LinkedHashSet<>();
        for (Class<?> member : List.of(MethodHost.class, LifePattern.class, FileUtils.class, JsonFactory.class)) {
            try {
                entries.add(Path.of(member.getProtectionDomain()
                                .getCodeSource()
                                .getLocation()
                                .toURI())
                        .toString());
            } catch (URISyntaxException e) {
                throw new IllegalStateException("cannot find the jar of " + member, e);
            }
        }
        return String.join(File.pathSeparator, entries);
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
        Process running = host == null ? start() : host;
        host = null;
        try {
            send(running, out -> {
                Messages.writeText(out, handover.name());
                Messages.writePattern(out, input);
                out.writeLong(generations);
                Messages.writeDialect(out, dialect);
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
    public boolean takesBoards(Dialect dialect) {
        return type.isBoard(dialect);
    }

    @Override
    public boolean takesText() {
        return type == BoardType.TEXT;
    }

    @Override
    public void close() {
        child.close();
    }
}

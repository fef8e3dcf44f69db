package dev.lifekit.internal.testing.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifekit.internal.formats.files.IoErrors;
import dev.lifekit.internal.limits.Deadline;
import dev.lifekit.internal.wording.Words;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/**
 * Runs one process at a time with no shell, and ends it and all that it has been seen to start, even if this JVM is told
 * to stop. The process's streams are files in a temporary folder, so that nothing can block.
 */
public final class ChildProcess implements Closeable {
    static final long MAX_OUTPUT = 16 << 20;
    private static final int LAST_BYTES = 1500;
    private static final int LAST_LINES = 10;
    private static final int LONGEST_WAIT_MILLIS = 20;

    public final Path folder = Files.createTempDirectory("lifekit-program");
    public final Path output = folder.resolve("output");
    private final Path errors = folder.resolve("errors");
    private final Set<ProcessHandle> family = ConcurrentHashMap.newKeySet();
    private final Thread onShutdown = new Thread(this::cleanUp);

    public ChildProcess() throws IOException {
        Runtime.getRuntime().addShutdownHook(onShutdown);
    }

    /** Starts a process, and refuses with the reason if it cannot be. */
    public Process start(ProcessBuilder builder) throws IOException {
        restoreLocale(builder.environment());
        Files.write(errors, new byte[0]);
        try {
            Process process = builder.redirectOutput(output.toFile())
                    .redirectError(ProcessBuilder.Redirect.appendTo(errors.toFile()))
                    .start();
            family.add(process.toHandle());
            return process;
        } catch (IOException e) {
            String reason = IoErrors.reason(e)
                    .replaceFirst("(?i)^.*error[=:] ?\\d+,? ?", "")
                    .replaceAll("[()]", "")
                    .strip();
            throw new FileSystemException(
                    builder.command().get(0), null, "cannot be started: " + reason.toLowerCase(Locale.ROOT));
        }
    }

    /**
     * The launcher may have set LC_ALL for Java's sake, but the program must run as it would from the user's own shell. The
     * launcher then leaves a property that holds "=" and the user's value, or nothing if the user had none.
     */
    private static void restoreLocale(Map<String, String> environment) {
        String original = System.getProperty("lifekit.user.LC_ALL");
        if (original == null) {
            return;
        }
        if (original.isEmpty()) {
            environment.remove("LC_ALL");
        } else {
            environment.put("LC_ALL", original.substring(1));
        }
    }

    /**
     * Waits until the process ends or has done its work, and gives the failure if it must be stopped first.
     *
     * @param timeout zero is none
     * @param result a further file that the process may write, which must not grow without end either
     */
    public Optional<Answer.Failed> await(Process process, Duration timeout, Path result, BooleanSupplier isDone)
            throws IOException {
        long start = System.nanoTime();
        try {
            for (int wait = 1; ; wait = Math.min(2 * wait, LONGEST_WAIT_MILLIS)) {
                process.descendants().forEach(family::add);
                boolean ended = process.waitFor(wait, TimeUnit.MILLISECONDS);
                if (!ended && errors.toFile().length() > MAX_OUTPUT) {
                    // Only the last words are ever shown, and a program may say as much as it likes before them.
                    Files.write(errors, new byte[0]);
                }
                if (Stream.of(output, result).anyMatch(file -> file.toFile().length() > MAX_OUTPUT)) {
                    return Optional.of(Answer.Failed.of(
                            Answer.Mishap.HANG,
                            "endless output: stopped after " + Words.bytes((double) MAX_OUTPUT),
                            lastWords()));
                }
                if (ended || isDone.getAsBoolean()) {
                    return Optional.empty();
                }
                Deadline.check();
                if (!timeout.isZero()
                        && Duration.ofNanos(System.nanoTime() - start).compareTo(timeout) > 0) {
                    return Optional.of(Answer.Failed.late(timeout, lastWords()));
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("interrupted");
        }
    }

    /** The end of the process's standard error. */
    public List<String> lastWords() throws IOException {
        try (InputStream in = Files.newInputStream(errors)) {
            in.skipNBytes(Math.max(0, Files.size(errors) - LAST_BYTES));
            List<String> lines =
                    new String(in.readNBytes(LAST_BYTES), UTF_8).strip().lines().toList();
            return lines.subList(Math.max(0, lines.size() - LAST_LINES), lines.size());
        }
    }

    public void endAll() {
        for (ProcessHandle member : List.copyOf(family)) {
            List<ProcessHandle> offspring =
                    member.isAlive() ? member.descendants().toList() : List.of();
            member.destroyForcibly();
            offspring.forEach(ProcessHandle::destroyForcibly);
        }
        family.clear();
    }

    private void cleanUp() {
        endAll();
        FileUtils.deleteQuietly(folder.toFile());
    }

    @Override
    public void close() {
        cleanUp();
        Runtime.getRuntime().removeShutdownHook(onShutdown);
    }
}

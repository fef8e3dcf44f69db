package dev.lifekit.internal.check.conform;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifekit.LimitException;
import dev.lifekit.internal.io.UnreadableFile;
import dev.lifekit.internal.io.files.IoErrors;
import dev.lifekit.internal.message.Words;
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
import org.apache.commons.io.FileUtils;

/** A program that is started anew for each trial, with no shell. Its streams are files, so that nothing can block. */
public final class ProcessUnderTest implements ProgramUnderTest, Closeable {
    public static final String INPUT = "{input}";
    public static final String GENERATIONS = "{generations}";

    private static final long MAX_OUTPUT = 16 << 20;
    private static final int LAST_BYTES = 1500;
    private static final int LAST_LINES = 10;

    private final List<String> command;
    private final ProgramDialect dialect;
    private final Duration timeout;
    private final Path folder = Files.createTempDirectory("lifekit-conform");
    private final Path output = folder.resolve("output");
    private final Path errors = folder.resolve("errors");

    /** The running program and every process that it has been seen to start. */
    private final Set<ProcessHandle> family = ConcurrentHashMap.newKeySet();

    private final Thread onShutdown = new Thread(this::cleanUp);

    /** A timeout of zero is none. */
    public ProcessUnderTest(List<String> command, ProgramDialect dialect, Duration timeout) throws IOException {
        this.command = command;
        this.dialect = dialect;
        this.timeout = timeout;
        Runtime.getRuntime().addShutdownHook(onShutdown);
    }

    @Override
    public Answer run(Trial trial) throws IOException {
        Process process = start(trial);
        try {
            Optional<Answer> stopped = supervise(process);
            if (stopped.isPresent()) {
                return stopped.get();
            }
        } finally {
            endFamily();
        }
        if (process.exitValue() != 0) {
            return failed("the program ended with exit code " + process.exitValue(), false);
        }
        try {
            return dialect.read(Files.readAllBytes(output), trial.input());
        } catch (UnreadableFile | LimitException e) {
            return failed("unreadable " + (e instanceof LimitException ? "output: " : "") + e.getMessage(), false);
        }
    }

    private Process start(Trial trial) throws IOException {
        Path input = Files.write(folder.resolve("input." + dialect.format().extension()), dialect.write(trial.input()));
        List<String> words = command.stream()
                .map(word -> word.replace(GENERATIONS, Long.toString(trial.generations()))
                        .replace(INPUT, input.toString()))
                .toList();
        ProcessBuilder builder =
                new ProcessBuilder(words).redirectOutput(output.toFile()).redirectError(errors.toFile());
        restoreLocale(builder.environment());
        if (command.stream().noneMatch(word -> word.contains(INPUT))) {
            builder.redirectInput(input.toFile());
        }
        try {
            Process process = builder.start();
            family.add(process.toHandle());
            process.getOutputStream().close();
            return process;
        } catch (IOException e) {
            String reason = IoErrors.reason(e)
                    .replaceFirst("(?i)^.*error[=:] ?\\d+,? ?", "")
                    .replaceAll("[()]", "")
                    .strip();
            throw new FileSystemException(
                    command.get(0), null, "cannot be started: " + reason.toLowerCase(Locale.ROOT));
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

    /** Waits for the end, unless the program has to be stopped. */
    private Optional<Answer> supervise(Process process) throws IOException {
        long start = System.nanoTime();
        try {
            for (int wait = 1; ; wait = Math.min(2 * wait, 20)) {
                process.descendants().forEach(family::add);
                boolean ended = process.waitFor(wait, TimeUnit.MILLISECONDS);
                if (Math.max(Files.size(output), Files.size(errors)) > MAX_OUTPUT) {
                    return Optional.of(
                            failed("endless output: stopped after " + Words.bytes((double) MAX_OUTPUT), true));
                }
                if (ended) {
                    return Optional.empty();
                }
                if (!timeout.isZero()
                        && Duration.ofNanos(System.nanoTime() - start).compareTo(timeout) > 0) {
                    return Optional.of(failed("no answer within the time limit of " + Words.seconds(timeout), true));
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("interrupted");
        }
    }

    private Answer failed(String reason, boolean hung) throws IOException {
        try (InputStream in = Files.newInputStream(errors)) {
            in.skipNBytes(Math.max(0, Files.size(errors) - LAST_BYTES));
            List<String> lines =
                    new String(in.readNBytes(LAST_BYTES), UTF_8).strip().lines().toList();
            return new Answer.Failed(reason, lines.subList(Math.max(0, lines.size() - LAST_LINES), lines.size()), hung);
        }
    }

    private void endFamily() {
        for (ProcessHandle member : List.copyOf(family)) {
            List<ProcessHandle> offspring =
                    member.isAlive() ? member.descendants().toList() : List.of();
            member.destroyForcibly();
            offspring.forEach(ProcessHandle::destroyForcibly);
        }
        family.clear();
    }

    private void cleanUp() {
        endFamily();
        FileUtils.deleteQuietly(folder.toFile());
    }

    @Override
    public void close() {
        cleanUp();
        Runtime.getRuntime().removeShutdownHook(onShutdown);
    }
}

package dev.lifekit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifekit.internal.batch.Problem;
import dev.lifekit.internal.batch.Progress;
import dev.lifekit.internal.batch.Status;
import dev.lifekit.internal.formats.files.IoErrors;
import dev.lifekit.internal.testing.Verdict;
import dev.lifekit.internal.wording.Escapes;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** The three streams. Results go to standard output; all else to standard error, in colour only on a terminal. */
final class Terminal implements Progress {
    private static final String ESCAPE = "\033[";
    private static final long QUIET_NANOS = 700_000_000;
    private static final long PROGRESS_NANOS = 100_000_000;

    private final InputStream in;
    private final OutputStream out;
    private final PrintStream err;

    /** Says whether a file descriptor is a terminal. */
    private final IntPredicate isTerminal;

    private final boolean colours;
    private final boolean traces;
    private long nextProgress = System.nanoTime() + QUIET_NANOS;
    private boolean showsProgress;

    Terminal(
            InputStream in,
            OutputStream out,
            OutputStream err,
            IntPredicate isTerminal,
            Map<String, String> environment) {
        this.in = in;
        this.out = out;
        this.err = new PrintStream(err, true, UTF_8);
        this.isTerminal = descriptor -> isTerminal.test(descriptor) && !"dumb".equals(environment.get("TERM"));
        colours = environment.getOrDefault("NO_COLOR", "").isEmpty();
        traces = !environment.getOrDefault("LIFEKIT_TRACE", "").isEmpty();
    }

    /** Standard output is taken raw, since {@code System.out} would hide a full disk or a closed pipe. */
    static Terminal ofProcess() {
        return new Terminal(
                System.in,
                new FileOutputStream(FileDescriptor.out),
                new FileOutputStream(FileDescriptor.err),
                Terminal::isTerminal,
                System.getenv());
    }

    /** Linux tells each stream apart. Elsewhere, Java knows only whether input and output are both terminals. */
    private static boolean isTerminal(int descriptor) {
        try {
            String device = Files.readSymbolicLink(Path.of("/proc/self/fd/" + descriptor))
                    .toString();
            return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
        } catch (IOException | UnsupportedOperationException e) {
            return isTerminal(Console.class, System.console());
        }
    }

    /**
     * Up to JDK 21 there is a console only on a terminal. JDK 22 to 24 give one for pipes too, and it must be asked with a
     * method that JDK 17 does not have.
     */
    static <T> boolean isTerminal(Class<T> consoleType, @Nullable T console) {
        try {
            return console != null
                    && (Boolean) consoleType.getMethod("isTerminal").invoke(console);
        } catch (NoSuchMethodException olderJdk) {
            return true;
        } catch (ReflectiveOperationException e) {
            return false;
        }
    }

    InputStream in() {
        return in;
    }

    /** Standard output, for bytes. */
    OutputStream out() {
        return new FilterOutputStream(out) {
            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                clearProgress();
                out.write(bytes, offset, length);
            }
        };
    }

    boolean isInteractive() {
        return isTerminal.test(0) && showsOutput();
    }

    boolean showsOutput() {
        return isTerminal.test(1);
    }

    /** Prints a line of results. Control characters in it are spelt out. */
    void print(String line) {
        print(List.of(line));
    }

    void print(List<String> lines) {
        StringBuilder text = new StringBuilder();
        lines.forEach(line -> text.append(Escapes.line(line)).append('\n'));
        write(text.toString());
    }

    /** Prints a line that starts with a word in green or red. */
    void printMarked(boolean good, String line) {
        write(paint(good ? "ok  " : "FAIL", good ? "32" : "31", 1) + " " + Escapes.line(line) + "\n");
    }

    /** Writes text as it is. */
    void write(String text) {
        try {
            out().write(text.getBytes(UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(new FileSystemException("standard output", null, IoErrors.reason(e)));
        }
    }

    void error(String message) {
        say(paint("error:", "31", 2) + " " + Escapes.line(message));
    }

    /** Reports a bug of our own. */
    void crash(Throwable cause) {
        error("a fault in lifekit itself: " + cause + (traces ? "" : "; set LIFEKIT_TRACE=1 for the full trace"));
        if (traces) {
            cause.printStackTrace(err);
        }
    }

    /** Shows the warnings and the problem of one input. */
    void report(List<?> warnings, @Nullable Problem problem) {
        warnings.forEach(this::warn);
        if (problem != null) {
            error(problem.message());
        }
    }

    /** What could not be checked at all is an error, not a result. */
    void show(Verdict verdict) {
        if (verdict.isPass() || verdict.status() == Status.CHECK_FAILED) {
            printMarked(verdict.isPass(), verdict.summary());
            print(verdict.details().stream().map(line -> "     " + line).toList());
        } else {
            error(verdict.summary());
        }
    }

    void warn(Object warning) {
        say(paint("warning:", "33", 2) + " " + Escapes.line(warning.toString()));
    }

    void note(String message) {
        say(Escapes.line(message));
    }

    private void say(String line) {
        clearProgress();
        err.print(line + "\n");
    }

    private String paint(String text, String colour, int descriptor) {
        return colours && isTerminal.test(descriptor) ? ESCAPE + colour + "m" + text + ESCAPE + "0m" : text;
    }

    @Override
    public void update(long done, long total, String unit) {
        long now = System.nanoTime();
        if (now - nextProgress >= 0 && done < total) {
            nextProgress = now + PROGRESS_NANOS;
            if (isTerminal.test(2)) {
                err.print("\r" + done + " of " + total + " " + unit + ESCAPE + "K");
                showsProgress = true;
            }
        }
    }

    void clearProgress() {
        if (showsProgress) {
            err.print("\r" + ESCAPE + "K");
            showsProgress = false;
        }
    }
}

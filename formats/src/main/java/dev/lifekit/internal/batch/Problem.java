package dev.lifekit.internal.batch;

import dev.lifekit.LimitException;
import dev.lifekit.formats.PatternFormatException;
import dev.lifekit.internal.formats.files.IoErrors;
import dev.lifekit.internal.limits.Deadline;
import dev.lifekit.internal.limits.OutOfTime;
import dev.lifekit.internal.limits.Refusal;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;

/**
 * Why a piece of work could not be done, in one line that names the file.
 *
 * @param ofSystem whether the machine is at fault, as with a full disk, and not the pattern
 */
public record Problem(Status status, String message, boolean ofSystem) {
    /** Work that may fail in the ways that users cause. */
    public interface Work<T> {
        T run() throws IOException;
    }

    /** Runs the work, and turns any failure that is not a bug into a value. */
    public static <T> T attempt(String name, Work<T> work, Function<Problem, T> onProblem) {
        Problem problem;
        try {
            return work.run();
        } catch (PatternFormatException e) {
            problem = badInput(String.valueOf(e.getMessage()));
        } catch (IOException e) {
            problem = of(name, e);
        } catch (UncheckedIOException e) {
            problem = of(name, Objects.requireNonNull(e.getCause()));
        } catch (Refusal | InvalidPathException e) {
            problem = badInput(name + ": " + e.getMessage());
        } catch (LimitException | OutOfTime e) {
            problem = new Problem(Status.LIMIT, name + ": " + e.getMessage(), false);
        } catch (OutOfMemoryError e) {
            problem = new Problem(
                    Status.LIMIT,
                    name + ": the pattern does not fit the Java heap of "
                            + (Runtime.getRuntime().maxMemory() >> 20) + " MB; Java's option -Xmx gives it more",
                    false);
        }
        return onProblem.apply(problem);
    }

    /** The same, for work that must stop at a deadline. */
    public static <T> T attempt(String name, Deadline deadline, Work<T> work, Function<Problem, T> onProblem) {
        return attempt(name, () -> deadline.enforce(work::run), onProblem);
    }

    /** Work that gives no value. */
    public interface Action {
        void run() throws IOException;
    }

    /** Runs an action that must stop at a deadline, and gives its problem if it has one. */
    public static Optional<Problem> in(String name, Deadline deadline, Action action) {
        return attempt(
                name,
                deadline,
                () -> {
                    action.run();
                    return Optional.empty();
                },
                Optional::of);
    }

    public static Problem badInput(String message) {
        return new Problem(Status.BAD_INPUT, message, false);
    }

    public static Problem of(String name, IOException e) {
        String file = e instanceof FileSystemException named && named.getFile() != null ? named.getFile() : name;
        return new Problem(Status.BAD_INPUT, file + ": " + IoErrors.reason(e), true);
    }
}

package dev.lifekit.internal.formats.input;

import dev.lifekit.LimitException;
import dev.lifekit.internal.formats.read.ReadOptions;
import dev.lifekit.internal.limits.Deadline;
import dev.lifekit.internal.limits.OutOfTime;
import dev.lifekit.internal.limits.Refusal;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Supplier;

/**
 * How to open a file that holds several inputs, which happens while the inputs are being found.
 *
 * @param deadline gives a new deadline for each such file
 * @param splits whether each pattern of a text that holds several is an input of its own
 */
public record Unpacking(ReadOptions limits, Supplier<Deadline> deadline, boolean splits) {
    static final Unpacking STANDARD = new Unpacking(ReadOptions.STANDARD, () -> Deadline.NONE, false);

    /** The inputs that one input stands for. */
    List<Input> partsOf(Input input) {
        return splits
                ? attempt(input, () -> new Found(Parts.of(input, limits), List.of()))
                        .inputs()
                : List.of(input);
    }

    /** Finds the inputs that one file holds. */
    interface Search {
        Found run() throws IOException;
    }

    /** If the search fails, it finds one input that gives the reason when it is read, so that a batch goes on. */
    Found attempt(Input file, Search search) {
        RuntimeException cause;
        try {
            return deadline.get().enforce(search::run);
        } catch (IOException e) {
            cause = new UncheckedIOException(e);
        } catch (Refusal | LimitException | OutOfTime e) {
            cause = e;
        } catch (OutOfMemoryError e) {
            cause = new LimitException(LimitException.Kind.MEMORY, "what it holds does not fit the Java heap");
        }
        return new Found(List.of(new Input.Refused(file.name(), cause)), List.of());
    }
}

package dev.lifekit.internal.task.info;

import dev.lifekit.Identity;
import dev.lifekit.internal.io.ParsedPattern;
import dev.lifekit.internal.io.input.Found;
import dev.lifekit.internal.io.input.Input;
import dev.lifekit.internal.task.Batch;
import dev.lifekit.internal.work.Problem;
import dev.lifekit.internal.work.Progress;
import dev.lifekit.internal.work.Settings;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads patterns to say what they are. */
public final class InfoTask {

    /** There is a file unless it could not be read, and a problem if that or identifying it failed. */
    public record Outcome(
            String input,
            @Nullable ParsedPattern file,
            @Nullable Identity identity,
            @Nullable Problem problem) {}

    private final Settings settings;
    private final Found found;
    private final OptionalLong bound;

    /** Finds the inputs. */
    public InfoTask(InfoRequest request) {
        settings = request.settings();
        bound = request.bound();
        found = request.sources().searchForSome(null);
    }

    public int size() {
        return found.inputs().size();
    }

    /** Whether the pattern was identified on a board whose dead edges were assumed, and which its live cells touch. */
    public boolean touchesAssumedEdges(Outcome outcome) {
        ParsedPattern file = outcome.file();
        return outcome.identity() != null && file != null && EdgeHint.applies(file, settings.reading());
    }

    public String skippedNote() {
        return found.skippedNote();
    }

    public void run(Progress progress, Consumer<Outcome> outcomes) {
        Batch.run(found.inputs(), settings, progress, this::examine, outcomes);
    }

    private Outcome examine(Input input, Settings shared) {
        String name = input.name();
        return Problem.attempt(
                name,
                shared.deadline(),
                () -> identify(name, input.read(shared.reading()), shared),
                problem -> new Outcome(name, null, null, problem));
    }

    private Outcome identify(String name, ParsedPattern file, Settings shared) {
        return Problem.attempt(
                name,
                () -> new Outcome(
                        name,
                        file,
                        bound.isPresent() ? shared.stepper().identify(file.pattern(), bound.getAsLong()) : null,
                        null),
                problem -> new Outcome(name, file, null, problem));
    }
}

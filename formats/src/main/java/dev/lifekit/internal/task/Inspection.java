package dev.lifekit.internal.task;

import dev.lifekit.internal.io.ParsedPattern;
import dev.lifekit.internal.io.input.Found;
import dev.lifekit.internal.io.input.Input;
import dev.lifekit.internal.work.Problem;
import dev.lifekit.internal.work.Progress;
import dev.lifekit.internal.work.Settings;
import java.io.IOException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Reads each of some inputs, and asks a question of its pattern, on all cores and within a time limit for each.
 *
 * @param <T> the answer
 */
public final class Inspection<T> {
    public interface Question<T> {
        @Nullable
        T ask(Input input, ParsedPattern file, Settings settings) throws IOException;
    }

    /** There is a file unless it could not be read, and a problem if that or the question failed. */
    public record Outcome<T>(
            Input input,
            @Nullable ParsedPattern file,
            @Nullable T answer,
            @Nullable Problem problem) {}

    private final Found found;
    private final Settings settings;
    private final Question<T> question;

    public Inspection(Found found, Settings settings, Question<T> question) {
        this.found = found;
        this.settings = settings;
        this.question = question;
    }

    public int size() {
        return found.inputs().size();
    }

    public String skippedNote() {
        return found.skippedNote();
    }

    /** Whether there is an answer about a board whose dead edges were assumed, and which its live cells touch. */
    public boolean touchesAssumedEdges(Outcome<T> outcome) {
        ParsedPattern file = outcome.file();
        return outcome.answer() != null && file != null && EdgeHint.applies(file, settings.reading());
    }

    public void run(Progress progress, Consumer<Outcome<T>> outcomes) {
        Batch.run(found.inputs(), settings, progress, this::examine, outcomes);
    }

    private Outcome<T> examine(Input input, Settings shared) {
        return Problem.attempt(
                input.name(),
                shared.deadline(),
                () -> ask(input, input.read(shared.reading()), shared),
                problem -> new Outcome<T>(input, null, null, problem));
    }

    private Outcome<T> ask(Input input, ParsedPattern file, Settings shared) {
        return Problem.attempt(
                input.name(),
                () -> new Outcome<T>(input, file, question.ask(input, file, shared), null),
                problem -> new Outcome<T>(input, file, null, problem));
    }
}

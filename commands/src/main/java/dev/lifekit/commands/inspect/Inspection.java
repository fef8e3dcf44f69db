package dev.lifekit.commands.inspect;

import dev.lifekit.Analysis;
import dev.lifekit.Bounds;
import dev.lifekit.Identity;
import dev.lifekit.LifePattern;
import dev.lifekit.Stepper;
import dev.lifekit.commands.options.OptionValues;
import dev.lifekit.commands.options.Options;
import dev.lifekit.internal.batch.Batch;
import dev.lifekit.internal.batch.Problem;
import dev.lifekit.internal.batch.Progress;
import dev.lifekit.internal.batch.Settings;
import dev.lifekit.internal.formats.input.Found;
import dev.lifekit.internal.formats.input.Input;
import dev.lifekit.internal.formats.input.Sources;
import dev.lifekit.internal.formats.read.ParsedPattern;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Reads each of some inputs, and asks a question of its pattern, on all cores and within a time limit for each.
 *
 * @param <T> the answer
 */
public final class Inspection<T> {
    private interface Question<T> {
        @Nullable
        T ask(LifePattern pattern, Stepper stepper);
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

    private Inspection(OptionValues options, Sources sources, Question<T> question) {
        found = options.applyTo(sources).searchForSome(null);
        settings = options.settings();
        this.question = question;
    }

    /** There is an answer only if the patterns are to be identified. A bound is a wish for that, even without the switch. */
    public static Inspection<Identity> identifying(OptionValues options, Sources sources) {
        boolean identifies =
                options.isOn(Options.IDENTIFY) || options.given(Options.BOUND).isPresent();
        return new Inspection<Identity>(
                options,
                sources,
                (file, stepper) -> identifies ? stepper.identify(file, options.require(Options.BOUND)) : null);
    }

    public static Inspection<Analysis> analysing(OptionValues options, Sources sources) {
        return new Inspection<Analysis>(
                options, sources, (file, stepper) -> stepper.analyse(file, options.require(Options.BOUND)));
    }

    public int size() {
        return found.inputs().size();
    }

    public String skippedNote() {
        return found.skippedNote();
    }

    /** Whether there is an answer about a board whose dead edges were assumed, and which its live cells touch. A blinker that was saved with no margin dies there. */
    public boolean touchesAssumedEdges(Outcome<T> outcome) {
        ParsedPattern file = outcome.file();
        if (outcome.answer() == null
                || file == null
                || !file.hasAssumedEdges(settings.reading())
                || file.pattern().cells().isEmpty()) {
            return false;
        }
        Bounds board = file.pattern().rule().board().orElseThrow();
        Bounds live = file.pattern().cells().bounds().orElseThrow();
        return live.minX() == board.minX()
                || live.minY() == board.minY()
                || live.maxX() == board.maxX()
                || live.maxY() == board.maxY();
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
                () -> new Outcome<T>(input, file, question.ask(file.pattern(), shared.stepper()), null),
                problem -> new Outcome<T>(input, file, null, problem));
    }
}

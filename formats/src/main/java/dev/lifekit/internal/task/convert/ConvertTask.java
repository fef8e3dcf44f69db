package dev.lifekit.internal.task.convert;

import dev.lifekit.internal.io.FileNote;
import dev.lifekit.internal.io.files.Links;
import dev.lifekit.internal.io.input.Found;
import dev.lifekit.internal.io.input.Input;
import dev.lifekit.internal.message.BadRequest;
import dev.lifekit.internal.task.Batch;
import dev.lifekit.internal.work.Problem;
import dev.lifekit.internal.work.Progress;
import dev.lifekit.internal.work.Settings;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Converts patterns, and on the way evolves them if asked: {@code evolve} is {@code convert} with generations. */
public final class ConvertTask {
    /**
     * What became of one input.
     *
     * @param input the name of the file that it came from, which may hold other inputs too
     * @param written those of its output files that were written, and not found up to date
     * @param shortfalls what the format could not hold
     */
    public record Outcome(
            String input,
            List<Path> outputs,
            List<Path> written,
            List<FileNote> warnings,
            Shortfalls shortfalls,
            @Nullable Problem problem) {}

    private final ConvertRequest request;

    /** Once the stream cannot be written, there is no point in converting the inputs that are left. */
    private final AtomicBoolean streamIsBroken = new AtomicBoolean();

    public ConvertTask(ConvertRequest request) {
        this.request = request;
    }

    public Tally run(Progress progress, Consumer<Outcome> outcomes) {
        Path folder = request.destination() instanceof Destination.ToFolder to ? to.folder() : null;
        boolean toStream = request.destination() instanceof Destination.ToStream;
        Found found = request.sources().searchForSome(folder);
        List<Input> inputs = found.inputs();
        if (request.recording() != null && inputs.size() > 1) {
            throw new BadRequest("expected one input to record the population of, found " + inputs.size());
        }
        Set<Path> protectedFiles = protectedFiles(inputs);
        Settings settings = inputs.size() == 1 ? reportingGenerations(progress) : request.settings();
        Tally tally = new Tally(
                folder != null || inputs.size() > 1 || !found.skipped().isEmpty(), toStream, found.skippedNote());
        Batch.run(
                plan(inputs),
                toStream ? settings.oneAtATime() : settings,
                progress,
                (planned, shared) -> streamIsBroken.get()
                        ? Optional.<Outcome>empty()
                        : Optional.of(new Conversion(request, planned, shared, new OutputFiles(protectedFiles))
                                .run(streamIsBroken)),
                outcome -> outcome.ifPresent(outcomes.andThen(tally::add)));
        return tally;
    }

    private List<OutputPlan.PlannedOutput> plan(List<Input> inputs) {
        if (request.destination() instanceof Destination.ToFolder to) {
            return OutputPlan.intoFolder(
                    inputs, to.folder(), to.format(), request.schedule().givesSeveralFiles(to.format()));
        }
        Path file = request.destination() instanceof Destination.ToFile to ? to.file() : null;
        return inputs.stream()
                .map(input -> new OutputPlan.PlannedOutput(input, file, null))
                .toList();
    }

    /** The plan keeps single outputs off the inputs. The files of a run with stops or a record are checked as they are written. */
    private Set<Path> protectedFiles(List<Input> inputs) {
        return request.schedule().hasStops() || request.recording() != null
                ? inputs.stream()
                        .flatMap(input -> input.whole().path().stream())
                        .map(Links::target)
                        .collect(Collectors.toSet())
                : Set.of();
    }

    /** With one input, progress is counted in generations and not in files. */
    private Settings reportingGenerations(Progress progress) {
        long total = request.schedule().generations();
        Settings settings = request.settings();
        return settings.withStepper(
                settings.stepper().withProgress(done -> progress.update(done, total, "generations")));
    }
}

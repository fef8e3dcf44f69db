package dev.lifekit.commands.convert;

import dev.lifekit.commands.output.Destination;
import dev.lifekit.commands.output.OutputFiles;
import dev.lifekit.commands.output.OutputPlan;
import dev.lifekit.internal.batch.Batch;
import dev.lifekit.internal.batch.Progress;
import dev.lifekit.internal.batch.Settings;
import dev.lifekit.internal.formats.files.Links;
import dev.lifekit.internal.formats.input.Found;
import dev.lifekit.internal.formats.input.Input;
import dev.lifekit.internal.wording.BadRequest;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Converts patterns, and on the way evolves them if asked: {@code evolve} is {@code convert} with generations. */
public final class ConvertTask {

    private final ConvertRequest request;

    /** Once the stream cannot be written, there is no point in converting the inputs that are left. */
    private final AtomicBoolean streamIsBroken = new AtomicBoolean();

    public ConvertTask(ConvertRequest request) {
        this.request = request;
    }

    public Tally run(Progress progress, Consumer<OutputFiles.Outcome> outcomes) {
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
                        ? Optional.<OutputFiles.Outcome>empty()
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

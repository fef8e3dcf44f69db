package dev.lifekit.internal.task.convert;

import dev.lifekit.internal.io.AnimatedFormat;
import dev.lifekit.internal.io.FileFormats;
import dev.lifekit.internal.io.FileNote;
import dev.lifekit.internal.io.WritableFormat;
import dev.lifekit.internal.io.files.Links;
import dev.lifekit.internal.io.input.Found;
import dev.lifekit.internal.io.input.Input;
import dev.lifekit.internal.io.input.Sources;
import dev.lifekit.internal.message.BadRequest;
import dev.lifekit.internal.message.Words;
import dev.lifekit.internal.task.Batch;
import dev.lifekit.internal.work.Options;
import dev.lifekit.internal.work.Problem;
import dev.lifekit.internal.work.Progress;
import dev.lifekit.internal.work.Settings;
import dev.lifekit.internal.work.Status;
import dev.lifekit.internal.work.Values;
import java.io.File;
import java.io.OutputStream;
import java.nio.file.Files;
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

    /** Where the results go: a file, a folder, or if there is no path a stream. */
    public record Destination(@Nullable Path path, boolean isFolder, OutputStream stream) {
        public static Destination toStream(OutputStream stream) {
            return new Destination(null, false, stream);
        }

        /** A name that ends in a slash is a folder, even if there is none yet. */
        public static Destination toPath(Path base, String name) {
            Path path = base.resolve(Sources.path(name));
            return new Destination(
                    path,
                    name.endsWith("/") || name.endsWith(File.separator) || Files.isDirectory(path),
                    OutputStream.nullOutputStream());
        }
    }

    /**
     * The format to write.
     *
     * @param format null if each pattern keeps its own
     * @param wasAskedFor whether the user named it, and it was not told from the output's extension
     */
    record Target(@Nullable WritableFormat format, boolean wasAskedFor) {}

    private final Settings settings;
    private final Target target;
    private final Sources sources;
    private final Destination destination;
    private final boolean intoFolder;
    private final @Nullable WritableFormat format;
    private final Schedule schedule;

    public ConvertTask(Options options, Settings settings, Sources sources, Destination destination, boolean evolves) {
        this.settings = settings;
        this.sources = sources;
        this.destination = destination;
        schedule = evolves
                ? new Schedule(
                        options.require("generations", Values::count),
                        options.get("every", Values::positiveCount).orElse(0L))
                : Schedule.NONE;
        WritableFormat asked = options.get("to", text -> Settings.format(text, WritableFormat.class))
                .orElse(null);
        Path path = destination.path();
        WritableFormat named = path == null || destination.isFolder()
                ? null
                : FileFormats.writableFor(path).orElse(null);
        boolean several = sources.names().size() > 1 || sources.hasFolder();
        intoFolder = path != null
                && (destination.isFolder()
                        || several
                        || (schedule.hasStops() && named == null && !(asked instanceof AnimatedFormat)));
        format = asked != null || intoFolder ? asked : named;
        target = new Target(format, asked != null);
        if (intoFolder && named != null) {
            throw new BadRequest("expected a folder as the output of several inputs, found " + path
                    + "; if that is a folder, end it with /");
        }
        if (path != null && !intoFolder && format == null) {
            throw new BadRequest(
                    "cannot tell a format from the name " + path + ": give it an extension such as .rle, say "
                            + options.label("to") + ", or end a folder's name with /");
        }
        if (!intoFolder
                && schedule.hasStops()
                && !(format instanceof AnimatedFormat)
                && (path != null || (format != null && format.isPicture()))) {
            throw new BadRequest(
                    options.label("every") + " gives several patterns: expected a folder or a GIF as the output");
        }
        if (path == null && several && format != null && format.isPicture()) {
            throw new BadRequest("expected an output folder for several pictures");
        }
    }

    public Tally run(Progress progress, Consumer<Outcome> outcomes) {
        Path path = destination.path();
        Found found = sources.searchForSome(intoFolder ? path : null);
        List<Input> inputs = found.inputs();
        List<OutputPlan.PlannedOutput> plans = path != null && intoFolder
                ? OutputPlan.intoFolder(
                        inputs, path, format, schedule.hasStops() && !(format instanceof AnimatedFormat))
                : inputs.stream()
                        .map(input -> new OutputPlan.PlannedOutput(input, path, null))
                        .toList();
        Settings reporting = inputs.size() > 1
                ? settings
                : settings.withStepper(settings.stepper()
                        .withProgress(done -> progress.update(done, schedule.generations(), "generations")));
        Set<Path> protectedFiles = schedule.hasStops()
                ? inputs.stream()
                        .flatMap(input -> input.path().stream())
                        .map(Links::target)
                        .collect(Collectors.toSet())
                : Set.of();
        Tally tally = new Tally(
                intoFolder || inputs.size() > 1 || !found.skipped().isEmpty(), path == null, found.skippedNote());
        AtomicBoolean streamIsBroken = new AtomicBoolean();
        Batch.run(
                plans,
                path == null ? reporting.oneAtATime() : reporting,
                progress,
                (planned, shared) -> streamIsBroken.get()
                        ? Optional.<Outcome>empty()
                        : Optional.of(new Conversion(planned, shared, target, schedule, new OutputFiles(protectedFiles))
                                .run(destination.stream(), streamIsBroken)),
                outcome -> outcome.ifPresent(outcomes.andThen(tally::add)));
        return tally;
    }

    /** The counts that end a batch. */
    public static final class Tally {
        private final boolean isBatch;
        private final boolean toStream;
        private final String skippedNote;
        private final Shortfalls shortfalls = new Shortfalls();
        private int inputs;
        private int written;
        private int unchanged;
        private int failed;
        private Status status = Status.DONE;

        Tally(boolean isBatch, boolean toStream, String skippedNote) {
            this.skippedNote = skippedNote;
            this.isBatch = isBatch;
            this.toStream = toStream;
        }

        private void add(Outcome outcome) {
            inputs++;
            written += toStream && outcome.problem == null ? 1 : outcome.written.size();
            unchanged += outcome.outputs.size() - outcome.written.size();
            shortfalls.add(outcome.shortfalls);
            if (outcome.problem != null) {
                failed++;
                status = status.worst(outcome.problem.status());
            }
        }

        public Status status() {
            return status;
        }

        public boolean isBatch() {
            return isBatch;
        }

        /** The warnings about the outputs, each once for the whole batch. */
        public List<String> warnings() {
            return shortfalls.warnings(isBatch);
        }

        public String summary() {
            return Words.count(inputs, "input") + ": " + written + " written, " + unchanged + " unchanged, " + failed
                    + " failed" + skippedNote;
        }
    }
}

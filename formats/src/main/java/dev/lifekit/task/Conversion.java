package dev.lifekit.task;

import dev.lifekit.Bounds;
import dev.lifekit.LifePattern;
import dev.lifekit.codec.FileFormat;
import dev.lifekit.codec.FileFormats;
import dev.lifekit.codec.FileNote;
import dev.lifekit.codec.Frames;
import dev.lifekit.codec.ParsedPattern;
import dev.lifekit.codec.PatternOutput;
import dev.lifekit.codec.Trait;
import dev.lifekit.codec.WriteOptions;
import dev.lifekit.files.AtomicFile;
import dev.lifekit.files.ExactNames;
import dev.lifekit.files.FileName;
import dev.lifekit.files.IoErrors;
import dev.lifekit.files.Links;
import dev.lifekit.golden.Golden;
import dev.lifekit.job.Problem;
import dev.lifekit.job.Settings;
import dev.lifekit.picture.Layout;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Takes one input to its output: a pattern, a run of patterns, a golden suite or an animation. */
final class Conversion {
    private final OutputPlan.Job job;
    private final Settings settings;
    private final FileFormat.@Nullable Writable asked;
    private final Schedule schedule;
    private final Set<Path> inputFiles;

    private final List<Path> outputs = new ArrayList<>();
    private final List<Path> written = new ArrayList<>();
    private final Shortfalls shortfalls = new Shortfalls();
    private List<FileNote> warnings = List.of();

    Conversion(
            OutputPlan.Job job,
            Settings settings,
            FileFormat.@Nullable Writable asked,
            Schedule schedule,
            Set<Path> inputFiles) {
        this.job = job;
        this.settings = settings;
        this.asked = asked;
        this.schedule = schedule;
        this.inputFiles = inputFiles;
    }

    ConvertTask.Outcome run(OutputStream stream, AtomicBoolean streamIsBroken) {
        return Problem.attempt(
                job.input().name(),
                settings.deadline(),
                () -> {
                    convert(stream, streamIsBroken);
                    return outcome(null);
                },
                this::outcome);
    }

    private ConvertTask.Outcome outcome(@Nullable Problem problem) {
        return new ConvertTask.Outcome(
                job.input().name(),
                outputs,
                written,
                warnings,
                problem == null ? shortfalls : new Shortfalls(),
                problem);
    }

    private void convert(OutputStream stream, AtomicBoolean streamIsBroken) throws IOException {
        if (job.obstacle() != null) {
            throw new IllegalArgumentException(job.obstacle());
        }
        ParsedPattern file = job.input().read(settings.reading());
        warnings = file.warnings();
        FileFormat.Writable format = asked != null ? asked : FileFormats.writableOrUsual(file.format());
        Path output = job.output();
        if (output == null) {
            try {
                print(file.pattern(), format, stream);
            } catch (IOException e) {
                streamIsBroken.set(true);
                throw new FileSystemException("standard output", null, IoErrors.reason(e));
            }
        } else if (!schedule.hasStops()) {
            schedule.run(
                    file.pattern(),
                    settings.stepper(),
                    (generation, pattern) -> write(output, settings.writing(), pattern, format));
        } else if (format instanceof FileFormat.Animated animated) {
            save(output, out -> animate(file.pattern(), animated, out));
        } else {
            writeSuite(file.pattern(), format, output);
        }
    }

    private void print(LifePattern start, FileFormat.Writable format, OutputStream stream) throws IOException {
        if (format instanceof FileFormat.Animated animated && schedule.hasStops()) {
            animate(start, animated, stream);
            stream.flush();
            return;
        }
        schedule.run(start, settings.stepper(), (generation, pattern) -> {
            if (schedule.hasStops() && generation > 0) {
                stream.write('\n');
            }
            PatternOutput.write(pattern, format, settings.writing(), stream);
            shortfalls.note(format.loses(pattern), format.caveat(pattern));
            stream.flush();
        });
    }

    /** Evolves twice: first to find the frame that holds every generation, then to draw them. */
    private void animate(LifePattern start, FileFormat.Animated format, OutputStream out) throws IOException {
        AtomicReference<@Nullable Bounds> frame = new AtomicReference<>();
        schedule.run(
                start,
                settings.stepper(),
                (generation, pattern) -> Frames.whole(pattern)
                        .ifPresent(
                                next -> frame.set(Frames.around(Objects.requireNonNullElse(frame.get(), next), next))));
        try (FileFormat.Animation gif = format.animate(
                Objects.requireNonNullElse(frame.get(), Layout.frameOf(start)), settings.writing(), out)) {
            schedule.run(start, settings.stepper(), (generation, pattern) -> gif.add(pattern));
        }
    }

    /** Generation 0 becomes the suite's input, unless the input is already there. Its file's name carries the generation. */
    private void writeSuite(LifePattern start, FileFormat.Writable format, Path planned) throws IOException {
        String stem = FileName.of(planned).stem();
        WriteOptions writer = settings.writing().withPositionStated(true);
        boolean inputIsThere = job.input()
                .path()
                .map(input -> Links.target(input.resolveSibling("")).equals(Links.target(planned.resolveSibling(""))))
                .orElse(false);
        schedule.run(start, settings.stepper(), (generation, pattern) -> {
            if (generation > 0 || format.isPicture()) {
                write(ExactNames.sibling(planned, Golden.fileName(stem, generation, format)), writer, pattern, format);
            } else if (!inputIsThere) {
                Set<Trait> wouldLose = format.loses(pattern);
                FileFormat.Writable faithful =
                        wouldLose.contains(Trait.RULE) || wouldLose.contains(Trait.GRID) ? FileFormats.usual() : format;
                write(ExactNames.sibling(planned, stem + "." + faithful.extension()), writer, pattern, faithful);
            }
        });
    }

    private void write(Path file, WriteOptions writer, LifePattern pattern, FileFormat.Writable format)
            throws IOException {
        save(file, out -> PatternOutput.write(pattern, format, writer, out));
        Set<Trait> lost = new LinkedHashSet<>(format.loses(pattern));
        lost.removeIf(trait -> schedule.hasStops() && trait == Trait.GENERATION);
        shortfalls.note(lost, format.caveat(pattern));
    }

    private void save(Path file, AtomicFile.Content content) throws IOException {
        if (!inputFiles.isEmpty() && inputFiles.contains(Links.target(file))) {
            throw new IllegalArgumentException("its output would overwrite the input " + file);
        }
        if (AtomicFile.write(file, content)) {
            written.add(file);
        }
        outputs.add(file);
    }
}

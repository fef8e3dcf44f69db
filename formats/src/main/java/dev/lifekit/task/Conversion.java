package dev.lifekit.task;

import dev.lifekit.Bounds;
import dev.lifekit.LifePattern;
import dev.lifekit.codec.FileFormat;
import dev.lifekit.codec.Frames;
import dev.lifekit.codec.WriteOptions;
import dev.lifekit.files.AtomicFile;
import dev.lifekit.files.FileName;
import dev.lifekit.files.IoErrors;
import dev.lifekit.formats.Format;
import dev.lifekit.formats.PatternFile;
import dev.lifekit.formats.PatternWriter;
import dev.lifekit.formats.Warning;
import dev.lifekit.golden.Golden;
import dev.lifekit.job.Problem;
import dev.lifekit.job.Settings;
import dev.lifekit.picture.GifFormat;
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
    private final @Nullable Format asked;
    private final Schedule schedule;
    private final int cellSize;
    private final Set<Path> inputFiles;

    private final List<Path> outputs = new ArrayList<>();
    private final List<Path> written = new ArrayList<>();
    private final Set<String> lost = new LinkedHashSet<>();
    private List<Warning> warnings = List.of();

    Conversion(
            OutputPlan.Job job,
            Settings settings,
            @Nullable Format asked,
            Schedule schedule,
            int cellSize,
            Set<Path> inputFiles) {
        this.job = job;
        this.settings = settings;
        this.asked = asked;
        this.schedule = schedule;
        this.cellSize = cellSize;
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
                job.input().name(), outputs, written, warnings, problem == null ? lost : Set.of(), problem);
    }

    private void convert(OutputStream stream, AtomicBoolean streamIsBroken) throws IOException {
        if (job.obstacle() != null) {
            throw new IllegalArgumentException(job.obstacle());
        }
        PatternFile file = job.input().read(settings.reader());
        warnings = file.warnings();
        Format format = asked != null ? asked : file.format().canWrite() ? file.format() : Format.RLE;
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
                    (generation, pattern) -> write(output, settings.writer(), pattern, format));
        } else if (format == Format.GIF) {
            save(output, out -> animate(file.pattern(), out));
        } else {
            writeSuite(file.pattern(), format, output);
        }
    }

    private void print(LifePattern start, Format format, OutputStream stream) throws IOException {
        if (format == Format.GIF && schedule.hasStops()) {
            animate(start, stream);
            stream.flush();
            return;
        }
        schedule.run(start, settings.stepper(), (generation, pattern) -> {
            if (schedule.hasStops() && generation > 0) {
                stream.write('\n');
            }
            lost.addAll(settings.writer().write(pattern, format, stream));
            stream.flush();
        });
    }

    /** Evolves twice: first to find the frame that holds every generation, then to draw them. */
    private void animate(LifePattern start, OutputStream out) throws IOException {
        AtomicReference<@Nullable Bounds> frame = new AtomicReference<>();
        schedule.run(
                start,
                settings.stepper(),
                (generation, pattern) -> Frames.whole(pattern)
                        .ifPresent(
                                next -> frame.set(Frames.around(Objects.requireNonNullElse(frame.get(), next), next))));
        try (FileFormat.Animation gif = new GifFormat()
                .animate(
                        Objects.requireNonNullElse(frame.get(), Layout.frameOf(start)),
                        WriteOptions.STANDARD.withCellSize(cellSize),
                        out)) {
            schedule.run(start, settings.stepper(), (generation, pattern) -> gif.add(pattern));
        }
    }

    /** Generation 0 becomes the suite's input, unless the input is already there. Its file's name carries the generation. */
    private void writeSuite(LifePattern start, Format format, Path planned) throws IOException {
        String stem = FileName.of(planned).stem();
        PatternWriter writer = settings.writer().withPositionStated(true);
        boolean inputIsThere = job.input()
                .path()
                .map(input ->
                        OutputPlan.real(input.resolveSibling("")).equals(OutputPlan.real(planned.resolveSibling(""))))
                .orElse(false);
        schedule.run(start, settings.stepper(), (generation, pattern) -> {
            if (generation > 0 || !format.canRead()) {
                write(planned.resolveSibling(Golden.fileName(stem, generation, format)), writer, pattern, format);
            } else if (!inputIsThere) {
                List<String> wouldLose = writer.write(pattern, format, OutputStream.nullOutputStream());
                Format faithful = wouldLose.contains("rule") || wouldLose.contains("grid") ? Format.RLE : format;
                write(planned.resolveSibling(stem + "." + faithful.extension()), writer, pattern, faithful);
            }
        });
        lost.remove("generation");
    }

    private void write(Path file, PatternWriter writer, LifePattern pattern, Format format) throws IOException {
        save(file, out -> lost.addAll(writer.write(pattern, format, out)));
    }

    private void save(Path file, AtomicFile.Content content) throws IOException {
        if (!inputFiles.isEmpty() && inputFiles.contains(OutputPlan.real(file))) {
            throw new IllegalArgumentException("its output would overwrite the input " + file);
        }
        if (AtomicFile.write(file, content)) {
            written.add(file);
        }
        outputs.add(file);
    }
}

package dev.lifekit.internal.task.convert;

import dev.lifekit.Bounds;
import dev.lifekit.LifePattern;
import dev.lifekit.internal.io.AnimatedFormat;
import dev.lifekit.internal.io.FileFormats;
import dev.lifekit.internal.io.FileNote;
import dev.lifekit.internal.io.Frames;
import dev.lifekit.internal.io.OldFile;
import dev.lifekit.internal.io.ParsedPattern;
import dev.lifekit.internal.io.PatternOutput;
import dev.lifekit.internal.io.Replacement;
import dev.lifekit.internal.io.WritableFormat;
import dev.lifekit.internal.io.files.IoErrors;
import dev.lifekit.internal.io.files.Links;
import dev.lifekit.internal.support.Refusal;
import dev.lifekit.internal.work.Problem;
import dev.lifekit.internal.work.Settings;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Takes one input to its output: a pattern, a run of patterns, a golden suite or an animation. */
final class Conversion {
    private final OutputPlan.PlannedOutput planned;
    private final Settings settings;
    private final Destination destination;
    private final Schedule schedule;
    private final OutputFiles files;
    private List<FileNote> warnings = List.of();

    Conversion(ConvertRequest request, OutputPlan.PlannedOutput planned, Settings settings, OutputFiles files) {
        this.planned = planned;
        this.settings = settings;
        this.files = files;
        destination = request.destination();
        schedule = request.schedule();
    }

    ConvertTask.Outcome run(AtomicBoolean streamIsBroken) {
        return outcome(Problem.in(planned.input().name(), settings.deadline(), () -> convert(streamIsBroken))
                .orElse(null));
    }

    private ConvertTask.Outcome outcome(@Nullable Problem problem) {
        Shortfalls shortfalls = problem == null ? files.shortfalls : new Shortfalls();
        return new ConvertTask.Outcome(
                planned.input().whole().name(), files.all, files.written, warnings, shortfalls, problem);
    }

    private void convert(AtomicBoolean streamIsBroken) throws IOException {
        if (planned.obstacle() != null) {
            throw new Refusal(planned.obstacle());
        }
        ParsedPattern file = planned.input().read(settings.reading());
        warnings = file.warnings();
        WritableFormat format =
                Objects.requireNonNullElse(destination.format(), FileFormats.writableOrUsual(file.format()));
        if (destination instanceof Destination.ToStream to) {
            try {
                print(file.pattern(), format, to.stream());
                return;
            } catch (IOException e) {
                streamIsBroken.set(true);
                throw new FileSystemException("standard output", null, IoErrors.reason(e));
            }
        }
        Path output = Objects.requireNonNull(planned.output());
        if (!schedule.hasStops()) {
            schedule.run(
                    file.pattern(), settings.stepper(), (generation, pattern) -> write(pattern, format, file, output));
        } else if (format instanceof AnimatedFormat animated) {
            files.write(output, out -> animate(file.pattern(), animated, out));
        } else {
            schedule.run(
                    file.pattern(),
                    settings.stepper(),
                    new SuiteOutput(planned.input(), file, output, format, settings, files));
        }
    }

    private void write(LifePattern pattern, WritableFormat format, ParsedPattern input, Path output)
            throws IOException {
        boolean isInPlace = Files.isRegularFile(output)
                && planned.input()
                        .path()
                        .filter(file -> Links.areSameFile(file, output))
                        .isPresent();
        if (!isInPlace) {
            files.write(output, pattern, format, settings.writing(), Set.of());
            return;
        }
        boolean formatWasAskedFor = destination instanceof Destination.ToFile to && to.formatWasAskedFor();
        Replacement replacement = new Replacement(new OldFile(output, input), settings.reading(), settings.writing());
        WritableFormat chosen = formatWasAskedFor ? format : replacement.formatByName(format);
        Replacement.Outcome outcome = formatWasAskedFor && !format.equals(input.format())
                ? replacement.convert(pattern, chosen)
                : replacement.write(pattern, chosen, any -> {});
        files.note(output, outcome.changed());
        files.shortfalls.note(outcome.lost(), chosen.caveat(pattern));
    }

    private void print(LifePattern start, WritableFormat format, OutputStream stream) throws IOException {
        if (format instanceof AnimatedFormat animated && schedule.hasStops()) {
            animate(start, animated, stream);
            stream.flush();
            return;
        }
        schedule.run(start, settings.stepper(), (generation, pattern) -> {
            if (schedule.hasStops() && generation > 0) {
                stream.write('\n');
            }
            PatternOutput.write(pattern, format, settings.writing(), stream);
            files.shortfalls.note(format.loses(pattern), format.caveat(pattern));
            stream.flush();
        });
    }

    /** Evolves twice: first to find the frame that holds every generation, then to draw them. */
    private void animate(LifePattern start, AnimatedFormat format, OutputStream out) throws IOException {
        AtomicReference<@Nullable Bounds> frame = new AtomicReference<>();
        schedule.run(
                start,
                settings.stepper(),
                (generation, pattern) -> Frames.whole(pattern)
                        .ifPresent(
                                next -> frame.set(Frames.around(Objects.requireNonNullElse(frame.get(), next), next))));
        Bounds whole = Objects.requireNonNullElse(frame.get(), Frames.wholeOrOneCell(start));
        try (AnimatedFormat.Animation animation = format.animate(whole, settings.writing(), out)) {
            schedule.run(start, settings.stepper(), (generation, pattern) -> animation.add(pattern));
        }
    }
}

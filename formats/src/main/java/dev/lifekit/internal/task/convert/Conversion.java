package dev.lifekit.internal.task.convert;

import dev.lifekit.LifePattern;
import dev.lifekit.internal.check.golden.BrokenClaims;
import dev.lifekit.internal.check.golden.SuiteFiles;
import dev.lifekit.internal.io.AnimatedFormat;
import dev.lifekit.internal.io.FileFormats;
import dev.lifekit.internal.io.FileNote;
import dev.lifekit.internal.io.OldFile;
import dev.lifekit.internal.io.ParsedPattern;
import dev.lifekit.internal.io.WritableFormat;
import dev.lifekit.internal.io.files.IoErrors;
import dev.lifekit.internal.support.Refusal;
import dev.lifekit.internal.work.Problem;
import dev.lifekit.internal.work.Settings;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** Takes one input to its output: a pattern, a run of patterns, a golden suite or an animation. */
final class Conversion {
    private final ConvertRequest request;
    private final OutputPlan.PlannedOutput planned;
    private final Settings settings;
    private final Schedule schedule;
    private final Transform transform;
    private final OutputFiles files;
    private List<FileNote> warnings = List.of();

    /** The last generation, once a recording has got there. */
    private @Nullable LifePattern recorded;

    Conversion(ConvertRequest request, OutputPlan.PlannedOutput planned, Settings settings, OutputFiles files) {
        this.request = request;
        this.planned = planned;
        this.settings = settings;
        this.files = files;
        schedule = request.schedule();
        transform = request.transform();
    }

    ConvertTask.Outcome run(AtomicBoolean streamIsBroken) {
        Optional<Problem> problem =
                Problem.in(planned.input().name(), settings.deadline(), () -> convert(streamIsBroken));
        return files.outcome(planned.input().whole().name(), warnings, problem.orElse(null));
    }

    private void convert(AtomicBoolean streamIsBroken) throws IOException {
        if (planned.obstacle() != null) {
            throw new Refusal(planned.obstacle());
        }
        ParsedPattern file = planned.input().read(settings.reading());
        warnings = file.warnings();
        Recording recording = request.recording();
        if (recording != null) {
            recorded = recording.run(file.pattern(), transform, settings.stepper(), files);
        }
        WritableFormat format =
                Objects.requireNonNullElse(request.destination().format(), FileFormats.writableOrUsual(file.format()));
        if (request.destination() instanceof Destination.ToStream to) {
            try {
                print(file.pattern(), format, to.stream());
            } catch (IOException e) {
                streamIsBroken.set(true);
                throw new FileSystemException("standard output", null, IoErrors.reason(e));
            }
        } else if (planned.output() != null) {
            write(file, format, planned.output());
        }
    }

    private void write(ParsedPattern file, WritableFormat format, Path output) throws IOException {
        if (!schedule.hasStops() && planned.input().isIn(output)) {
            forEachResult(
                    file.pattern(),
                    format,
                    (generation, pattern) -> files.replace(
                            new OldFile(output, transform.apply(file)),
                            pattern,
                            format,
                            request.destination(),
                            settings));
        } else if (!schedule.hasStops()) {
            forEachResult(
                    file.pattern(),
                    format,
                    (generation, pattern) -> files.write(output, pattern, format, settings.writing(), Set.of()));
        } else if (format instanceof AnimatedFormat animated) {
            files.write(output, out -> animate(file.pattern(), animated, out));
        } else {
            forEachResult(
                    format.isPicture() ? file.pattern() : inputOfSuite(file.pattern()),
                    format,
                    new SuiteOutput(
                            planned.input(), file, output, format, settings, files, !transform.changesNothing()));
        }
    }

    private void print(LifePattern start, WritableFormat format, OutputStream stream) throws IOException {
        if (format instanceof AnimatedFormat animated && schedule.hasStops()) {
            animate(start, animated, stream);
            stream.flush();
            return;
        }
        forEachResult(start, format, (generation, pattern) -> {
            if (schedule.hasStops() && generation > 0) {
                stream.write('\n');
            }
            files.print(pattern, format, settings.writing(), stream);
        });
    }

    /** Hands over the transformed pattern at each stop. What the transform has broken is noted for the first. */
    private void forEachResult(LifePattern start, WritableFormat format, Schedule.Stop stop) throws IOException {
        Schedule.Stop noting = (generation, result) -> {
            if (!format.isPicture() && (generation == 0 || !schedule.hasStops())) {
                transform.asymmetry(start.rule()).ifPresent(files.shortfalls::remark);
                brokenClaims(start, result).forEach(files.shortfalls::remark);
            }
            stop.at(generation, result);
        };
        if (recorded != null && !schedule.hasStops()) {
            noting.at(schedule.generations(), recorded);
        } else {
            schedule.run(
                    start,
                    settings.stepper(),
                    (generation, pattern) -> noting.at(generation, transform.apply(pattern)));
        }
    }

    private List<String> brokenClaims(LifePattern start, LifePattern result) {
        return transform.changesNothing() ? List.of() : BrokenClaims.warnings(start, result, settings.stepper());
    }

    /** A suite must verify, so its goldens must follow from its input, and its claims must hold. */
    private LifePattern inputOfSuite(LifePattern start) {
        if (!transform.commutesWithStepping(start.rule())) {
            throw new Refusal(
                    "the suite would not verify, since under " + start.rule() + " that change to its input does not"
                            + " give the same change to its goldens; convert the input first, and evolve the result");
        }
        if (brokenClaims(start, transform.apply(start)).isEmpty()) {
            return start;
        }
        files.shortfalls.remark("claims were left out of the suite, since they would no longer hold");
        return SuiteFiles.withoutClaims(start);
    }

    private void animate(LifePattern start, AnimatedFormat format, OutputStream out) throws IOException {
        Follower follower = request.follows() ? Follower.of(start, settings.stepper()) : null;
        if (follower != null && !follower.loops()) {
            files.shortfalls.remark(
                    "the pattern is not known to repeat from its start, so the animation will jump where it loops");
        }
        Schedule stops = follower == null ? schedule : follower.looped(schedule);
        Film film = stop -> stops.run(
                start,
                settings.stepper(),
                (generation, pattern) -> stop.at(
                        generation, transform.apply(follower == null ? pattern : follower.hold(generation, pattern))));
        film.write(format, settings.writing(), out);
    }
}

package dev.lifekit.commands.convert;

import dev.lifekit.LifePattern;
import dev.lifekit.Rule;
import dev.lifekit.commands.evolve.Film;
import dev.lifekit.commands.evolve.Follower;
import dev.lifekit.commands.evolve.Recording;
import dev.lifekit.commands.evolve.Schedule;
import dev.lifekit.commands.evolve.SuiteOutput;
import dev.lifekit.commands.output.Destination;
import dev.lifekit.commands.output.OutputFiles;
import dev.lifekit.commands.output.OutputPlan;
import dev.lifekit.commands.output.Transform;
import dev.lifekit.formats.Warning;
import dev.lifekit.internal.batch.Problem;
import dev.lifekit.internal.batch.Settings;
import dev.lifekit.internal.formats.Trait;
import dev.lifekit.internal.formats.detect.FileFormats;
import dev.lifekit.internal.formats.files.IoErrors;
import dev.lifekit.internal.formats.read.ParsedPattern;
import dev.lifekit.internal.formats.save.OwnFiles;
import dev.lifekit.internal.formats.write.AnimatedFormat;
import dev.lifekit.internal.formats.write.OldFile;
import dev.lifekit.internal.formats.write.WritableFormat;
import dev.lifekit.internal.formats.write.WriteOptions;
import dev.lifekit.internal.limits.Refusal;
import dev.lifekit.internal.testing.golden.BrokenClaims;
import dev.lifekit.internal.testing.golden.SuiteFiles;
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
    private List<Warning> warnings = List.of();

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

    OutputFiles.Outcome run(AtomicBoolean streamIsBroken) {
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
                print(file, format, to.stream());
            } catch (IOException e) {
                streamIsBroken.set(true);
                throw new FileSystemException("standard output", null, IoErrors.reason(e));
            }
        } else if (planned.output() != null) {
            write(file, format, planned.output());
        }
    }

    private void write(ParsedPattern file, WritableFormat format, Path output) throws IOException {
        if (request.destination() instanceof Destination.ToFolder
                && !request.schedule().givesSeveralFiles(format)) {
            OwnFiles.requireReplaceable(output, settings.reading());
        }
        if (!schedule.hasStops() && planned.input().whole().isIn(output)) {
            forEachResult(file, format, (generation, pattern) -> replace(file, pattern, format, output));
        } else if (!schedule.hasStops()) {
            forEachResult(
                    file,
                    format,
                    (generation, pattern) -> files.write(
                            output, withRuleFileFor(output, pattern, format), format, writing(file, format), Set.of()));
        } else if (format instanceof AnimatedFormat animated) {
            files.write(output, out -> animate(file.pattern(), animated, out));
        } else {
            if (!format.isPicture()
                    && !transform.commutesWithStepping(file.pattern().rule())) {
                throw new Refusal("the suite would not verify, since under "
                        + file.pattern().rule()
                        + " that change to its input does not give the same change to its goldens; convert the input"
                        + " first, and evolve the result");
            }
            forEachResult(
                    file,
                    format,
                    new SuiteOutput(
                            planned.input(), file, output, format, settings, files, !transform.changesNothing()));
        }
    }

    private void replace(ParsedPattern file, LifePattern result, WritableFormat format, Path output)
            throws IOException {
        if (!planned.input().isIn(output)) {
            throw new Refusal("left as it is, since rewriting it would lose its other patterns");
        }
        if (transform.crop() != null
                && result.states().bounds().isEmpty()
                && file.pattern().states().bounds().isPresent()) {
            throw new Refusal("left as it is, since the crop keeps none of its cells");
        }
        files.replace(new OldFile(output, transform.apply(file)), result, format, request.destination(), settings);
    }

    /**
     * A rule file that lies beside the input may not be found beside the output. Then the pattern takes it along if the
     * format has room, and must if another file of that name would be found in its place.
     */
    private LifePattern withRuleFileFor(Path output, LifePattern pattern, WritableFormat format) {
        Rule own = pattern.rule().onPlane();
        if (own.ruleFile().isEmpty() || own.carriesRuleFile() || format.isPicture()) {
            return pattern;
        }
        Rule there = settings.reading().rules().beside(output).resolve("", Rule.parse(own.toString()));
        boolean isFound = there.canStep() || there.ruleFile().isPresent();
        if (isFound && !there.isRedefinedBy(own)) {
            return pattern;
        }
        LifePattern carried = SuiteFiles.selfContained(pattern);
        if (isFound || !format.loses(carried).contains(Trait.RULE_FILE)) {
            return carried;
        }
        files.shortfalls.remark("the output cannot be stepped until " + own + ".rule is copied beside it");
        return pattern;
    }

    /** A Life board that was nothing but its cells, and got its edges from the options, stays so in its own format. */
    private WriteOptions writing(ParsedPattern file, WritableFormat format) {
        return settings.writing()
                .withBare(file.framing() == ParsedPattern.Framing.BOARD
                        && file.stated().isEmpty()
                        && file.pattern().rule().onPlane().equals(Rule.LIFE)
                        && file.format().equals(format));
    }

    private void print(ParsedPattern file, WritableFormat format, OutputStream stream) throws IOException {
        if (format instanceof AnimatedFormat animated && schedule.hasStops()) {
            animate(file.pattern(), animated, stream);
            stream.flush();
            return;
        }
        forEachResult(file, format, (generation, pattern) -> {
            if (schedule.hasStops() && generation > 0) {
                stream.write('\n');
            }
            files.print(pattern, format, writing(file, format), stream);
        });
    }

    /** Hands over the transformed pattern at each stop, with no claim that has become false. */
    private void forEachResult(ParsedPattern file, WritableFormat format, Schedule.Stop stop) throws IOException {
        LifePattern start = file.pattern();
        if (!format.isPicture()) {
            transform.asymmetry(start.rule()).ifPresent(files.shortfalls::remark);
        }
        Schedule.Stop truthful = (generation, result) -> {
            if (generation == 0 && transform.changesNothing() && !file.isOverridden()) {
                stop.at(generation, result);
            } else if (format.isPicture() || (generation > 0 && schedule.hasStops())) {
                // Nothing checks the claims of a picture or a golden, so they are not worth the time to confirm.
                stop.at(generation, SuiteFiles.withoutClaims(result));
            } else {
                stop.at(generation, BrokenClaims.leftOutOf(result, settings.stepper(), files.shortfalls::remark));
            }
        };
        if (recorded != null && !schedule.hasStops()) {
            truthful.at(schedule.generations(), recorded);
        } else {
            schedule.run(
                    start,
                    settings.stepper(),
                    (generation, pattern) -> truthful.at(generation, transform.apply(pattern)));
        }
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

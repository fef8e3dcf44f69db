package dev.lifekit.commands.combine;

import dev.lifekit.LifePattern;
import dev.lifekit.Rule;
import dev.lifekit.commands.options.OptionValues;
import dev.lifekit.commands.options.Options;
import dev.lifekit.commands.output.Destination;
import dev.lifekit.commands.output.OutputFiles;
import dev.lifekit.commands.output.OutputNames;
import dev.lifekit.formats.Warning;
import dev.lifekit.internal.batch.Problem;
import dev.lifekit.internal.batch.Settings;
import dev.lifekit.internal.formats.detect.FileFormats;
import dev.lifekit.internal.formats.input.Input;
import dev.lifekit.internal.formats.input.Sources;
import dev.lifekit.internal.formats.read.ParsedPattern;
import dev.lifekit.internal.formats.write.OldFile;
import dev.lifekit.internal.formats.write.WritableFormat;
import dev.lifekit.internal.limits.Deadline;
import dev.lifekit.internal.limits.Refusal;
import dev.lifekit.internal.testing.golden.BrokenClaims;
import dev.lifekit.internal.wording.BadRequest;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Places several inputs in one pattern, and writes that as a conversion would. */
public final class CombineTask {
    private final OptionValues options;
    private final Sources sources;
    private final Destination destination;
    private final Settings settings;
    private final OutputFiles files = new OutputFiles(Set.of());
    private final List<Warning> warnings = new ArrayList<>();

    /** An input is read once, however many parts are made of it. */
    private final Map<String, ParsedPattern> inputs = new HashMap<>();

    /** The part's file that is also the output, if one is. */
    private @Nullable OldFile replaced;

    public CombineTask(OptionValues options, Sources parts, OutputNames names) {
        if (parts.names().isEmpty()) {
            throw new BadRequest("expected parts to combine, as in: lifekit combine gun.rle eater.rle@40,20");
        }
        this.options = options;
        settings = options.settings();
        sources = parts;
        destination = names.destination(
                options.get(Options.ONE_OUTPUT).orElse(OutputNames.STANDARD_OUTPUT), options, false, false);
        if (destination instanceof Destination.ToFolder to) {
            throw new BadRequest("expected a file as the output, found the folder " + to.folder());
        }
        destination.requireSuits(options);
    }

    public OutputFiles.Outcome run() {
        List<Part> parts = sources.names().stream().map(Part::parse).toList();
        Deadline deadline = settings.deadline();
        Optional<Problem> problem = Optional.empty();
        for (Part part : parts) {
            problem = problem.or(() -> Problem.in(part.input(), deadline, () -> read(part.input())));
        }
        if (problem.isEmpty()) {
            Combination combination = new Combination(commonRule(parts), files.shortfalls);
            for (Part part : parts) {
                problem = problem.or(() -> Problem.in(part.text(), deadline, () -> add(part, combination)));
            }
            problem = problem.or(() -> Problem.in("the combination", deadline, () -> write(combination.pattern())));
        }
        return files.outcome("", warnings, problem.orElse(null));
    }

    private void read(String name) throws IOException {
        Sources source = sources.only(name);
        if (source.hasFolder()) {
            throw new Refusal("expected a file, found a folder");
        }
        if (!inputs.containsKey(name)) {
            Input input = source.expand(null).get(0);
            ParsedPattern file = input.read(settings.reading());
            inputs.put(name, file);
            warnings.addAll(file.warnings());
            if (destination instanceof Destination.ToFile to && input.whole().isIn(to.file())) {
                if (!input.isIn(to.file())) {
                    throw new Refusal("left as it is, since rewriting it would lose its other patterns");
                }
                replaced = new OldFile(to.file(), file);
            }
        }
    }

    /** A board whose edges nobody asked for is only a picture of its part, and is laid on the plane. */
    private LifePattern patternOf(Part part) {
        ParsedPattern file = Objects.requireNonNull(inputs.get(part.input()));
        return file.hasAssumedEdges(settings.reading())
                ? file.pattern().withRule(file.pattern().rule().onPlane())
                : file.pattern();
    }

    /** An option has already replaced each part's rule. If that leaves them on different grids, they go on the plane. */
    private Rule commonRule(List<Part> parts) {
        Rule first = patternOf(parts.get(0)).rule();
        boolean gridsAgree = true;
        for (Part part : parts) {
            Rule rule = patternOf(part).rule();
            if (!rule.equals(first) && settings.reading().rule() == null) {
                throw new BadRequest(parts.get(0).input() + " has the rule " + first + ", and " + part.input() + " has "
                        + rule + "; choose one with " + options.label(Options.RULE));
            }
            if (first.isRedefinedBy(rule)) {
                throw new BadRequest(parts.get(0).input() + " and " + part.input() + " have different rule files for "
                        + rule.onPlane());
            }
            gridsAgree &= rule.equals(first);
        }
        return gridsAgree ? first : first.onPlane();
    }

    private void add(Part part, Combination combination) {
        combination.add(
                part.text(),
                part.placed(
                        patternOf(part),
                        settings.stepper(),
                        remark -> files.shortfalls.remark(part.text() + ": " + remark)));
    }

    /** Written over one of its parts, it keeps that file's words. */
    private void write(LifePattern pattern) throws IOException {

        WritableFormat format = Objects.requireNonNullElse(destination.format(), FileFormats.RLE);
        if (destination instanceof Destination.ToStream to) {
            files.print(pattern, format, settings.writing(), to.stream());
        } else if (replaced != null) {
            LifePattern old = replaced.parsed().pattern();
            LifePattern result =
                    pattern.withName(old.name()).withAuthor(old.author()).withComments(old.comments());
            files.replace(
                    replaced,
                    BrokenClaims.leftOutOf(result, settings.stepper(), files.shortfalls::remark),
                    format,
                    destination,
                    settings);
        } else if (destination instanceof Destination.ToFile to) {
            files.write(to.file(), pattern, format, settings.writing(), Set.of());
        }
    }
}

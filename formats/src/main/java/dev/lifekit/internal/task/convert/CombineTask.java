package dev.lifekit.internal.task.convert;

import dev.lifekit.LifePattern;
import dev.lifekit.Rule;
import dev.lifekit.internal.bridge.Rules;
import dev.lifekit.internal.check.golden.BrokenClaims;
import dev.lifekit.internal.io.FileFormats;
import dev.lifekit.internal.io.FileNote;
import dev.lifekit.internal.io.OldFile;
import dev.lifekit.internal.io.ParsedPattern;
import dev.lifekit.internal.io.WritableFormat;
import dev.lifekit.internal.io.input.Input;
import dev.lifekit.internal.io.input.Sources;
import dev.lifekit.internal.message.BadRequest;
import dev.lifekit.internal.support.Deadline;
import dev.lifekit.internal.support.Refusal;
import dev.lifekit.internal.work.Problem;
import dev.lifekit.internal.work.Settings;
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
    private final CombineRequest request;
    private final Settings settings;
    private final OutputFiles files = new OutputFiles(Set.of());
    private final List<FileNote> warnings = new ArrayList<>();

    /** An input is read once, however many parts are made of it. */
    private final Map<String, ParsedPattern> inputs = new HashMap<>();

    /** The part's file that is also the output, if one is. */
    private @Nullable OldFile replaced;

    public CombineTask(CombineRequest request) {
        this.request = request;
        settings = request.settings();
    }

    public ConvertTask.Outcome run() {
        List<Part> parts = request.parts().names().stream().map(Part::parse).toList();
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
        Sources source = request.parts().only(name);
        if (source.hasFolder()) {
            throw new Refusal("expected a file, found a folder");
        }
        if (!inputs.containsKey(name)) {
            Input input = source.expand(null).get(0);
            ParsedPattern file = input.read(settings.reading());
            inputs.put(name, file);
            warnings.addAll(file.warnings());
            if (request.destination() instanceof Destination.ToFile to
                    && input.whole().isIn(to.file())) {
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
                        + rule + "; choose one with " + request.ruleOption());
            }
            if (Rules.areDefinedDifferently(first, rule)) {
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
        Destination destination = request.destination();
        WritableFormat format = Objects.requireNonNullElse(destination.format(), FileFormats.usual());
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

package dev.lifekit.internal.task.diff;

import dev.lifekit.Rule;
import dev.lifekit.internal.bridge.Rules;
import dev.lifekit.internal.check.ComparedPattern;
import dev.lifekit.internal.check.Comparison;
import dev.lifekit.internal.check.Verdict;
import dev.lifekit.internal.compare.Causes;
import dev.lifekit.internal.io.FileNote;
import dev.lifekit.internal.io.ParsedPattern;
import dev.lifekit.internal.io.files.ExactNames;
import dev.lifekit.internal.io.input.Found;
import dev.lifekit.internal.io.input.Input;
import dev.lifekit.internal.io.input.Sources;
import dev.lifekit.internal.io.picture.DifferencePicture;
import dev.lifekit.internal.message.BadRequest;
import dev.lifekit.internal.message.Words;
import dev.lifekit.internal.support.Deadline;
import dev.lifekit.internal.task.Batch;
import dev.lifekit.internal.work.Problem;
import dev.lifekit.internal.work.Progress;
import dev.lifekit.internal.work.Settings;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compares two patterns, or two folders of them, as a golden is compared with its result. */
public final class DiffTask {
    private static final Duration FOR_EXPLAINING = Duration.ofSeconds(10);

    public record Outcome(Verdict verdict, List<FileNote> warnings) {}

    private final DiffRequest request;
    private final List<Pairing.Pair> pairs;
    private final String skippedNote;

    /** Finds the pairs. */
    public DiffTask(DiffRequest request) {
        this.request = request;
        Found first = request.first().searchForSome(folderOf(request.second()));
        Found second = request.second().searchForSome(folderOf(request.first()));
        pairs = comparesFolders()
                ? Pairing.of(first.inputs(), second.inputs())
                : List.of(
                        new Pairing.Pair(first.inputs().get(0), second.inputs().get(0)));
        skippedNote = new Found(
                        List.of(),
                        Stream.concat(first.skipped().stream(), second.skipped().stream())
                                .toList())
                .skippedNote();
        Path picture = request.picture();
        if (picture != null
                && (first.inputs().get(0).isIn(picture)
                        || second.inputs().get(0).isIn(picture))) {
            throw new BadRequest(
                    "the picture would overwrite " + ExactNames.of(picture) + "; give it a name of its own");
        }
    }

    /** One folder may lie inside the other, and is then no part of it. */
    private static @Nullable Path folderOf(Sources sources) {
        return sources.hasFolder() ? Sources.path(sources.names().get(0)) : null;
    }

    public boolean comparesFolders() {
        return request.first().hasFolder();
    }

    public String skippedNote() {
        return skippedNote;
    }

    public void run(Progress progress, Consumer<Outcome> outcomes) {
        Batch.run(pairs, request.settings(), progress, this::judge, outcomes);
    }

    private Outcome judge(Pairing.Pair pair, Settings settings) {
        List<FileNote> warnings = new ArrayList<>();
        List<ParsedPattern> files = new ArrayList<>();
        List<Input> inputs = Stream.concat(Stream.ofNullable(pair.first()), Stream.ofNullable(pair.second()))
                .toList();
        String name = Words.list(inputs.stream().map(Input::name).toList(), "and");
        Deadline deadline = settings.deadline();
        for (Input input : inputs) {
            Optional<Problem> problem =
                    Problem.in(input.name(), deadline, () -> files.add(input.read(settings.reading())));
            if (problem.isPresent()) {
                return new Outcome(Verdict.of(name, problem.get()), warnings);
            }
            warnings.addAll(files.get(files.size() - 1).warnings());
        }
        if (files.size() == 1) {
            Sources other = pair.first() == null ? request.first() : request.second();
            return new Outcome(
                    Verdict.failed(
                            name,
                            name + ": there is no pattern of this name in "
                                    + other.names().get(0),
                            List.of()),
                    warnings);
        }
        return new Outcome(
                Problem.attempt(
                        name,
                        deadline,
                        () -> compare(name, files.get(0), files.get(1), settings),
                        problem -> Verdict.of(name, problem)),
                warnings);
    }

    private Verdict compare(String name, ParsedPattern first, ParsedPattern second, Settings settings)
            throws IOException {
        Rule world = ComparedPattern.worldOf(
                first, second, first.pattern().rule().board().isPresent() ? null : second);
        ComparedPattern actual = ComparedPattern.of(second, world).adoptingRuleOf(ComparedPattern.of(first, world));
        ComparedPattern expected = ComparedPattern.of(first, world).adoptingRuleOf(actual);
        Comparison comparison = new Comparison(expected, actual, request.match());
        if (comparison.contradiction().isEmpty()
                && Rules.areDefinedDifferently(
                        first.pattern().rule(), second.pattern().rule())) {
            return Verdict.failed(
                    name,
                    name + ": their rule files for " + first.pattern().rule().onPlane() + " differ",
                    List.of());
        }
        String remark = "";
        if (request.longestPeriod().isPresent()
                && !comparison.holds()
                && comparison.contradiction().isEmpty()) {
            PhaseSearch.Result search = new PhaseSearch(expected, actual, request.match())
                    .run(settings.stepper(), request.longestPeriod().getAsLong());
            comparison = search.found().orElse(comparison);
            remark = search.remark();
        }
        Verdict verdict = comparison.holds()
                ? Verdict.passed(
                        name, name + " match (" + comparison.how() + (remark.isEmpty() ? "" : ", " + remark) + ")")
                : comparison.explain(
                        name,
                        name + ": ",
                        Causes.Origin.ofEither(expected.pattern(), actual.pattern(), settings.stepper()),
                        remark.isEmpty() ? List.of() : List.of(remark),
                        Deadline.after(FOR_EXPLAINING));
        if (request.picture() != null) {
            DifferencePicture.write(comparison.difference(), request.picture());
        }
        return verdict;
    }
}

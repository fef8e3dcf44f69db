package dev.lifekit.internal.task.diff;

import dev.lifekit.LifePattern;
import dev.lifekit.Match;
import dev.lifekit.Rule;
import dev.lifekit.States;
import dev.lifekit.internal.bridge.Rules;
import dev.lifekit.internal.check.ComparedPattern;
import dev.lifekit.internal.check.Comparison;
import dev.lifekit.internal.check.Verdict;
import dev.lifekit.internal.compare.Causes;
import dev.lifekit.internal.compare.Difference;
import dev.lifekit.internal.io.FileNote;
import dev.lifekit.internal.io.ParsedPattern;
import dev.lifekit.internal.io.World;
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
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compares two patterns, or two folders of them: first their worlds, and then their cells as a golden's are compared. */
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
                : Pairing.inOrder(first.inputs(), second.inputs());
        skippedNote = new Found(
                        List.of(),
                        Stream.concat(first.skipped().stream(), second.skipped().stream())
                                .toList())
                .skippedNote();
        Path picture = request.picture();
        if (picture != null
                && (first.inputs().get(0).whole().isIn(picture)
                        || second.inputs().get(0).whole().isIn(picture))) {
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
                            name + ": there is no pattern of this " + (comparesFolders() ? "name" : "number") + " in "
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
        Rule world = ComparedPattern.worldOf(first, second, null);
        ComparedPattern expected = ComparedPattern.of(first, world);
        ComparedPattern actual = ComparedPattern.of(second, world);
        Comparison comparison = new Comparison(expected, actual, request.match());
        boolean anyPhase = request.longestPeriod().isPresent();
        Optional<String> worlds = World.difference(
                anyPhase ? first.pattern().withGeneration(second.pattern().generation()) : first.pattern(),
                second.pattern());
        if (worlds.isPresent()) {
            return otherWorlds(name, worlds.get(), first.pattern(), second.pattern());
        }
        String remark = "";
        boolean matches = comparison.holds()
                && World.difference(first.pattern(), second.pattern()).isEmpty();
        if (anyPhase && !matches) {
            PhaseSearch.Result search = new PhaseSearch(expected, actual, request.match())
                    .run(settings.stepper(), request.longestPeriod().getAsLong());
            comparison = search.found().orElse(comparison);
            remark = search.remark();
            matches = search.found().isPresent();
        }
        Verdict verdict = matches
                ? Verdict.passed(
                        name, name + " match (" + comparison.how() + (remark.isEmpty() ? "" : ", " + remark) + ")")
                : comparison.explain(
                        name,
                        name + ": ",
                        Causes.Origin.ofEither(expected.pattern(), actual.pattern(), settings.stepper()),
                        remark.isEmpty() ? List.of() : List.of(remark),
                        Deadline.after(FOR_EXPLAINING));
        draw(comparison::difference);
        return verdict;
    }

    /** Positions on two grids cannot be compared, so only the shapes are. */
    private Verdict otherWorlds(String name, String how, LifePattern first, LifePattern second) throws IOException {
        Match match = request.match() == Match.SYMMETRY ? Match.SYMMETRY : Match.TRANSLATION;
        States one = Rules.withoutMarkings(first).states();
        States other = Rules.withoutMarkings(second).states();
        draw(() -> Difference.between(one, other, match));
        return Verdict.failed(
                name,
                name + ": " + how,
                List.of(
                        Difference.matches(one, other, match)
                                ? "The live cells have the same shape."
                                : "The cells differ too.",
                        "A file that names no rule is under Life, and a bare board has dead edges. --rule and --edges put both in one world."));
    }

    private void draw(Supplier<Difference> difference) throws IOException {
        if (request.picture() != null) {
            DifferencePicture.write(difference.get(), request.picture());
        }
    }
}

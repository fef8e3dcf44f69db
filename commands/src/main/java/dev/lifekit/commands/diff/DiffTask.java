package dev.lifekit.commands.diff;

import dev.lifekit.LifePattern;
import dev.lifekit.Match;
import dev.lifekit.Rule;
import dev.lifekit.States;
import dev.lifekit.commands.options.OptionValues;
import dev.lifekit.commands.options.Options;
import dev.lifekit.formats.Warning;
import dev.lifekit.internal.batch.Batch;
import dev.lifekit.internal.batch.Problem;
import dev.lifekit.internal.batch.Progress;
import dev.lifekit.internal.batch.Settings;
import dev.lifekit.internal.compare.Causes;
import dev.lifekit.internal.compare.Difference;
import dev.lifekit.internal.formats.World;
import dev.lifekit.internal.formats.input.Found;
import dev.lifekit.internal.formats.input.Input;
import dev.lifekit.internal.formats.input.Sources;
import dev.lifekit.internal.formats.picture.DifferencePicture;
import dev.lifekit.internal.formats.read.ParsedPattern;
import dev.lifekit.internal.limits.Deadline;
import dev.lifekit.internal.testing.Verdict;
import dev.lifekit.internal.testing.compare.ComparedPattern;
import dev.lifekit.internal.testing.compare.Comparison;
import dev.lifekit.internal.wording.BadRequest;
import dev.lifekit.internal.wording.Words;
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

    public record Outcome(Verdict verdict, List<Warning> warnings) {}

    private final OptionValues options;

    /** The first side counts as the expected one. */
    private final Sources firstSide;

    private final Sources secondSide;
    private final Match match;
    private final List<Pairing.Pair> pairs;
    private final String skippedNote;

    /** Refuses operands and options that do not go together, and finds the pairs. */
    public DiffTask(OptionValues options, Sources both) {
        if (both.names().size() != 2 || both.names().equals(List.of("-", "-"))) {
            throw new BadRequest("expected two files or two folders to compare, as in: lifekit diff a.rle b.cells");
        }
        this.options = options;
        match = options.require(Options.MATCH);
        firstSide = options.applyTo(both.only(both.names().get(0)));
        secondSide = options.applyTo(both.only(both.names().get(1)));
        if (firstSide.hasFolder() != secondSide.hasFolder()) {
            throw new BadRequest("expected two files or two folders to compare, but only "
                    + (firstSide.hasFolder() ? firstSide : secondSide).names().get(0) + " is a folder");
        }
        Found first = firstSide.searchForSome(folderOf(secondSide));
        Found second = secondSide.searchForSome(folderOf(firstSide));
        pairs = comparesFolders()
                ? Pairing.of(first.inputs(), second.inputs())
                : Pairing.inOrder(first.inputs(), second.inputs());
        skippedNote = new Found(
                        List.of(),
                        Stream.concat(first.skipped().stream(), second.skipped().stream())
                                .toList())
                .skippedNote();
        options.get(Options.PICTURE).ifPresent(this::checkPicture);
    }

    private void checkPicture(Path picture) {
        if (firstSide.areSeveral()) {
            throw new BadRequest(options.label(Options.PICTURE)
                    + " draws the difference between two patterns, and not between several");
        }
        if (Stream.of(pairs.get(0).first(), pairs.get(0).second())
                .anyMatch(input -> input != null && input.whole().isIn(picture))) {
            throw new BadRequest("the picture would overwrite " + picture + "; give it a name of its own");
        }
    }

    /** One folder may lie inside the other, and is then no part of it. */
    private static @Nullable Path folderOf(Sources sources) {
        return sources.hasFolder() ? Sources.path(sources.names().get(0)) : null;
    }

    public boolean comparesFolders() {
        return firstSide.hasFolder();
    }

    public String skippedNote() {
        return skippedNote;
    }

    public void run(Progress progress, Consumer<Outcome> outcomes) {
        Batch.run(pairs, options.settings(), progress, this::judge, outcomes);
    }

    private Outcome judge(Pairing.Pair pair, Settings settings) {
        List<Warning> warnings = new ArrayList<>();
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
            Sources other = pair.first() == null ? firstSide : secondSide;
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
        Comparison comparison = new Comparison(expected, actual, match);
        boolean anyPhase =
                options.isOn(Options.ANY_PHASE) || options.given(Options.BOUND).isPresent();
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
            PhaseSearch.Result search =
                    new PhaseSearch(expected, actual, match).run(settings.stepper(), options.require(Options.BOUND));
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
        Match loose = match == Match.SYMMETRY ? match : Match.TRANSLATION;
        States one = first.withoutMarkings().states();
        States other = second.withoutMarkings().states();
        draw(() -> Difference.between(one, other, loose));
        return Verdict.failed(
                name,
                name + ": " + how,
                List.of(
                        Difference.matches(one, other, loose)
                                ? "The live cells have the same shape."
                                : "The cells differ too.",
                        "A file that names no rule is under Life, and a bare board has dead edges. --rule and --edges put both in one world."));
    }

    private void draw(Supplier<Difference> difference) throws IOException {
        if (options.get(Options.PICTURE).isPresent()) {
            DifferencePicture.write(difference.get(), options.require(Options.PICTURE));
        }
    }
}

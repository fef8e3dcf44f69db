package dev.lifekit.golden;

import dev.lifekit.LifePattern;
import dev.lifekit.Match;
import dev.lifekit.Rule;
import dev.lifekit.codec.FileNote;
import dev.lifekit.codec.ParsedPattern;
import dev.lifekit.codec.PatternInput;
import dev.lifekit.compare.Causes;
import dev.lifekit.files.ExactNames;
import dev.lifekit.files.FileName;
import dev.lifekit.job.Input;
import dev.lifekit.job.Problem;
import dev.lifekit.job.Settings;
import dev.lifekit.job.Verdict;
import dev.lifekit.text.Escapes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks one case: its goldens, then its claims. */
public final class Verifier {
    /**
     * What all the cases of a run have in common.
     *
     * @param actualFolder where another program has written its results, if it is those that are checked
     * @param updateCommand the command that would update a golden
     */
    public record Rules(
            Match match, @Nullable Path actualFolder, Function<Golden, String> updateCommand, Listings listings) {}

    /** The verdicts, the warnings of the files that were read, and how many inputs had nothing to check. */
    public record Outcome(List<Verdict> verdicts, List<FileNote> warnings, int idleInputs) {}

    private final Case subject;
    private final Rules rules;
    private final Settings settings;
    private final Clock clock;
    private final List<Verdict> verdicts = new ArrayList<>();
    private final List<FileNote> warnings = new ArrayList<>();
    private int idleInputs;

    private Verifier(Case subject, Rules rules, Settings settings) {
        this.subject = subject;
        this.rules = rules;
        this.settings = settings;
        clock = new Clock(settings);
    }

    public static Outcome verify(Case subject, Rules rules, Settings settings) {
        Verifier verifier = new Verifier(subject, rules, settings);
        verifier.run();
        return new Outcome(verifier.verdicts, verifier.warnings, verifier.idleInputs);
    }

    private void run() {
        if (rules.actualFolder != null && subject.inputs().isEmpty()) {
            subject.goldens()
                    .forEach(golden -> check(golden.name(), golden.file().toString(), () -> checkActual(golden, null)));
        } else {
            subject.fault()
                    .ifPresent(fault -> subject.goldens()
                            .forEach(golden -> verdicts.add(
                                    Verdict.failed(golden.name(), golden.file() + ": " + fault, List.of()))));
        }
        for (Input input : subject.inputs()) {
            int before = verdicts.size();
            Problem.attempt(
                    input.name(),
                    () -> checkInput(input),
                    problem -> verdicts.add(Verdict.of(subject.nameOf(input), problem)));
            idleInputs += verdicts.size() == before && subject.goldens().isEmpty() ? 1 : 0;
        }
    }

    private boolean checkInput(Input input) throws IOException {
        if (subject.goldens().isEmpty() && Golden.isMisnamed(input.relativePath())) {
            return verdicts.add(Verdict.failed(
                    subject.nameOf(input),
                    input.name() + ": expected a golden's name to be NAME.genN.EXT, with N in plain digits",
                    List.of()));
        }
        ParsedPattern file = noted(input.read(settings.reading()));
        try (Timeline timeline = new Timeline(file.pattern(), clock.stepper())) {
            for (Golden golden : subject.fault().isEmpty() ? subject.goldens() : List.<Golden>of()) {
                check(
                        golden.name(),
                        golden.file().toString(),
                        () -> rules.actualFolder == null
                                ? checkGolden(golden, file, timeline)
                                : checkActual(golden, file));
            }
        }
        if (subject.checksClaims() && rules.actualFolder == null) {
            Stream.concat(Stream.of(file.pattern().name()), file.pattern().comments().stream())
                    .distinct()
                    .flatMap(comment -> Claim.in(comment).stream())
                    .forEach(claim -> checkClaim(claim, input, file.pattern()));
        }
        return true;
    }

    private void check(String name, String file, Problem.Work<Verdict> check) {
        verdicts.add(Problem.attempt(file, check, problem -> Verdict.of(name, problem))
                .took(clock.lap()));
    }

    private void checkClaim(Claim claim, Input input, LifePattern pattern) {
        String name = subject.nameOf(input) + " " + claim;
        String about = input.name() + ": " + Escapes.quote(claim.toString());
        check(
                name,
                about,
                () -> claim.refute(pattern, clock::stepper)
                        .map(truth -> Verdict.failed(name, about + " does not hold: " + truth, List.of()))
                        .orElse(Verdict.passed(name, about + " holds")));
    }

    private Verdict checkGolden(Golden golden, ParsedPattern input, Timeline timeline) throws IOException {
        Side expected = Side.of(
                noted(PatternInput.read(golden.file(), settings.reading().withoutOverrides())),
                input.pattern().rule());
        Comparison comparison = new Comparison(expected, Side.computed(timeline.at(golden.generations())), rules.match);
        return judge(
                golden,
                golden.file(),
                comparison,
                input,
                List.of("If the change is right, update the golden: " + rules.updateCommand.apply(golden)));
    }

    private Verdict checkActual(Golden golden, @Nullable ParsedPattern input) throws IOException {
        Path twin = Objects.requireNonNull(rules.actualFolder).resolve(ExactNames.toPath(golden.name()));
        List<Path> files = rules.listings.sameGeneration(twin);
        if (files.size() != 1) {
            String wanted =
                    ExactNames.of(ExactNames.sibling(twin, FileName.of(twin).stem())) + ".*";
            return Verdict.failed(
                    golden.name(),
                    golden.file() + ": expected one file " + wanted + ", found " + (files.isEmpty() ? "none" : files),
                    List.of());
        }
        if (Files.isSameFile(files.get(0), golden.file())) {
            throw new IllegalArgumentException(
                    "expected another program's file to compare with, found the golden itself");
        }
        ParsedPattern expected =
                noted(PatternInput.read(golden.file(), settings.reading().withoutOverrides()));
        ParsedPattern actual =
                noted(PatternInput.read(files.get(0), settings.reading().withoutOverrides()));
        Rule world = Side.worldOf(expected, actual, input);
        return judge(
                golden,
                files.get(0),
                new Comparison(Side.of(expected, world), Side.of(actual, world), rules.match),
                input,
                List.of("The golden is " + golden.file() + "."));
    }

    private Verdict judge(
            Golden golden, Path file, Comparison comparison, @Nullable ParsedPattern input, List<String> remedy) {
        String about = ExactNames.of(file) + ": generation " + golden.generations();
        if (comparison.holds()) {
            return Verdict.passed(golden.name(), about + " matches (" + comparison.how() + ")");
        }
        Causes.Origin origin = input == null || !input.pattern().rule().canStep()
                ? null
                : new Causes.Origin(
                        input.pattern(),
                        input.rectangle(),
                        golden.generations(),
                        clock.stepperForExplaining(),
                        rules.actualFolder != null);
        return comparison.explain(golden.name(), about + ": ", origin, remedy);
    }

    private ParsedPattern noted(ParsedPattern file) {
        warnings.addAll(file.warnings());
        return file;
    }
}

package dev.lifekit.internal.testing.golden;

import dev.lifekit.LifePattern;
import dev.lifekit.Match;
import dev.lifekit.Rule;
import dev.lifekit.formats.Warning;
import dev.lifekit.internal.batch.Problem;
import dev.lifekit.internal.batch.Settings;
import dev.lifekit.internal.compare.Causes;
import dev.lifekit.internal.formats.Trait;
import dev.lifekit.internal.formats.files.FileName;
import dev.lifekit.internal.formats.input.Input;
import dev.lifekit.internal.formats.read.ParsedPattern;
import dev.lifekit.internal.limits.Deadline;
import dev.lifekit.internal.limits.Refusal;
import dev.lifekit.internal.testing.Verdict;
import dev.lifekit.internal.testing.compare.ComparedPattern;
import dev.lifekit.internal.testing.compare.Comparison;
import dev.lifekit.internal.testing.program.Answer;
import dev.lifekit.internal.testing.program.Dialect;
import dev.lifekit.internal.testing.program.ProgramUnderTest;
import dev.lifekit.internal.wording.Escapes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Checks one case: its goldens, then its claims. Every check is decided before any failure is explained, so that a slow
 * explanation cannot take the time that a later check needs.
 */
final class Verifier {
    /**
     * What all the cases of a run have in common.
     *
     * @param actualFolder where another program has written its results, if it is those that are checked
     *
     * @param updateCommand the command that would update a golden
     * @param hasGoldens whether any case has a golden, so that an input with nothing to check is taken for a slip
     */
    public record Terms(
            Match match,
            @Nullable Path actualFolder,
            Function<Golden, String> updateCommand,
            Listings listings,
            boolean hasGoldens) {

        /** Where the other program's file for a golden would be, if it had the golden's extension. */
        Path twinOf(Golden golden) {
            return Objects.requireNonNull(actualFolder).resolve(golden.relativePath());
        }

        /** The other program's files for a golden, of which there should be one. */
        public List<Path> actualFiles(Golden golden) {
            return actualFolder == null ? List.of() : listings.sameGeneration(twinOf(golden));
        }
    }

    /** A program that is ready to run, and how to speak to it. */
    public record StandIn(ProgramUnderTest program, Dialect dialect) {}

    /**
     * What came of a case.
     *
     * @param warnings those of the files that were read
     * @param idleInputs how many inputs had nothing to check, in a suite of claims alone
     * @param claimsLeftOut how many claims were not checked, since they say nothing of another program
     */
    public record Outcome(List<Verdict> verdicts, List<Warning> warnings, int idleInputs, int claimsLeftOut) {}

    /** A check that has been decided, and can be put into words by a deadline. */
    private interface Decision {
        Verdict explain(Deadline deadline);

        static Decision of(Verdict verdict) {
            return any -> verdict;
        }
    }

    private record TimedDecision(Decision decision, Duration time) {}

    private static final List<String> REMEDIES = List.of(
            "If it is an input, give it a golden with update -g N.",
            "If it is a golden, rename it to NAME.genN.EXT.",
            "If it is neither, leave it out with --exclude PATTERN, or with a goal's excludes.");

    private final Case testCase;
    private final Terms terms;
    private final @Nullable StandIn standIn;
    private final Settings settings;
    private final CaseClock clock;
    private final EarnedPass earned;
    private final List<TimedDecision> decisions = new ArrayList<>();
    private final List<Warning> warnings = new ArrayList<>();
    private int idleInputs;
    private int claimsLeftOut;

    private Verifier(Case testCase, Terms terms, @Nullable StandIn standIn, Settings settings) {
        this.standIn = standIn;
        this.testCase = testCase;
        this.terms = terms;
        this.settings = settings;
        clock = new CaseClock(settings);
        earned = new EarnedPass(terms.match, settings.stepper());
    }

    static Outcome verify(Case testCase, Terms terms, @Nullable StandIn standIn, Settings settings) {
        Verifier verifier = new Verifier(testCase, terms, standIn, settings);
        verifier.decideAll();
        return new Outcome(verifier.explainAll(), verifier.warnings, verifier.idleInputs, verifier.claimsLeftOut);
    }

    /** Whether it is another program that is under test, and not the goldens. */
    private boolean testsAnother() {
        return terms.actualFolder != null || standIn != null;
    }

    private void decideAll() {
        Optional<String> fault = testCase.fault();
        for (Golden golden : testCase.goldens()) {
            if (terms.actualFolder != null && testCase.inputs().isEmpty()) {
                check(golden.name(), golden.label(), () -> checkActual(golden, null));
            } else if (fault.isPresent()) {
                add(Decision.of(Verdict.failed(golden.name(), golden.label() + ": " + fault.get(), List.of())));
            }
        }
        for (Input input : testCase.inputs()) {
            Problem.in(input.name(), clock.deadline(), () -> checkInput(input))
                    .ifPresent(problem -> add(Decision.of(Verdict.of(testCase.nameOf(input), problem))));
        }
        clock.endChecks();
    }

    private List<Verdict> explainAll() {
        List<Verdict> verdicts = new ArrayList<>();
        for (TimedDecision each : decisions) {
            Verdict verdict = each.decision.explain(clock.forExplaining());
            verdicts.add(verdict.took(each.time.plus(clock.lap())).about(sourceOf(verdict)));
        }
        return verdicts;
    }

    /** A golden's check is about that file, and any other about the input. */
    private @Nullable Path sourceOf(Verdict verdict) {
        Stream<Input> goldens = testCase.goldens().stream()
                .filter(golden -> golden.name().equals(verdict.name()))
                .map(Golden::source);
        return Stream.concat(goldens, testCase.inputs().stream())
                .flatMap(file -> file.path().stream())
                .findFirst()
                .orElse(null);
    }

    private void checkInput(Input input) throws IOException {
        boolean isMisnamed = input.path()
                .map(file -> Golden.isMisnamedAmong(file, terms.listings))
                .orElseGet(() -> Golden.isMisnamed(input.relativePath()));
        if (testCase.goldens().isEmpty() && isMisnamed) {
            add(Decision.of(
                    Verdict.failed(testCase.nameOf(input), input.name() + ": " + Golden.NAMING_RULE, REMEDIES)));
            return;
        }
        ParsedPattern file = noted(input.read(settings.reading()));

        long last =
                testCase.goldens().stream().mapToLong(Golden::generations).max().orElse(0);
        ProgramTimeline program = standIn == null || testCase.goldens().isEmpty()
                ? null
                : new ProgramTimeline(file.pattern(), standIn, last);
        try (Timeline timeline = new Timeline(file.pattern(), settings.stepper())) {
            for (Golden golden : testCase.fault().isEmpty() ? testCase.goldens() : List.<Golden>of()) {
                check(
                        golden.name(),
                        golden.label(),
                        () -> terms.actualFolder != null
                                ? checkActual(golden, file)
                                : program != null
                                        ? checkProgram(golden, file, program, timeline)
                                        : checkGolden(golden, file, timeline));
            }
        }
        List<Claim> claims = testCase.checksClaims() ? Claim.allIn(file.pattern()) : List.of();
        if (testCase.goldens().isEmpty() && claims.isEmpty()) {
            noteIdle(input);
        } else if (testsAnother()) {
            claimsLeftOut += claims.size();
        } else {
            claims.forEach(claim -> checkClaim(claim, input, file.pattern()));
        }
    }

    /** Among goldens, such a file is a golden under a wrong name, or an input whose golden was never committed. */
    private void noteIdle(Input input) {
        if (!terms.hasGoldens) {
            idleInputs++;
            return;
        }
        add(Decision.of(Verdict.failed(
                testCase.nameOf(input),
                input.name() + ": expected a golden beside it or a claim in it, found nothing to check",
                REMEDIES)));
    }

    private void add(Decision decision) {
        decisions.add(new TimedDecision(decision, clock.lap()));
    }

    private void check(String name, String file, Problem.Work<Decision> check) {
        add(Problem.attempt(file, clock.deadline(), check, problem -> Decision.of(Verdict.of(name, problem))));
    }

    private void checkClaim(Claim claim, Input input, LifePattern pattern) {
        String name = testCase.nameOf(input) + " " + claim;
        String about = input.name() + ": " + Escapes.quote(claim.toString());
        check(name, about, () -> {
            Claim.Refutation refutation =
                    claim.refute(pattern, settings.stepper()).orElse(null);
            if (refutation == null) {
                return Decision.of(Verdict.passed(name, about + " holds"));
            }
            return deadline -> {
                String truth =
                        refutation.isVague() ? deadline.enforce(() -> Claim.truth(pattern, settings.stepper())) : "";
                return Verdict.failed(name, about + refutation.verdict() + truth, List.of());
            };
        });
    }

    private Decision checkGolden(Golden golden, ParsedPattern input, Timeline timeline) throws IOException {
        ParsedPattern old = readAsItIs(golden.source(), input);
        ComparedPattern expected = ComparedPattern.of(old, input.pattern().rule());
        Comparison comparison =
                new Comparison(expected, ComparedPattern.computed(timeline.at(golden.generations())), terms.match);
        return decide(golden, golden.label(), comparison, input, () -> remedy(golden, old));
    }

    /** An expected file is no golden of a suite, so the command that rewrites it is one that writes a new file. */
    private List<String> remedy(Golden golden, ParsedPattern old) {
        if (golden.source() instanceof Input.Literal || golden.source() instanceof Input.Part) {
            return List.of();
        }
        if (golden.source() instanceof Input.Zipped) {
            return List.of("If the change is right, unpack the zip and update the golden there.");
        }
        String command = "If the change is right, update the golden: " + terms.updateCommand.apply(golden);
        boolean holdsMore = !old.unread().isEmpty()
                || old.states(Trait.NAME)
                || old.states(Trait.AUTHOR)
                || old.states(Trait.COMMENTS);
        return testCase.isLoneComparison() && holdsMore
                ? List.of(
                        command, "That replaces the whole file, so first copy whatever else you want to keep from it.")
                : List.of(command);
    }

    private Decision checkProgram(Golden golden, ParsedPattern input, ProgramTimeline program, Timeline engine)
            throws IOException {
        ComparedPattern expected = ComparedPattern.of(
                readAsItIs(golden.source(), input), input.pattern().rule());
        long generation = golden.generations();
        Answer answer = program.at(generation, (earlier, given) -> earned.witness(engine, earlier, compared(given)));
        if (answer instanceof Answer.Failed failed) {
            return noAnswer(golden, generation, failed);
        }
        ComparedPattern actual = compared((Answer.Given) answer);
        Comparison comparison = new Comparison(expected, actual, terms.match);
        Decision byGolden = decide(golden, golden.label(), comparison, input, List::of);
        if (!comparison.holds()) {
            return byGolden;
        }
        if (actual.isPlaced() && !expected.isPlaced()) {
            earned.witness(engine, generation, actual);
        }
        boolean couldIdle = generation != 1 && earned.couldIdle(expected, input.pattern(), actual.isPlaced());
        for (long other : couldIdle ? program.generationsToConfirm(generation) : List.<Long>of()) {
            Answer second = program.anew(other);
            if (second instanceof Answer.Failed failed) {
                return noAnswer(golden, other, failed);
            }
            try (Timeline anew = new Timeline(input.pattern(), settings.stepper())) {
                earned.witness(anew, other, compared((Answer.Given) second));
            }
        }
        Optional<EarnedPass.Slip> slip = earned.slip(engine, generation, expected);
        if (slip.isPresent()) {
            return explainSlip(golden, slip.get(), input);
        }
        return earned.isInDoubt(expected, input.pattern(), input.pattern(), actual.isPlaced(), 1)
                ? unlessInDoubt(golden, golden.label(), byGolden)
                : byGolden;
    }

    private static ComparedPattern compared(Answer.Given answer) {
        return new ComparedPattern(
                answer.pattern(),
                answer.isPlaced(),
                true,
                answer.pattern().rule().board(),
                true);
    }

    private static Decision noAnswer(Golden golden, long generation, Answer.Failed failed) {
        return Decision.of(Verdict.failed(
                        golden.name(),
                        golden.label() + ": generation " + generation + ": " + failed.reason(),
                        failed.transcript())
                .causedBy(failed.thrown()));
    }

    private Decision explainSlip(Golden golden, EarnedPass.Slip slip, ParsedPattern input) {
        String subject = golden.label() + ": the golden is matched, but generation " + slip.generation()
                + " is not as lifekit's engine has it: ";
        List<String> remedy = slip.comparison().how().startsWith("exact")
                ? List.of("If it does not matter where the program puts its cells, say --match translation.")
                : List.of();
        return deadline ->
                slip.comparison().explain(golden.name(), subject, origins(input, slip.generation()), remedy, deadline);
    }

    /** A later golden of the case may yet show that the program changes its input, so this is settled last. */
    private Decision unlessInDoubt(Golden golden, String file, Decision pass) {
        return deadline -> earned.hasChangedInput()
                ? pass.explain(deadline)
                : Verdict.failed(
                        golden.name(),
                        file + ": generation " + golden.generations()
                                + " cannot be confirmed: the untouched input would match as well",
                        List.of(
                                "Have the program state where its cells are, or add a golden in which the pattern has another shape.",
                                "If the shape is all that matters, say --match translation."));
    }

    private Decision checkActual(Golden golden, @Nullable ParsedPattern input) throws IOException {
        Path twin = terms.twinOf(golden);
        List<Path> files = terms.actualFiles(golden);
        if (files.size() != 1) {
            String wanted = FileName.beside(twin, FileName.of(twin).stem()) + ".*";
            return Decision.of(Verdict.failed(
                    golden.name(),
                    golden.label() + ": expected one file " + wanted + ", found " + (files.isEmpty() ? "none" : files),
                    List.of()));
        }
        if (golden.source().path().isPresent() && Files.isSameFile(files.get(0), golden.file())) {
            throw new Refusal("expected another program's file to compare with, found the golden itself");
        }
        ParsedPattern expected = readAsItIs(golden.source(), input);
        ParsedPattern actual = readAsItIs(new Input.OnDisk(files.get(0), null), input == null ? expected : input);
        Rule world = ComparedPattern.worldOf(expected, actual, input);
        String file = files.get(0).toString();
        ComparedPattern wanted = ComparedPattern.of(expected, world);
        ComparedPattern found = ComparedPattern.of(actual, world);
        Comparison comparison = new Comparison(wanted, found, terms.match);
        Decision byGolden =
                decide(golden, file, comparison, input, () -> List.of("The golden is " + golden.label() + "."));
        if (!comparison.holds()) {
            return byGolden;
        }
        // Two pictures of one size lie on each other, but if they are cropped to their cells that shows no position.
        Rule ownWorld = (input == null ? expected : input).pattern().rule();
        boolean statesPlace = ComparedPattern.of(actual, ownWorld).isPlaced();
        boolean isPlaced = statesPlace || (found.isPlaced() && actual.hasMargins());
        long generation = golden.generations();
        boolean isInDoubt;
        if (input == null) {
            isInDoubt = earned.isInDoubtWithoutInput(wanted, expected.pattern(), generation, isPlaced);
        } else {
            LifePattern untouched = ComparedPattern.of(input, world).pattern();
            isInDoubt = earned.isInDoubt(wanted, input.pattern(), untouched, isPlaced, generation);
            if (isInDoubt && statesPlace) {
                earned.notePosition(input.pattern(), generation, found);
            }
        }
        return isInDoubt ? unlessInDoubt(golden, file, byGolden) : byGolden;
    }

    private Decision decide(
            Golden golden,
            String file,
            Comparison comparison,
            @Nullable ParsedPattern input,
            Supplier<List<String>> remedy) {
        String about = file + ": generation " + golden.generations();
        if (comparison.holds()) {
            return Decision.of(Verdict.passed(golden.name(), about + " matches (" + comparison.how() + ")"));
        }
        List<Causes.Origin> origins = origins(input, golden.generations());
        return deadline -> comparison.explain(golden.name(), about + ": ", origins, remedy.get(), deadline);
    }

    private List<Causes.Origin> origins(@Nullable ParsedPattern input, long generations) {
        return Stream.ofNullable(input)
                .map(start -> new Causes.Origin(
                        start.pattern(), start.rectangle(), generations, settings.stepper(), testsAnother()))
                .filter(Causes.Origin::canStep)
                .toList();
    }

    /** The options that override a format, a rule or edges are for inputs alone. */
    private ParsedPattern readAsItIs(Input file, @Nullable ParsedPattern input) throws IOException {
        return noted(file.read(settings.reading()
                .withoutOverrides()
                .forResultUnder(input == null ? Rule.LIFE : input.pattern().rule())));
    }

    private ParsedPattern noted(ParsedPattern file) {
        warnings.addAll(file.warnings());
        return file;
    }
}

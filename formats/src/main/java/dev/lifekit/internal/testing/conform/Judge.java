package dev.lifekit.internal.testing.conform;

import dev.lifekit.internal.batch.Progress;
import dev.lifekit.internal.testing.Verdict;
import dev.lifekit.internal.testing.program.Answer;
import dev.lifekit.internal.testing.program.ProgramUnderTest;
import dev.lifekit.internal.testing.program.StatefulProgram;
import dev.lifekit.internal.wording.Words;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Runs a program through all the cases, then shrinks a failure and looks for its cause. */
public final class Judge {
    /** The time for each run of a program, unless the user says otherwise. */
    public static final Duration USUAL_TIMEOUT = Duration.ofSeconds(10);
    /** A program that has hung this often is not run again, since each hang costs the whole time limit. */
    private static final int MAX_HANGS = 2;

    /** After these faults, or none, the program may simply not have understood its input. */
    private static final Set<String> INCONCLUSIVE =
            Set.of(Faults.UNCHANGED, Faults.ALL_DEAD, Faults.OTHER_RULE, "crash", "unreadable");

    private final ProgramSpec spec;
    private final ProgramUnderTest program;
    private final Function<Advice, String> spelling;
    private final List<Observation> seen = new ArrayList<>();

    /** The function spells an option as the user would give it. */
    public Judge(ProgramSpec spec, ProgramUnderTest program, Function<Advice, String> spelling) {
        this.spec = spec;
        this.program = program;
        this.spelling = spelling;
    }

    /**
     * The small cases run first, so that a program that is too slow for the large ones still shows what it can do. The
     * very first is the empty one, which no earlier board can then have spoilt.
     */
    public Ruling judge(Trials.Plan plan, Progress progress) throws IOException {
        List<Trial> trials = plan.picked();
        Map<String, Observation> byName = new HashMap<>();
        Comparator<Trial> order = Comparator.comparing(
                        (Trial trial) -> !trial.input().alive().isEmpty())
                .thenComparingDouble(Trial::size);
        for (Trial trial : trials.stream().sorted(order).toList()) {
            if (hangs() < MAX_HANGS) {
                progress.update(byName.size(), trials.size(), "cases");
                byName.put(trial.name(), observe(trial));
            }
        }
        List<Observation> cases = List.copyOf(seen);
        List<String> explanation = new ArrayList<>();
        Finding finding = cases.stream().allMatch(Observation::isRight) ? null : explain(cases, explanation);
        List<Verdict> verdicts = trials.stream()
                .map(trial -> verdict(trial.name(), byName.get(trial.name()), explanation))
                .toList();
        List<Trial> unrun = plan.trials().stream()
                .filter(trial -> !byName.containsKey(trial.name()))
                .toList();
        Map<Group, Group.Result> groups = cases.stream().noneMatch(Observation::isAnswered)
                ? Marking.ofUnanswered(spec, trials)
                : Marking.of(spec, cases, unrun, finding == null ? null : finding.group());
        List<String> untested = new ArrayList<>(plan.untested());
        if (cases.stream()
                .anyMatch(
                        each -> each.lacksPosition() && !each.expected().alive().isEmpty())) {
            untested.add(Ruling.POSITIONS);
        }
        return new Ruling(
                verdicts, explanation, Optional.ofNullable(finding).map(Finding::id), groups, List.copyOf(untested));
    }

    private long hangs() {
        return seen.stream().filter(Observation::hung).count();
    }

    private Observation observe(Trial trial) throws IOException {
        Observation observation = Observation.of(program, spec, trial);
        seen.add(observation);
        return observation;
    }

    private Verdict verdict(String name, @Nullable Observation observation, List<String> explanation) {
        if (observation == null) {
            return Verdict.failed(name, name + ": not run, since the program keeps hanging", explanation);
        }
        if (observation.isRight()) {
            return Verdict.passed(name, name + ": right").took(observation.time());
        }
        Verdict verdict = Verdict.failed(name, name + ": " + observation.whatWentWrong(), explanation)
                .took(observation.time());
        return observation.answer() instanceof Answer.Given given
                ? verdict.showing(spec.pattern(observation.expected()), given.pattern(), given.isPlaced())
                : verdict.causedBy(((Answer.Failed) observation.answer()).thrown());
    }

    /** Adds the lines that say what is wrong, and then show the smallest failure. */
    private Finding explain(List<Observation> cases, List<String> lines) throws IOException {
        Observation first = cases.stream()
                .filter(each -> !each.isRight())
                .min(Comparator.comparing(Observation::hung).thenComparingDouble(Observation::size))
                .orElseThrow();
        Observation smallest = Shrinker.shrink(first, spec.limits(), this::observe);
        lines.add("Smallest failure, after " + Words.count(smallest.trial().generations(), "generation") + ": "
                + smallest.whatWentWrong());
        SideBySide.draw(smallest).forEach(line -> lines.add("  " + line));
        lines.addAll(smallest.answer().transcript());
        Optional<Finding> inBuffers = program instanceof StatefulProgram method
                ? new BufferFaults(spec, method).find(cases)
                : Optional.empty();
        Finding finding = inBuffers.orElseGet(() -> new Diagnosis(spec, seen).find());
        if ((finding.id() == null || INCONCLUSIVE.contains(finding.id()))
                && hangs() < MAX_HANGS
                && DialectSearch.failsAlike(cases)) {
            finding = new DialectSearch(spec, program).find(cases).orElse(finding);
        }
        lines.add(0, finding.line(spelling));
        return finding;
    }
}

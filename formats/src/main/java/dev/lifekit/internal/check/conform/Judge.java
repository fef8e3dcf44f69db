package dev.lifekit.internal.check.conform;

import dev.lifekit.internal.check.Verdict;
import dev.lifekit.internal.message.Words;
import dev.lifekit.internal.work.Progress;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Runs a program through all the cases, then shrinks a failure and looks for its cause. */
public final class Judge {
    /** A program that has hung this often is not run again, since each hang costs the whole time limit. */
    private static final int MAX_HANGS = 2;

    /**
     * A verdict for each case.
     *
     * @param explanation the smallest failure and the fault; nothing if all passed
     */
    public record Ruling(List<Verdict> verdicts, List<String> explanation) {}

    private final ProgramSpec spec;
    private final ProgramUnderTest program;
    private final List<Observation> seen = new ArrayList<>();

    private Judge(ProgramSpec spec, ProgramUnderTest program) {
        this.spec = spec;
        this.program = program;
    }

    public static Ruling judge(ProgramSpec spec, List<Trial> trials, ProgramUnderTest program, Progress progress)
            throws IOException {
        Judge judge = new Judge(spec, program);
        for (int i = 0;
                i < trials.size()
                        && judge.seen.stream().filter(Observation::hung).count() < MAX_HANGS;
                i++) {
            progress.update(i, trials.size(), "cases");
            judge.observe(trials.get(i));
        }
        List<Observation> cases = List.copyOf(judge.seen);
        List<String> explanation = judge.explain(cases.size() == trials.size());
        List<Verdict> verdicts = new ArrayList<>();
        for (Observation each : cases) {
            String name = each.trial().name();
            verdicts.add((each.isRight()
                            ? Verdict.passed(name, name + ": right")
                            : Verdict.failed(name, name + ": " + whatWentWrong(each), explanation))
                    .took(each.time()));
        }
        for (Trial skipped : trials.subList(cases.size(), trials.size())) {
            verdicts.add(Verdict.failed(
                    skipped.name(), skipped.name() + ": not run, since the program keeps hanging", explanation));
        }
        return new Ruling(verdicts, explanation);
    }

    private Observation observe(Trial trial) throws IOException {
        long start = System.nanoTime();
        Answer answer = program.run(trial);
        Duration time = Duration.ofNanos(System.nanoTime() - start);
        Observation observation = new Observation(trial, spec.expected(trial), answer, time);
        seen.add(observation);
        return observation;
    }

    private List<String> explain(boolean ranAll) throws IOException {
        Optional<Observation> first = seen.stream()
                .filter(each -> !each.isRight())
                .min(Comparator.comparing(Observation::hung).thenComparingDouble(Observation::size));
        if (first.isEmpty()) {
            return List.of();
        }
        Observation smallest = Shrinker.shrink(first.get(), this::observe);
        List<String> lines = new ArrayList<>();
        lines.add("Smallest failure, after " + Words.count(smallest.trial().generations(), "generation") + ": "
                + whatWentWrong(smallest));
        SideBySide.draw(smallest).forEach(line -> lines.add("  " + line));
        if (smallest.answer() instanceof Answer.Failed failed
                && !failed.lastWords().isEmpty()) {
            lines.add("The program's last words:");
            failed.lastWords().forEach(line -> lines.add("  " + line));
        }
        Optional<String> fault = ranAll ? new Diagnosis(spec, seen).fault() : Optional.empty();
        lines.add(fault.map(description -> "Fault: " + description + ".")
                .orElse("No known fault explains all of the failures."));
        return lines;
    }

    private static String whatWentWrong(Observation failure) {
        if (failure.answer() instanceof Answer.Failed failed) {
            return failed.reason();
        }
        Answer.Given given = (Answer.Given) failure.answer();
        World actual = given.isPlaced() ? given.world() : given.world().atOrigin();
        World expected =
                given.isPlaced() ? failure.expected() : failure.expected().atOrigin();
        if (actual.width() != expected.width() || actual.height() != expected.height()) {
            return "expected " + Words.count(expected.height(), "row") + " of " + expected.width() + ", found "
                    + Words.count(actual.height(), "row") + " of " + actual.width();
        }
        int both = expected.keep(actual.alive()::contains).alive().size();
        return Words.count(expected.alive().size() - both, "cell") + " missing, "
                + (actual.alive().size() - both) + " extra";
    }
}

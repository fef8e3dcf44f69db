package dev.lifekit.internal.testing.conform;

import dev.lifekit.internal.batch.Problem;
import dev.lifekit.internal.batch.Status;
import dev.lifekit.internal.testing.Verdict;
import dev.lifekit.internal.testing.program.Job;
import dev.lifekit.internal.wording.Words;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * How a program did.
 *
 * @param verdicts one for each case
 * @param explanation what is wrong, and then the smallest failure; nothing if all passed
 * @param fault the stable name of what is wrong, if that is known
 * @param untested in words, what the program's limits left out, and what its answers could not show
 */
public record Ruling(
        List<Verdict> verdicts,
        List<String> explanation,
        Optional<String> fault,
        Map<Group, Group.Result> groups,
        List<String> untested) {
    static final String POSITIONS = "where the cells lie, since the answers state no position";

    /** For a program that could not be run at all. */
    public static Ruling notRun(Job job, String name, Problem problem, String fault, List<String> details) {
        return new Ruling(
                List.of(new Verdict(name, problem.status(), problem.message(), details, Duration.ZERO, null)),
                Stream.concat(Stream.of(problem.message()), details.stream()).toList(),
                Optional.of(fault),
                Group.untested(job),
                List.of());
    }

    /** The summaries of the failed cases. What stopped the program is said once, however many cases it stopped. */
    public List<String> failures() {
        Set<String> said = new HashSet<>();
        List<String> lines = new ArrayList<>();
        int repeats = 0;
        for (Verdict verdict : verdicts.stream()
                .filter(each -> each.status() == Status.CHECK_FAILED)
                .toList()) {
            String reason =
                    withoutNumbers(verdict.summary().substring(verdict.name().length()));
            boolean isSaid = !said.add(reason)
                    || explanation.stream()
                            .anyMatch(line -> withoutNumbers(line).endsWith(reason));
            if (verdict.evidence() == null && isSaid) {
                repeats++;
            } else {
                lines.add(verdict.summary());
            }
        }
        if (repeats > 0) {
            lines.add(Words.count(repeats, "case") + ": as above");
        }
        return lines;
    }

    private static String withoutNumbers(String text) {
        return text.replaceAll("-?\\d++", "");
    }

    public Status status() {
        return Status.worstOf(verdicts.stream().map(Verdict::status));
    }

    public long passed() {
        return verdicts.stream().filter(Verdict::isPass).count();
    }

    public long failed() {
        return verdicts.stream()
                .filter(verdict -> verdict.status() == Status.CHECK_FAILED)
                .count();
    }

    /** What is wrong, in one line, unless all passed. */
    public Optional<String> finding() {
        return explanation.stream().findFirst();
    }

    /** What only the run has shown to be untested, as a line to follow those of the plan. */
    public Optional<String> caveat() {
        return untested.contains(POSITIONS) ? Optional.of("Untested: " + POSITIONS + ".") : Optional.empty();
    }

    /** Such as "interior pass, edges fail, shapes pass, sizes untested". */
    public String groupsLine() {
        return groups.entrySet().stream()
                .map(each -> each.getKey() + " " + each.getValue())
                .collect(Collectors.joining(", "));
    }
}

package dev.lifekit.internal.testing.conform;

import dev.lifekit.internal.batch.Problem;
import dev.lifekit.internal.batch.Status;
import dev.lifekit.internal.testing.Verdict;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * How a program did.
 *
 * @param verdicts one for each case
 * @param explanation the smallest failure, and last what is wrong; nothing if all passed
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
    public static Ruling notRun(String name, Problem problem, String fault) {
        return new Ruling(
                List.of(Verdict.of(name, problem)),
                List.of(problem.message()),
                Optional.of(fault),
                Marking.untested(),
                List.of());
    }

    public static Ruling cannotStart(String name, Problem problem) {
        return notRun(name, problem, "cannot-start");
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
        return explanation.isEmpty() ? Optional.empty() : Optional.of(explanation.get(explanation.size() - 1));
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

package dev.lifekit.internal.testing;

import dev.lifekit.LifePattern;
import dev.lifekit.Match;
import dev.lifekit.internal.batch.Problem;
import dev.lifekit.internal.batch.Status;
import dev.lifekit.internal.compare.Difference;
import dev.lifekit.internal.wording.Escapes;
import dev.lifekit.internal.wording.Words;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The outcome of one check.
 *
 * @param name unique in a suite, such as a golden file's path below its folder
 * @param summary one line: what was checked and how, or what went wrong
 * @param details further lines that explain a failure
 * @param evidence the two sides of a mismatch
 * @param source the golden that was checked
 * @param thrown what the user's code threw, if it ran in this JVM
 */
public record Verdict(
        String name,
        Status status,
        String summary,
        List<String> details,
        Duration time,
        @Nullable Evidence evidence,
        @Nullable Path source,
        @Nullable Throwable thrown) {
    public Verdict(
            String name,
            Status status,
            String summary,
            List<String> details,
            Duration time,
            @Nullable Evidence evidence) {
        this(name, status, summary, details, time, evidence, null, null);
    }

    public record Evidence(LifePattern actual, Difference difference) {}

    public static Verdict passed(String name, String summary) {
        return new Verdict(name, Status.DONE, summary, List.of(), Duration.ZERO, null);
    }

    public static Verdict failed(String name, String summary, List<String> details) {
        return new Verdict(name, Status.CHECK_FAILED, summary, details, Duration.ZERO, null);
    }

    public static Verdict of(String name, Problem problem) {
        return new Verdict(name, problem.status(), problem.message(), List.of(), Duration.ZERO, null);
    }

    public static Status worstOf(List<Verdict> verdicts) {
        return Status.worstOf(verdicts.stream().map(Verdict::status));
    }

    /** Such as "3 checks: 2 passed, 1 failed". */
    public static String counts(List<Verdict> verdicts) {
        long passed = verdicts.stream().filter(Verdict::isPass).count();
        return Words.count(verdicts.size(), "check") + ": " + passed + " passed, " + (verdicts.size() - passed)
                + " failed";
    }

    public Verdict took(Duration duration) {
        return new Verdict(name, status, summary, details, duration, evidence, source, thrown);
    }

    public Verdict about(@Nullable Path golden) {
        return new Verdict(name, status, summary, details, time, evidence, golden, thrown);
    }

    public Verdict causedBy(@Nullable Throwable cause) {
        return new Verdict(name, status, summary, details, time, evidence, source, cause);
    }

    /** With the two sides, which are compared at exact positions or else up to translation. */
    public Verdict showing(LifePattern expected, LifePattern actual, boolean isExact) {
        Difference difference =
                Difference.between(expected.states(), actual.states(), isExact ? Match.EXACT : Match.TRANSLATION);
        return new Verdict(name, status, summary, details, time, new Evidence(actual, difference), source, thrown);
    }

    /** A copy that is cheap to keep. */
    public Verdict withoutEvidence() {
        return new Verdict(name, status, summary, details, time, null);
    }

    public boolean isPass() {
        return status == Status.DONE;
    }

    /** The summary and, indented, the details; safe for a terminal or a log. */
    public List<String> lines() {
        return Stream.concat(Stream.of(summary), details.stream().map(line -> "  " + line))
                .map(Escapes::line)
                .toList();
    }
}

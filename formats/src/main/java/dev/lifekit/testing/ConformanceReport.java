package dev.lifekit.testing;

import dev.lifekit.internal.batch.Status;
import dev.lifekit.internal.testing.Verdict;
import dev.lifekit.internal.testing.conform.Group;
import dev.lifekit.internal.testing.conform.Ruling;
import dev.lifekit.internal.wording.Escapes;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * How some code did in the conformance checks, for other code to read.
 *
 * @since 1.1
 */
public final class ConformanceReport {
    private final Ruling ruling;

    private final String wiring;

    ConformanceReport(String wiring, Ruling ruling) {
        this.wiring = wiring;
        this.ruling = ruling;
    }

    /** {@return whether every case passed} */
    public boolean isPass() {
        return ruling.status() == Status.DONE;
    }

    /** {@return how many cases passed} */
    public int passed() {
        return (int) ruling.passed();
    }

    /** {@return how many cases failed} */
    public int failed() {
        return (int) ruling.failed();
    }

    /** {@return the stable id of what is wrong, such as <code>in-place</code>, if that is known} */
    public Optional<String> fault() {
        return ruling.fault();
    }

    /**
     * {@return whether each group of cases passed} The groups are {@code interior}, {@code edges}, {@code shapes} and
     * {@code sizes}, in that order. One that was left untested, or not all of whose cases ran, is absent unless it failed.
     */
    public Map<String, Boolean> groups() {
        Map<String, Boolean> groups = new LinkedHashMap<>();
        ruling.groups().forEach((group, result) -> {
            if (result != Group.Result.UNTESTED) {
                groups.put(group.toString(), result == Group.Result.PASS);
            }
        });
        return Collections.unmodifiableMap(groups);
    }

    /** {@return what was left untested, in words that may change} */
    public List<String> untested() {
        return ruling.untested();
    }

    /** Throws for all the failures at once, with the pictures or the exception of the smallest. */
    void assertPass() {
        Optional<Verdict> smallest = ruling.verdicts().stream()
                .filter(verdict -> !verdict.isPass())
                .min(Comparator.comparing(verdict -> verdict.evidence() == null
                        ? (verdict.thrown() == null ? Double.MAX_VALUE : -1)
                        : verdict.evidence()
                                .difference()
                                .expected()
                                .occupied()
                                .population()
                                .doubleValue()));
        if (smallest.isPresent()) {
            throw Failures.of(this + "\n" + Verdict.counts(ruling.verdicts()), smallest.get());
        }
    }

    /** {@return a check for each case} */
    public Stream<Check> checks() {
        return ruling.verdicts().stream().map(Check::new);
    }

    /** {@return the result in each group and the explanation of any failure, in words that may change} */
    @Override
    public String toString() {
        return Stream.of(
                        ruling.explanation(),
                        List.of("By group: " + ruling.groupsLine()),
                        wiring.isEmpty() ? List.<String>of() : List.of("Tested: " + wiring))
                .flatMap(List::stream)
                .map(Escapes::line)
                .collect(Collectors.joining("\n"));
    }
}

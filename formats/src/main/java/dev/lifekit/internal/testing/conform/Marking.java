package dev.lifekit.internal.testing.conform;

import dev.lifekit.internal.testing.Sample;
import dev.lifekit.internal.testing.program.Job;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Works out a program's result in each group.
 *
 * <p>Every board has edges, so one slip at an edge fails nearly every case. Boards are therefore marked by their cells:
 * wrong cells near an edge count against the edges alone. A board that got no answer counts against what is special about
 * it, which is its size or its shape.
 *
 * <p>A group that has not failed passes only if all its cases ran, and their answers could have shown a fault in it.
 */
final class Marking {
    private final boolean hasOneSize;
    private final Map<Group, Group.Result> results = Group.untested(Job.STEP);

    private Marking(ProgramSpec spec) {
        hasOneSize = spec.limits().isFixed();
    }

    /** With {@code blamed}, that one group accounts for all the failures. */
    static Map<Group, Group.Result> of(
            ProgramSpec spec, List<Observation> cases, List<Trial> unrun, @Nullable Group blamed) {
        Marking marking = new Marking(spec);
        boolean smallOblongsCrash =
                cases.stream().anyMatch(each -> each.isOblong() && !each.isLarge() && !each.isAnswered());
        for (Group group : Group.of(Job.STEP)) {
            if (unrun.stream().noneMatch(trial -> marking.testedBy(trial).contains(group))
                    && marking.isShown(group, cases)) {
                marking.results.put(group, Group.Result.PASS);
            }
        }
        for (Observation each : cases) {
            if (!each.isRight()) {
                (blamed == null ? marking.failedBy(each, smallOblongsCrash) : Set.of(blamed))
                        .forEach(group -> marking.results.put(group, Group.Result.FAIL));
            }
        }
        return marking.results;
    }

    /** A program that never gave an answer fails every group that its cases test, whether or not they were run. */
    static Map<Group, Group.Result> ofUnanswered(ProgramSpec spec, List<Trial> trials) {
        Marking marking = new Marking(spec);
        trials.forEach(
                trial -> marking.testedBy(trial).forEach(group -> marking.results.put(group, Group.Result.FAIL)));
        return marking.results;
    }

    /** Whether the answers tell anything of a group. A wrong board that is all edge tells of the edges alone. */
    private boolean isShown(Group group, List<Observation> cases) {
        List<Observation> own = cases.stream()
                .filter(each -> testedBy(each.trial()).contains(group))
                .toList();
        if (group == Group.SIZES && own.stream().anyMatch(Observation::lacksPosition)) {
            return false;
        }
        return (!own.isEmpty() && own.stream().allMatch(Observation::isRight))
                || own.stream().anyMatch(each -> each.isAnswered() && (group == Group.EDGES || each.hasInterior()));
    }

    private Set<Group> testedBy(Trial trial) {
        Sample input = trial.input();
        if (input.isPlane()) {
            return Set.of(trial.group());
        }
        Set<Group> groups = EnumSet.of(Group.EDGES);
        if (Math.min(input.width(), input.height()) >= 3) {
            groups.add(Group.INTERIOR);
        }
        special(trial).ifPresent(groups::add);
        return groups;
    }

    private Optional<Group> special(Trial board) {
        if (hasOneSize || !(board.isLarge() || board.isOblong())) {
            return Optional.empty();
        }
        return Optional.of(board.isLarge() ? Group.SIZES : Group.SHAPES);
    }

    private Set<Group> failedBy(Observation failure, boolean smallOblongsCrash) {
        if (failure.input().isPlane()) {
            return testedBy(failure.trial());
        }
        if (!failure.isAnswered()) {
            boolean byShape = !hasOneSize && failure.isOblong() && smallOblongsCrash;
            return byShape
                    ? Set.of(Group.SHAPES)
                    : special(failure.trial()).map(Set::of).orElseGet(() -> testedBy(failure.trial()));
        }
        Set<Group> groups = EnumSet.noneOf(Group.class);
        if (!failure.isInteriorRight()) {
            groups.add(Group.INTERIOR);
            special(failure.trial()).ifPresent(groups::add);
        }
        if (!failure.wrongCells().allMatch(failure::isInterior)) {
            groups.add(Group.EDGES);
        }
        return groups;
    }
}

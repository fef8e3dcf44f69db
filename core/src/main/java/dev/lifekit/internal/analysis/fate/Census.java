package dev.lifekit.internal.analysis.fate;

import dev.lifekit.internal.analysis.Apgcode;
import dev.lifekit.internal.rule.Orientation;
import dev.lifekit.internal.rule.RuleSymmetries;
import dev.lifekit.internal.rule.Transition;
import dev.lifekit.internal.tree.Symmetry;
import dev.lifekit.internal.tree.Tree;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Counts objects by their kind, whatever their phase and orientation. */
final class Census {
    private record Kind(Optional<String> apgcode, long period, boolean moves, int leastPopulation) {}

    private final LocalRule rule;
    private final List<Orientation> orientations;

    private Census(LocalRule rule) {
        this.rule = rule;
        orientations = rule.automaton instanceof Transition transition
                ? new RuleSymmetries(transition).orientations()
                : Stream.of(Symmetry.values())
                        .filter(rule.automaton::isSymmetricUnder)
                        .map(each -> new Orientation(0, each))
                        .toList();
    }

    /** The commonest come first. */
    static List<Finding.Tally> of(List<PlacedObject> objects, LocalRule rule) {
        Census census = new Census(rule);
        Map<Orbit, Kind> kinds = new HashMap<>();
        Map<Kind, Long> counts = objects.stream()
                .collect(Collectors.groupingBy(
                        object -> kinds.computeIfAbsent(object.orbit(), census::kindOf),
                        LinkedHashMap::new,
                        Collectors.counting()));
        return counts.entrySet().stream()
                .map(entry -> new Finding.Tally(
                        entry.getKey().apgcode, entry.getKey().period, entry.getKey().moves, entry.getValue()))
                .sorted(Comparator.comparingLong(Finding.Tally::count)
                        .reversed()
                        .thenComparing(tally -> tally.apgcode().orElse("z")))
                .toList();
    }

    /** A code does not say which way its triangles point, so they get none. Under a rule that strobes it spells an even generation. */
    private Kind kindOf(Orbit orbit) {
        Iterator<Piece> all = orbit.phases().iterator();
        Iterator<Tree> spelt = LongStream.range(0, orbit.period)
                .mapToObj(generation -> Map.entry(generation, all.next()))
                .filter(phase -> (phase.getKey() + rule.startParity) % rule.beat() == 0)
                .map(phase -> Piece.toTree(Stream.of(phase.getValue())))
                .iterator();
        Optional<String> code = rule.automaton.isTriangular()
                ? Optional.empty()
                : Apgcode.of(spelt, orbit.period, orbit.moves(), orientations);
        return new Kind(
                code,
                orbit.period,
                orbit.moves(),
                code.isPresent()
                        ? 0
                        : orbit.phases()
                                .mapToInt(phase -> phase.shape().size())
                                .min()
                                .orElseThrow());
    }
}

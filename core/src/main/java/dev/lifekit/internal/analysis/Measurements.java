package dev.lifekit.internal.analysis;

import dev.lifekit.internal.limits.Deadline;
import dev.lifekit.internal.rule.Automaton;
import dev.lifekit.internal.rule.Grid;
import dev.lifekit.internal.rule.Orientation;
import dev.lifekit.internal.rule.RuleSymmetries;
import dev.lifekit.internal.rule.Transition;
import dev.lifekit.internal.tree.Planes;
import dev.lifekit.internal.tree.Symmetry;
import dev.lifekit.internal.tree.Tree;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The measures of a periodic pattern, and how they are taken from its phases.
 *
 * @param inPlace those that a spaceship lacks
 */
public record Measurements(
        long minPopulation,
        long maxPopulation,
        long mod,
        double heat,
        Optional<InPlace> inPlace,
        Optional<RuleRange> lifeLike,
        Optional<RuleRange> isotropic) {
    private static final long MAX_PERIOD = 1 << 16;
    private static final double MAX_CELLS = 2e7;

    public record InPlace(BigInteger width, BigInteger height, double volatility, double strictVolatility) {}

    /** All the phases are held at once, so there are none for a pattern that has too many or too large ones. */
    public static Optional<Measurements> of(
            Phase first, Recurrence recurrence, PeriodFinder finder, Automaton rule, Grid grid) {
        if (recurrence.period() > MAX_PERIOD || first.cells().isEmpty()) {
            return Optional.empty();
        }
        List<Planes> phases = new ArrayList<>();
        LongSummaryStatistics populations = new LongSummaryStatistics();
        double changes = 0;
        for (Phase phase = first; phases.size() < recurrence.period(); ) {
            BigInteger population = phase.cells().occupied().population();
            if (population.doubleValue() * (double) recurrence.period() > MAX_CELLS) {
                return Optional.empty();
            }
            phases.add(phase.cells());
            populations.accept(population.longValue());
            Phase next = finder.after(phase, 1);
            changes += phase.cells().differing(next.cells()).population().doubleValue();
            phase = next;
        }
        Optional<BitSet> blocks = rule instanceof Transition own
                        && !own.lives(0)
                        && !grid.isBounded()
                        && sideBits(first.cells()) <= RuleRange.MAX_SIDE_BITS
                ? Optional.of(RuleRange.blocksIn(phases))
                : Optional.empty();
        return Optional.of(new Measurements(
                populations.getMin(),
                populations.getMax(),
                mod(phases, rule),
                changes / phases.size(),
                recurrence.dx() == 0 && recurrence.dy() == 0 ? Optional.of(inPlace(phases)) : Optional.empty(),
                blocks.flatMap(seen -> RuleRange.lifeLike((Transition) rule, seen)),
                blocks.flatMap(seen -> RuleRange.isotropic((Transition) rule, seen))));
    }

    private static int sideBits(Planes cells) {
        return cells.bounds().width().max(cells.bounds().height()).bitLength();
    }

    /** Doing the same turn again and again leads back to the pattern, so the mod divides the period. */
    private static long mod(List<Planes> phases, Automaton rule) {
        Planes first = phases.get(0).movedTo(BigInteger.ZERO, BigInteger.ZERO);
        boolean isSmall = sideBits(first) < Integer.SIZE;
        List<Orientation> turns = rule instanceof Transition own && isSmall
                ? new RuleSymmetries(own).orientations()
                : Stream.of(Symmetry.values())
                        .filter(turn -> turn == Symmetry.IDENTITY || rule.isSymmetricUnder(turn))
                        .map(turn -> new Orientation(0, turn))
                        .toList();
        List<Planes> images = turns.stream().map(turn -> first.map(turn::apply)).toList();
        return IntStream.range(1, phases.size())
                .filter(generation -> phases.size() % generation == 0 && !(rule.strobes() && generation % 2 == 1))
                .filter(generation -> images.stream()
                        .anyMatch(image -> phases.get(generation).sameCells(image.movedOnto(phases.get(generation)))))
                .findFirst()
                .orElse(phases.size());
    }

    /** A cell has the whole period if no largest divisor of that is a period of its own. */
    private static InPlace inPlace(List<Planes> phases) {
        Tree ever = union(phases.stream().map(Planes::occupied).toList());
        Tree changing = differingAfter(phases, 1);
        Tree strict = Primes.dividing(phases.size()).stream()
                .map(prime -> differingAfter(phases, (int) (phases.size() / prime)))
                .reduce(changing, Tree::intersect);
        double all = ever.population().doubleValue();
        return new InPlace(
                ever.bounds().width(),
                ever.bounds().height(),
                changing.population().doubleValue() / all,
                strict.population().doubleValue() / all);
    }

    private static Tree differingAfter(List<Planes> phases, int generations) {
        return union(IntStream.range(generations, phases.size())
                .mapToObj(later -> phases.get(later).differing(phases.get(later - generations)))
                .toList());
    }

    /** Halving keeps the sets small for as long as possible. */
    private static Tree union(List<Tree> sets) {
        Deadline.check();
        return sets.size() <= 1
                ? sets.stream().findFirst().orElse(Tree.EMPTY)
                : union(sets.subList(0, sets.size() / 2)).union(union(sets.subList(sets.size() / 2, sets.size())));
    }
}

package dev.lifekit.commands.catalogue;

import dev.lifekit.Analysis;
import dev.lifekit.Evolution;
import dev.lifekit.LifePattern;
import dev.lifekit.Stepper;
import dev.lifekit.internal.bridge.Rules;
import dev.lifekit.internal.bridge.Trees;
import dev.lifekit.internal.rule.Automaton;
import dev.lifekit.internal.rule.Grid;
import dev.lifekit.internal.rule.GridMoves;
import dev.lifekit.internal.rule.RuleFile;
import dev.lifekit.internal.tree.Box;
import dev.lifekit.internal.tree.Planes;
import dev.lifekit.internal.tree.Symmetry;
import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What is kept of a pattern's cells in order to compare it with all the others, which are too many to hold.
 *
 * @param cells equal for the same cells, wherever they are
 * @param rule equal for the same rule and grid, where a rule file counts by what it says
 * @param setting what else decides how the cells evolve, which is nothing under most rules on the plane
 * @param pattern equal for cells that evolve alike in the same world, whatever their orientation and phase
 */
record Fingerprint(String cells, String rule, String setting, String pattern) {
    /** A periodic pattern with no apgcode is taken through its phases only if they have no more cells than this. */
    private static final double MOST_CELLS = 1e7;

    /** Without an analysis, other phases are not known. */
    static Fingerprint of(LifePattern pattern, @Nullable Analysis analysis, Stepper stepper) {
        Automaton automaton = Rules.of(pattern.rule());
        Grid grid = Rules.gridOf(pattern.rule());
        Planes cells = Trees.of(pattern.states());
        Optional<String> code = analysis == null || pattern.hasStates() ? Optional.empty() : analysis.apgcode();
        long period = analysis == null || analysis.fate() != Analysis.Fate.PERIODIC
                ? 1
                : analysis.period().orElse(1);
        String transition = automaton
                + (automaton instanceof RuleFile file ? "#" + file.definition().hashCode() : "");
        return new Fingerprint(
                hashOf(cells),
                transition + grid,
                settingOf(cells, grid, pattern),
                transition + " " + code.orElseGet(() -> leastHash(pattern, period, stepper)));
    }

    /** Only the symmetries of the rule and its grid are tried, since any other image is another pattern. */
    private static String leastHash(LifePattern pattern, long period, Stepper stepper) {
        Grid grid = Rules.gridOf(pattern.rule());
        List<Symmetry> symmetries = Stream.of(Symmetry.values())
                .filter(symmetry -> symmetry == Symmetry.IDENTITY
                        || GridMoves.commutes(Rules.of(pattern.rule()), grid, symmetry, 0, 0))
                .toList();
        Function<LifePattern, String> leastImage = phase -> Collections.min(symmetries.stream()
                .map(symmetry -> {
                    Planes image = GridMoves.turn(Trees.of(phase.states()), grid, symmetry);
                    return hashOf(image) + settingOf(image, GridMoves.turned(grid, symmetry), phase);
                })
                .toList());
        String least = leastImage.apply(pattern);
        if (period > 1 && pattern.cells().population().doubleValue() * (double) period <= MOST_CELLS) {
            try (Evolution evolution = stepper.start(pattern)) {
                for (long phase = 1; phase < period; phase++) {
                    least = Collections.min(List.of(least, leastImage.apply(evolution.advance(1))));
                }
            }
        }
        return least;
    }

    /** The grid, the parity where the rule strobes, and as much of the cells' position as makes a difference. */
    private static String settingOf(Planes cells, Grid grid, LifePattern pattern) {
        Automaton rule = Rules.of(pattern.rule());
        StringBuilder setting = new StringBuilder(grid.toString());
        if (rule.strobes()) {
            setting.append(" odd=").append(pattern.generation().testBit(0));
        }
        if (!cells.isEmpty()) {
            Box box = cells.bounds();
            // The moves are by two cells, since a move by one turns triangles over.
            if (!GridMoves.commutes(rule, grid, Symmetry.IDENTITY, 2, 0)) {
                setting.append(" x=").append(box.left());
            }
            if (!GridMoves.commutes(rule, grid, Symmetry.IDENTITY, 0, 2)) {
                setting.append(" y=").append(box.top());
            }
            if (rule.isTriangular()) {
                setting.append(" flipped=").append(box.left().add(box.top()).testBit(0));
            }
        }
        return setting.toString();
    }

    /** A plane's hash does not say where it lies among the others, so that is added. */
    private static String hashOf(Planes cells) {
        Planes atOrigin = cells.movedTo(BigInteger.ZERO, BigInteger.ZERO);
        return IntStream.range(0, cells.size())
                .mapToObj(atOrigin::plane)
                .map(plane -> plane.isEmpty()
                        ? ""
                        : plane.shapeHash() + "@" + plane.bounds().left() + ","
                                + plane.bounds().top())
                .collect(Collectors.joining("/"));
    }
}

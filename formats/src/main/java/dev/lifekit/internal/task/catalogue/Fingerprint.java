package dev.lifekit.internal.task.catalogue;

import dev.lifekit.Analysis;
import dev.lifekit.Evolution;
import dev.lifekit.LifePattern;
import dev.lifekit.Stepper;
import dev.lifekit.internal.bridge.Rules;
import dev.lifekit.internal.bridge.Trees;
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
 * @param pattern equal for the same rule and cells, whatever their place, orientation and phase
 */
record Fingerprint(String cells, String pattern) {
    /** A periodic pattern with no apgcode is taken through its phases only if they have no more cells than this. */
    private static final double MOST_CELLS = 1e7;

    /** Without an analysis, other phases are not known. */
    static Fingerprint of(LifePattern pattern, @Nullable Analysis analysis, Stepper stepper) {
        Optional<String> code =
                Optional.ofNullable(analysis).flatMap(Analysis::apgcode).filter(any -> !Rules.hasStates(pattern));
        long period = analysis == null || analysis.fate() != Analysis.Fate.PERIODIC
                ? 1
                : analysis.period().orElse(1);
        return new Fingerprint(
                hashOf(Trees.of(pattern.states())),
                pattern.rule() + " " + code.orElseGet(() -> leastHash(pattern, period, stepper)));
    }

    /** Only the rule's own symmetries are tried, since any other image is another pattern. */
    private static String leastHash(LifePattern pattern, long period, Stepper stepper) {
        List<Symmetry> symmetries = Stream.of(Symmetry.values())
                .filter(Rules.of(pattern.rule())::isSymmetricUnder)
                .toList();
        Function<LifePattern, String> leastImage = phase -> Collections.min(symmetries.stream()
                .map(symmetry -> hashOf(Trees.of(phase.states()).map(symmetry::apply)))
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

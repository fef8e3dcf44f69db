package dev.lifekit.internal.testing.wiring;

import dev.lifekit.Edges;
import dev.lifekit.Life;
import dev.lifekit.Rule;
import dev.lifekit.internal.testing.Limits;
import dev.lifekit.internal.testing.Sample;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The boards with which a wiring is tried. None is its own image, so rows and columns cannot be confused unseen. */
public final class Probes {
    private static final int SIDE = 12;

    static final Sample OBLONG = new Sample(SIDE + 2, SIDE - 1, Set.of());

    /** A strip so long that no board which wraps can pass for the plane. */
    private static final int STRIP = 300;

    private Probes() {}

    /** The first is square if it may be, and the last is empty. */
    public static List<Sample> within(Limits limits, boolean onPlane) {
        if (onPlane) {
            return Stream.of(soup(SIDE, SIDE), soup(STRIP, 3), soup(3, STRIP), OBLONG)
                    .map(board -> Sample.plane(board.alive()).map(cell -> new Sample.Point(cell.x() - 5, cell.y() - 4)))
                    .toList();
        }
        Sample empty = emptyFor(limits);
        int longer = Math.min(OBLONG.width(), limits.maxSide());
        int shorter = Math.max(1, longer - 3);
        return limits.isFixed() || limits.isSquare()
                ? List.of(soup(empty.width(), empty.height()), empty)
                : List.of(soup(empty.width(), empty.height()), soup(longer, shorter), soup(shorter, longer), empty);
    }

    static Sample emptyFor(Limits limits) {
        int side = Math.min(SIDE, limits.maxSide());
        return limits.isFixed()
                ? new Sample(limits.columns(), limits.rows(), Set.of())
                : new Sample(side, side, Set.of());
    }

    /** Its last column is alive, so that no row is blank, and three cells in its top row would give birth beyond the edge. */
    static Sample soup(int width, int height) {
        Random random = new Random(width * 1000L + height);
        Sample board = new Sample(width, height, Set.of());
        return board.with(board.places().stream()
                .filter(cell -> random.nextInt(5) < 2 || (cell.y() == 0 && cell.x() < 3) || cell.x() == width - 1)
                .collect(Collectors.toSet()));
    }

    /** The share of a probe's cells that are wrong after a step, under whichever edges suit the result best. */
    static double error(Sample probe, Sample result, Rule rule) {
        if (result.width() != probe.width() || result.height() != probe.height()) {
            return 1;
        }
        Stream<Sample> rights = Stream.of(
                        Sample.plane(probe.alive()).toPattern(rule, Edges.NONE),
                        probe.toPattern(rule, Edges.DEAD),
                        probe.toPattern(rule, Edges.WRAP))
                .map(start -> Sample.of(Life.evolve(start, 1)));
        int wrong = rights.mapToInt(right ->
                        right.without(result).size() + result.without(right).size())
                .min()
                .orElseThrow();
        return Math.min(1, (double) wrong / probe.places().size());
    }
}

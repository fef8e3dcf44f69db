package dev.lifekit.internal.analysis.fate;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** All the phases of a still life, an oscillator or a spaceship, of which the first lies at (0,0). */
final class Orbit {
    /** A larger orbit keeps only some of its phases, and steps from those to the rest. */
    private static final long MOST_CELLS_KEPT = 1 << 20;

    final long period;
    final long dx;
    final long dy;
    final Track track;

    private final LocalRule rule;
    private final long stride;
    private final List<Piece> kept = new ArrayList<>();

    /** The shape must be back after exactly that period. */
    Orbit(Shape shape, long period, LocalRule rule) {
        this.rule = rule;
        this.period = period;
        stride = 1 + period * shape.size() / MOST_CELLS_KEPT;
        Piece phase = new Piece(shape, 0, 0);
        List<Track> boxes = new ArrayList<>();
        for (long generation = 0; generation < period; phase = rule.step(phase, generation++)) {
            boxes.add(phase.box());
            if (generation % stride == 0) {
                kept.add(phase);
            }
        }
        dx = phase.x();
        dy = phase.y();
        Track all = boxes.get(0).atSpeed((double) dx / (double) period, (double) dy / (double) period);
        for (int generation = 1; generation < period; generation++) {
            all = all.holding(boxes.get(generation), generation);
        }
        track = all;
    }

    boolean moves() {
        return dx != 0 || dy != 0;
    }

    /** The cells at any generation, even one before 0. */
    Piece at(long generation) {
        long wanted = Math.floorMod(generation, period);
        Piece phase = kept.get((int) (wanted / stride));
        for (long reached = wanted - wanted % stride; reached < wanted; reached++) {
            phase = rule.step(phase, reached);
        }
        long laps = Math.floorDiv(generation, period);
        return phase.moved(laps * dx, laps * dy);
    }

    /** The phases of one period, in order. */
    Stream<Piece> phases() {
        return Stream.iterate(
                        Map.entry(0L, kept.get(0)),
                        last -> Map.entry(last.getKey() + 1, rule.step(last.getValue(), last.getKey())))
                .limit(period)
                .map(Map.Entry::getValue);
    }
}

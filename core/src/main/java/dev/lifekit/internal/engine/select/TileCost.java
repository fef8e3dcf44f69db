package dev.lifekit.internal.engine.select;

import dev.lifekit.internal.engine.kernel.Kernels;
import dev.lifekit.internal.rule.Automaton;
import dev.lifekit.internal.rule.Transition;
import dev.lifekit.internal.tree.Planes;

/** Roughly how many times as much time and memory a tile takes as one of cells in two states. */
record TileCost(double time, double memory) {
    private static final TileCost OF_BYTES = new TileCost(60, 5);

    /** A rule that does more than count neighbours has a circuit about this many times as large. */
    private static final int LARGE_CIRCUIT = 2;

    static TileCost of(Automaton rule) {
        if (rule instanceof Transition transition && !transition.onlyCounts()) {
            return new TileCost(LARGE_CIRCUIT, 1);
        }
        return Kernels.canStep(rule) ? ofPlanes(Planes.neededFor(rule.states())) : OF_BYTES;
    }

    static TileCost ofPlanes(int planes) {
        return new TileCost(2 * planes - 1, planes);
    }
}

package dev.lifekit.internal.engine.hashlife;

import dev.lifekit.internal.tree.Leaf;
import java.math.BigInteger;

/** The pattern as HashLife holds it: a node of at least the base level, and the place of its centre. */
record Universe(int root, int level, BigInteger centreX, BigInteger centreY) {
    static final Universe EMPTY = new Universe(0, Leaf.LEVEL, BigInteger.ZERO, BigInteger.ZERO);

    /** The same cells under the smallest root whose result after the step is sure to hold them all. */
    Universe paddedFor(Step step, int baseLevel, NodeStore store, Solver solver) {
        Universe universe = this;
        while (universe.level > baseLevel && universe.hasEmptyRim(store)) {
            universe = universe.with(solver.centre(universe.root, universe.level), universe.level - 1);
        }
        // A result is only the centre of its node, and the pattern may grow by a cell in each
        // generation. So the pattern must lie in the middle quarter of the root's width, and
        // the step may be at most an eighth of that width.
        int least = Math.max(universe.level + 2, step.fullSpeedLevel() + 1);
        while (universe.level < least) {
            universe = universe.padded(store, solver.maker());
        }
        return universe;
    }

    Universe with(int newRoot, int newLevel) {
        return new Universe(newRoot, newLevel, centreX, centreY);
    }

    /**
     * Whether all live cells are in the centre. The part of each quarter that touches the middle is the opposite one.
     */
    private boolean hasEmptyRim(NodeStore store) {
        for (int quarter = 0; quarter < 4; quarter++) {
            for (int part = 0; part < 4; part++) {
                if (part != 3 - quarter && store.field(store.field(root, quarter), part) != 0) {
                    return false;
                }
            }
        }
        return true;
    }

    /** The same cells in the centre of a root of twice the side. */
    private Universe padded(NodeStore store, NodeMaker maker) {
        return with(
                maker.branch(
                        maker.branch(0, 0, 0, store.field(root, 0)),
                        maker.branch(0, 0, store.field(root, 1), 0),
                        maker.branch(0, store.field(root, 2), 0, 0),
                        maker.branch(store.field(root, 3), 0, 0, 0)),
                level + 1);
    }
}

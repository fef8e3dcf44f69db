package dev.lifekit.internal.engine.hashlife;

/**
 * One leap of the whole pattern: a power of two, or any count below 16.
 *
 * <p>A node's own result is its centre 2^(level - 2) generations on. A node too large for this step needs another
 * result, which is kept on a stand-in: the branch whose fields are the node and the step's {@link #tag}.
 */
record Step(long generations, int parity) {
    /** The nodes at the bottom of the recursion are four leaves, and advance this far. */
    static final int BASE_GENERATIONS = 16;

    static final int BASE_LEVEL = NodeStore.LEAF_LEVEL + 1;

    /** The highest level whose own result does not overshoot. */
    int fullSpeedLevel() {
        return 65 - Long.numberOfLeadingZeros(generations);
    }

    /** Negative, and different for different steps. */
    int tag() {
        return -2 * (generations < BASE_GENERATIONS ? (int) generations : BASE_GENERATIONS + fullSpeedLevel()) - parity;
    }
}

package dev.lifekit.internal.engine.hashlife;

/**
 * One leap of the whole pattern. Its length is a power of two, or any count below that of the base case.
 *
 * <p>Take a step of 64 generations. That is just what the result of a level 8 node covers, so nodes up to level 8 run
 * at full speed, and use the results that are stored with them. The result of a level 9 node would overshoot to 128. It
 * needs a second answer, for this length of step, and a node has room for only one.
 *
 * <p>That answer is kept on a <em>stand-in</em>: a branch whose fields are the node, the step's {@link #tag} and two
 * zeros. The store finds and collects a stand-in like any other branch, so a change of step throws no result away.
 *
 * @param parity the parity of the generation that the step starts from, or 0 if the rule does not strobe
 * @param slowdown as {@link Leaves#slowdown} gives it
 */
record Step(long generations, int parity, int slowdown) {
    /** No base case advances further than this. */
    private static final int LONGEST_BASE = 8;

    /** The highest level whose own result does not overshoot: the logarithm of the length, plus 2 and the slowdown. */
    int fullSpeedLevel() {
        return 65 - Long.numberOfLeadingZeros(generations) + slowdown;
    }

    /** Identifies the step in a stand-in. It is negative, so that it is never taken for a node. */
    int tag() {
        return -2 * (generations < LONGEST_BASE ? (int) generations : LONGEST_BASE + fullSpeedLevel()) - parity;
    }
}

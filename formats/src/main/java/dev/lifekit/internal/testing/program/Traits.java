package dev.lifekit.internal.testing.program;

import dev.lifekit.internal.testing.Limits;

/**
 * What some code shows of itself, so that its user need not say it.
 *
 * @param wiring how it is called, in words; empty where that is plain
 * @param holdsBoard whether it keeps its board in an object of its own
 * @param longestRun the most generations that a case may ask of it, if it can be asked for any
 */
public record Traits(String wiring, Takes takes, Limits limits, boolean holdsBoard, long longestRun) {
    public static final long ANY_RUN = Long.MAX_VALUE;

    /** Those of a program, which speaks its dialect. */
    public static final Traits OF_PROGRAM = new Traits("", Takes.TEXT, Limits.NONE, false, 0);

    /** How it is given its cells. */
    public enum Takes {
        TEXT,
        BOARD,
        /** As a board, beyond whose edges the pattern may then grow. */
        GROWING_BOARD,
        PLANE
    }

    public boolean isUnbounded() {
        return takes == Takes.GROWING_BOARD || takes == Takes.PLANE;
    }
}

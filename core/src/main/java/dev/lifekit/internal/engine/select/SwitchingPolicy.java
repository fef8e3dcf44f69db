package dev.lifekit.internal.engine.select;

import dev.lifekit.internal.tree.TreeStats;

/**
 * Tells {@link AutoEngine} which engine should run. A policy sees only numbers, never an engine or a clock, and its
 * choices affect the speed of a run but not its result. {@link EngineSelector} is the one that lifekit uses.
 */
interface SwitchingPolicy {
    /** Whether the tile engine should run. If not, HashLife should. Only {@link #review} changes the answer. */
    boolean onTiles();

    /** Notes that the running engine has advanced so many generations in so much time. */
    void record(long generations, long nanos);

    /**
     * Whether to hold a review now. This is asked before every slice and must be cheap, whereas a review copies the
     * pattern out of its engine.
     *
     * @param remaining the generations still to go
     * @param memory the bytes that the running engine holds
     */
    boolean wantsReview(long remaining, long memory);

    /**
     * Chooses an engine. This is also called, unasked, whenever no engine holds the pattern.
     *
     * @param remaining the generations still to go
     * @param stats how many tiles the pattern takes, and how much it repeats itself
     * @param tilesFit whether those tiles would fit the memory limit
     */
    void review(long remaining, TreeStats stats, boolean tilesFit);

    /** Notes the cost of the last review, with that of moving the pattern if it was moved. */
    void reviewTook(long nanos);

    /** Notes that the running engine is out of memory, so that the next review must choose the other. */
    void disqualifyCurrent();
}

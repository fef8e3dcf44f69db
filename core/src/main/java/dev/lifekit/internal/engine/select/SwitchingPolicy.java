package dev.lifekit.internal.engine.select;

import dev.lifekit.internal.tree.TreeStats;
import java.util.OptionalLong;

/**
 * Tells {@link AutoEngine} which engine should run. A policy sees only counts, never an engine or a clock, and its
 * choices affect the speed of a run but not its cells. {@link EngineSelector} is the one that lifekit uses.
 */
interface SwitchingPolicy {
    enum Choice {
        TILES,
        HASHLIFE,
        /** The pattern has outgrown the memory. */
        NEITHER
    }

    /** What may be asked about the pattern. The first two take a pass over it. */
    interface Evidence {
        /** Its squares of 32 x 32 cells. */
        TreeStats squares();

        /** How many of those tiles would have to step. Only HashLife is asked. */
        double restlessSquares();

        /** How many different ones tiles have stepped in this turn, if they know. Only tiles are asked. */
        OptionalLong squaresMet();

        /** Whether the running engine holds nearly all the memory that it may. */
        boolean isMemoryFull();
    }

    /** Chooses an engine. This is called whenever no engine holds the pattern, and when a review is due. */
    Choice review(long remainingGenerations, Evidence evidence);

    /** A review is due once this is 0 or less. */
    long workUntilReview();

    /** Notes what the chosen engine has done. */
    void record(long generations, long work);

    /** Notes that the chosen engine is out of memory, so that the next review must choose the other. */
    void disqualifyCurrent();
}

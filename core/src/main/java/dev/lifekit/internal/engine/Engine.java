package dev.lifekit.internal.engine;

import dev.lifekit.internal.tree.Planes;

/**
 * Steps a pattern in slices of time. Between slices the caller looks after time limits, interruption and progress, and
 * may move the pattern to another engine. Coordinates are unlimited.
 */
public interface Engine {
    /**
     * Replaces the pattern. Rules with B0 need the {@code parity} of its generation, 0 or 1.
     *
     * @throws OutOfRoom if it does not fit
     */
    void load(Planes cells, int parity);

    /**
     * Advances by up to {@code generations}, stopping soon after {@link System#nanoTime} passes {@code deadline}.
     *
     * @return how many were done; if none, the work so far is kept for the next call
     * @throws OutOfRoom if it cannot go on; the pattern is then as it was before the call
     */
    long advance(long generations, long deadline);

    Planes cells();

    /** The bytes that the engine holds. */
    long memory();
}

package dev.lifekit.internal.engine.hashlife;

/**
 * Unwinds a thread from the recursion, so that a slice of time can end or the store can be grown or collected. Nothing
 * is lost: every finished result is in the store, and the next attempt finds it there.
 */
final class Pause extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Whether there is no room for another node. If there is, time is up or another thread has finished or paused. */
    final boolean storeIsFull;

    Pause(boolean storeIsFull) {
        super(null, null, false, false);
        this.storeIsFull = storeIsFull;
    }
}

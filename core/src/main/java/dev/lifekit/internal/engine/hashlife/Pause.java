package dev.lifekit.internal.engine.hashlife;

/** Unwinds a thread from the recursion. Nothing is lost, since every finished result is in the store. */
final class Pause extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Whether there is no room for another node. If there is, time is up or another thread has finished or paused. */
    final boolean storeIsFull;

    Pause(boolean storeIsFull) {
        super(null, null, false, false);
        this.storeIsFull = storeIsFull;
    }
}

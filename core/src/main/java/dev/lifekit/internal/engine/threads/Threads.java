package dev.lifekit.internal.engine.threads;

/** Waiting for threads. */
public final class Threads {
    private Threads() {}

    /** Waits for a thread that is about to end. An interruption is kept for later. */
    public static void join(Thread thread) {
        boolean interrupted = false;
        while (thread.isAlive()) {
            try {
                thread.join();
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}

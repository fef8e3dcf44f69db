package dev.lifekit.internal.limits;

/** How much of a machine a job may ask for. */
public final class Cores {
    /** A larger number is surely a slip. */
    public static final int MAX_THREADS = 1024;

    private Cores() {}
}

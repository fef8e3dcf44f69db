package dev.lifekit;

/** Work was stopped or refused at a limit of time, memory, size or the coordinate range. */
public final class LimitException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /**
     * The kinds of limit.
     *
     * @since 1.1
     */
    public enum Kind {
        /** The time limit has passed. */
        TIME,
        /** The work does not fit the memory limit, or the Java heap. */
        MEMORY,
        /** An input or an output is too large. */
        SIZE,
        /** A cell would lie beyond the 64-bit range of coordinates. */
        RANGE
    }

    /** Which limit it was. */
    private final Kind kind;

    /**
     * Makes the exception.
     *
     * @param kind the kind of limit
     * @param message which limit was reached
     * @since 1.1
     */
    public LimitException(Kind kind, String message) {
        super(message);
        this.kind = kind;
    }

    /**
     * {@return the kind of limit}
     *
     * @since 1.1
     */
    public Kind kind() {
        return kind;
    }
}

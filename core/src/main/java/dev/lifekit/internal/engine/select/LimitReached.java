package dev.lifekit.internal.engine.select;

/** A limit was reached. The message says which, in words for the user. */
public final class LimitReached extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** The limits that stepping can meet. */
    public enum Limit {
        TIME,
        MEMORY,
        RANGE
    }

    private final Limit limit;

    LimitReached(Limit limit, String message) {
        super(message, null, false, false);
        this.limit = limit;
    }

    public Limit limit() {
        return limit;
    }
}

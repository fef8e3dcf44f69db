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

    /** How far the driver had got, as words to add to the message. */
    private final String progress;

    LimitReached(Limit limit, String message, String progress) {
        super(message, null, false, false);
        this.progress = progress;
        this.limit = limit;
    }

    public Limit limit() {
        return limit;
    }

    public String progress() {
        return progress;
    }
}

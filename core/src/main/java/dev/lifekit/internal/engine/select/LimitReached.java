package dev.lifekit.internal.engine.select;

/** A limit was reached. The message says which, in words for the user. */
public final class LimitReached extends RuntimeException {
    private static final long serialVersionUID = 1;

    LimitReached(String message) {
        super(message, null, false, false);
    }
}

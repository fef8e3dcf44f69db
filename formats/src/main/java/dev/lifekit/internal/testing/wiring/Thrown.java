package dev.lifekit.internal.testing.wiring;

import java.util.Objects;

/** Carries what the user's code threw out of a reflective call. */
public final class Thrown extends RuntimeException {
    private static final long serialVersionUID = 1;

    Thrown(Throwable cause) {
        super(cause);
    }

    /** What the user's code threw, whether it was called by reflection or directly. */
    public static Throwable unwrap(Throwable caught) {
        boolean isWrapped = caught instanceof Thrown || caught instanceof ExceptionInInitializerError;
        return isWrapped ? Objects.requireNonNullElse(caught.getCause(), caught) : caught;
    }
}

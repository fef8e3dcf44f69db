package dev.lifekit.internal.engine;

/** The pattern does not fit the memory that an engine may use, or is too large for that kind of engine. */
public final class OutOfRoom extends RuntimeException {
    private static final long serialVersionUID = 1;

    public OutOfRoom() {
        super(null, null, false, false);
    }
}

package dev.lifekit.internal.wording;

/** A request cannot be carried out as it stands. It is thrown before any work is done. */
public final class BadRequest extends RuntimeException {
    private static final long serialVersionUID = 1;

    public BadRequest(String message) {
        super(message);
    }
}

package dev.lifekit;

/** Work was stopped or refused at a limit of time, memory, size or the coordinate range. The message says which. */
public final class LimitException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /**
     * Makes the exception.
     *
     * @param message which limit was reached
     */
    public LimitException(String message) {
        super(message);
    }
}

package dev.lifekit.formats;

import java.io.IOException;

/** A file is damaged, or is not a pattern. The message is {@code file:line:column: expected X, found Y}. */
public final class PatternFormatException extends IOException {
    private static final long serialVersionUID = 1;

    /** The line of the fault. */
    private final long line;

    /** The column of the fault. */
    private final long column;

    /**
     * Makes the exception.
     *
     * @param fault what is wrong, and where
     */
    public PatternFormatException(Warning fault) {
        super(fault.toString());
        line = fault.line();
        column = fault.column();
    }

    /** {@return the line of the fault, from 1} */
    public long line() {
        return line;
    }

    /** {@return the column of the fault, from 1} */
    public long column() {
        return column;
    }
}

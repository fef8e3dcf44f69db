package dev.lifekit.internal.formats.text;

import java.io.IOException;

/** What is wrong at a place in a file. Whoever opened the file adds its name. */
public final class SyntaxError extends IOException {
    private static final long serialVersionUID = 1;

    public final long line;
    public final long column;

    public SyntaxError(long line, long column, String expected, String found) {
        super("expected " + expected + ", found " + found);
        this.line = line;
        this.column = column;
    }

    /** For a message that already says what was expected and found. */
    public SyntaxError(long line, long column, String message) {
        super(message);
        this.line = line;
        this.column = column;
    }
}

package dev.lifekit.formats;

/** A guess that was made in reading a file, or something that was left out. */
public final class Warning {
    private final String file;
    private final long line;
    private final long column;
    private final String message;

    Warning(String file, long line, long column, String message) {
        this.file = file;
        this.line = line;
        this.column = column;
        this.message = message;
    }

    /** {@return the line that it is about, from 1} */
    public long line() {
        return line;
    }

    /** {@return the column, from 1} */
    public long column() {
        return column;
    }

    /** {@return what was assumed, in words that may change} */
    public String message() {
        return message;
    }

    /** {@return <code>file:line:column: message</code>} */
    @Override
    public String toString() {
        return file + ":" + line + ":" + column + ": " + message;
    }
}

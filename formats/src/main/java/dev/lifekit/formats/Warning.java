package dev.lifekit.formats;

import dev.lifekit.internal.io.FileNote;
import org.jspecify.annotations.Nullable;

/** A remark on a file that was read right. Two are equal if their places and words are. */
public final class Warning {
    private final FileNote note;

    Warning(FileNote note) {
        this.note = note;
    }

    /** {@return the line that it is about, from 1} */
    public long line() {
        return note.line();
    }

    /** {@return the column, from 1} */
    public long column() {
        return note.column();
    }

    /** {@return the remark, in words that may change} */
    public String message() {
        return note.message();
    }

    @Override
    @SuppressWarnings("exports")
    public boolean equals(@Nullable Object other) {
        return other instanceof Warning warning && note.equals(warning.note);
    }

    @Override
    public int hashCode() {
        return note.hashCode();
    }

    /** {@return <code>file:line:column: message</code>} */
    @Override
    public String toString() {
        return note.toString();
    }
}

package dev.lifekit.internal.io;

/** A remark about a place in a file: a warning or a fault. */
public record FileNote(String file, long line, long column, String message) {
    @Override
    public String toString() {
        return file + ":" + line + ":" + column + ": " + message;
    }
}

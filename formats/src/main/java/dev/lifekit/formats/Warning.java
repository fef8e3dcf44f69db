package dev.lifekit.formats;

/**
 * A remark on a file that was read right.
 *
 * @param file what messages call the file
 * @param line the line that it is about, from 1
 * @param column the column, from 1
 * @param message the remark, in words that may change
 */
public record Warning(String file, long line, long column, String message) {
    /** {@return <code>file:line:column: message</code>} */
    @Override
    public String toString() {
        return file + ":" + line + ":" + column + ": " + message;
    }
}

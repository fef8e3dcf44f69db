package dev.lifekit.internal.engine.kernel;

/** Steps a strip of rows, 64 cells a word. A kernel may keep scratch space, and so belongs to one thread. */
public interface Kernel {
    /** The most rows that a strip may have. */
    int MAX_ROWS = 1024;

    /** How many words a strip's array must have beyond its last row. A kernel may overwrite them. */
    int PADDING = 16;

    /**
     * For each i from {@code from} up to {@code to}, sets {@code rows[i]} to the next generation of {@code rows[i + 1]}.
     * So the picture moves up a row, which lets it be updated in place. Cells beyond a word's ends count as dead, and
     * the rows from {@code to} on are left undefined.
     */
    void step(long[] rows, int from, int to);
}

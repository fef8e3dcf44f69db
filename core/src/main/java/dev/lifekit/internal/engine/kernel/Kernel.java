package dev.lifekit.internal.engine.kernel;

/**
 * Steps a strip of rows by one generation. A row is 64 cells in one word, with the leftmost in bit 0, so each word
 * operation works on 64 cells at once.
 *
 * <pre>
 * index   before    after step(rows, 0, 3)
 *   0     row A     next B
 *   1     row B     next C
 *   2     row C     next D
 *   3     row D     undefined
 *   4     row E     undefined
 * </pre>
 *
 * <p>A kernel may keep scratch space, and so belongs to one thread.
 */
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

    /**
     * Says which cells the next step must get right, and that the strip has been stepped {@code age} times since it was laid out. A kernel
     * may take no notice. The rows of {@code wanted} count as those of the strip did then, with the same padding, and never have their first or last bit set.
     * A cell that is wanted must have been so in the strip's earlier steps. Those within {@code age + 1} of a row's ends need not be right.
     */
    default void focus(long[] wanted, int age) {}
}

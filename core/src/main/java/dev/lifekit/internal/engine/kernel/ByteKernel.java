package dev.lifekit.internal.engine.kernel;

/**
 * Steps a rectangle of cells by one generation, with a byte for each cell. A kernel may keep scratch space, and so belongs to one thread.
 *
 * <p>The rectangle needs a margin as wide as the rule's range. If a side is odd, the kernel may read and write one further column or
 * row, so the arrays must have room for that and hold valid states there. It may also read up to 8 bytes past the end of a row.
 */
public interface ByteKernel {
    /**
     * Writes the next states of a rectangle of {@code cells} to the same places in {@code next}.
     *
     * @param corner the index of its top left cell
     * @param stride how far apart the rows lie
     * @param parity whether that cell's column plus row is odd, which matters on triangles
     */
    void step(byte[] cells, byte[] next, int corner, int stride, int width, int height, int parity);
}

package dev.lifekit.internal.engine.kernel;

/** A {@link Kernel} for cells in several states, which have a strip of rows for each bit of the state. All the strips move up a row. */
public interface PlaneKernel {
    void step(long[][] planes, int from, int to);
}

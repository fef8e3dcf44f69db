package dev.lifekit.internal.engine.kernel;

import java.util.Arrays;

/** Steps any rule through its compiled circuit, with the rows lined up as {@link LifeKernel} has them. */
final class CircuitKernel implements Kernel {
    /** Below this many rows, one scalar loop beats the set-up of several vector loops. */
    private static final int SHORT_STRIP = 20;

    private final CircuitCompiler.Loops loops;
    private final long[][] arrays;

    CircuitKernel(CircuitCompiler.Compiled compiled) {
        loops = compiled.loops();
        arrays = new long[compiled.arrays()][0];
    }

    @Override
    public void step(long[] rows, int from, int to) {
        if (from >= to) {
            return;
        }
        if (arrays[Circuit.MIDDLE].length < to) {
            Arrays.setAll(arrays, any -> new long[rows.length]);
        }
        arrays[Circuit.ABOVE] = rows;
        System.arraycopy(rows, from + 1, arrays[Circuit.MIDDLE], from, to - from);
        System.arraycopy(rows, from + 2, arrays[Circuit.BELOW], from, to - from);
        if (to - from < SHORT_STRIP) {
            loops.inOneLoop(arrays, from, to);
        } else {
            loops.inStages(arrays, from, to);
        }
    }
}

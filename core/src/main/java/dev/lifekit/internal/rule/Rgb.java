package dev.lifekit.internal.rule;

/** Colours as 0xRRGGBB. */
public final class Rgb {
    private static final int FULL = 255;

    private Rgb() {}

    /** From three numbers in a row, each of which counts up to 255. */
    public static int of(int[] numbers, int first) {
        int rgb = 0;
        for (int i = first; i < first + 3; i++) {
            rgb = (rgb << Byte.SIZE) | Math.min(FULL, numbers[i]);
        }
        return rgb;
    }

    /** The colour so many steps along a gradient. */
    public static int between(int from, int to, int step, int steps) {
        int rgb = 0;
        for (int shift = 0; shift < 3 * Byte.SIZE; shift += Byte.SIZE) {
            int start = (from >> shift) & FULL;
            rgb |= (start + (((to >> shift) & FULL) - start) * step / Math.max(1, steps)) << shift;
        }
        return rgb;
    }
}

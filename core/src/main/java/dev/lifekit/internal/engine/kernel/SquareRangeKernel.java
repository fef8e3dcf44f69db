package dev.lifekit.internal.engine.kernel;

import dev.lifekit.internal.rule.LargerThanLife;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * Steps a {@link LargerThanLife} rule whose neighbourhood is a square, as most are. It keeps a byte for each column with the live cells that are
 * within range of the current row, and brings eight of those up to date with one addition. A window then slides along them.
 */
final class SquareRangeKernel implements ByteKernel {
    /** The count of a column must fit a byte. */
    static final int MAX_RANGE = 127;

    private static final VarHandle EIGHT_BYTES =
            MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long ONES = 0x0101_0101_0101_0101L;
    private static final long LOW_SEVEN = 0x7F * ONES;

    private final int range;
    private final Fates fates;
    private byte[] columns = {};

    SquareRangeKernel(LargerThanLife rule, boolean oddGeneration) {
        range = rule.range();
        fates = new Fates(rule, oddGeneration, 1);
    }

    @Override
    public void step(byte[] cells, byte[] next, int corner, int stride, int width, int height, int parity) {
        int span = width + 2 * range;
        if (columns.length < span + Long.BYTES) {
            columns = new byte[span + Long.BYTES];
        }
        Arrays.fill(columns, (byte) 0);
        for (int y = -range; y < range; y++) {
            addRow(cells, corner + y * stride - range, span, 1);
        }
        for (int y = 0; y < height; y++) {
            int start = corner + y * stride;
            addRow(cells, start + range * stride - range, span, 1);
            slide(cells, next, start, width);
            addRow(cells, start - range * stride - range, span, -1);
        }
    }

    private void addRow(byte[] cells, int start, int span, int sign) {
        for (int x = 0; x < span; x += Long.BYTES) {
            EIGHT_BYTES.set(
                    columns,
                    x,
                    (long) EIGHT_BYTES.get(columns, x) + sign * live((long) EIGHT_BYTES.get(cells, start + x)));
        }
    }

    /** Turns each byte that is 1 into 1, and any other into 0. */
    private static long live(long states) {
        long others = states ^ ONES;
        return (~(((others & LOW_SEVEN) + LOW_SEVEN) | others) >>> 7) & ONES;
    }

    private void slide(byte[] cells, byte[] next, int start, int width) {
        byte[] counts = columns;
        int reach = 2 * range;
        int count = 0;
        for (int x = 0; x < reach; x++) {
            count += counts[x] & 0xFF;
        }
        for (int x = 0; x < width; x++) {
            count += counts[x + reach] & 0xFF;
            next[start + x] = fates.next(cells[start + x] & 0xFF, count);
            count -= counts[x] & 0xFF;
        }
    }
}

package dev.lifekit.internal.engine.kernel;

import dev.lifekit.internal.rule.BlockRule;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Steps any {@link BlockRule}, 2 x 2 cells at a time, by looking them up in a {@link SquareTable}. */
final class BlockKernel implements ByteKernel {
    private static final VarHandle FOUR_CELLS =
            MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
    private static final VarHandle TWO_CELLS =
            MethodHandles.byteArrayViewVarHandle(short[].class, ByteOrder.LITTLE_ENDIAN);

    private final SquareTable table;

    BlockKernel(BlockRule rule) {
        table = new SquareTable(rule);
    }

    @Override
    public void step(byte[] cells, byte[] next, int corner, int stride, int width, int height, int parity) {
        for (int y = 0; y < height; y += 2) {
            stepTwoRows(cells, next, corner + y * stride, stride, width);
        }
    }

    private void stepTwoRows(byte[] cells, byte[] next, int start, int stride, int width) {
        for (int at = start; at < start + width; at += 2) {
            long middle =
                    table.middleAfter(twoRows(cells, at - stride - 1, stride), twoRows(cells, at + stride - 1, stride));
            TWO_CELLS.set(next, at, (short) middle);
            TWO_CELLS.set(next, at + stride, (short) (middle >>> Integer.SIZE));
        }
    }

    private static long twoRows(byte[] cells, int at, int stride) {
        return Integer.toUnsignedLong((int) FOUR_CELLS.get(cells, at))
                | ((long) (int) FOUR_CELLS.get(cells, at + stride) << Integer.SIZE);
    }
}

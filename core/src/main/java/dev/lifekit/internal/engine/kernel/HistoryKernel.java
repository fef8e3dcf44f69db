package dev.lifekit.internal.engine.kernel;

import dev.lifekit.internal.rule.MarkedRule;
import dev.lifekit.internal.rule.Transition;

/** Steps a History rule, 64 cells at a time. Plane 0 holds the live cells, and {@link MarkedRule} says what the states mean. */
final class HistoryKernel implements PlaneKernel {
    private final Kernel base;
    private final int neighbours;
    private final long[] on = new long[Kernel.MAX_ROWS + Kernel.PADDING];

    /** The neighbours are given as bits of a block's number. */
    HistoryKernel(Kernel base, int neighbours) {
        this.base = base;
        this.neighbours = neighbours;
    }

    @Override
    public void step(long[][] planes, int from, int to) {
        if (from >= to) {
            return;
        }
        long[] ones = planes[0];
        long[] twos = planes[1];
        long[] fours = planes[2];
        System.arraycopy(ones, from, on, from, to + 2 - from);
        base.step(on, from, to);
        // There is no state 7, so the cells with both of the higher bits are boundaries.
        long above = twos[from] & fours[from];
        for (int i = from; i < to; i++) {
            long boundary = twos[i + 1] & fours[i + 1];
            long below = twos[i + 2] & fours[i + 2];
            long threatened =
                    (above | boundary | below) == 0 ? 0 : seeing(above, -1) | seeing(boundary, 0) | seeing(below, 1);
            long alive = ones[i + 1];
            long marked = (alive & twos[i + 1]) | (fours[i + 1] & ~boundary);
            long lives = on[i] & ~boundary & ~(alive & threatened);
            long staysFive = lives & alive & fours[i + 1];
            ones[i] = lives;
            twos[i] = boundary | (marked & lives & ~staysFive) | (~marked & ~lives & (alive | twos[i + 1]));
            fours[i] = boundary | (marked & ~lives) | staysFive;
            above = boundary;
        }
    }

    /** The cells that have one of these as a neighbour, if these lie {@code dy} rows below them. */
    private long seeing(long cells, int dy) {
        return ((neighbours & Transition.bit(-1, dy)) == 0 ? 0 : cells << 1)
                | ((neighbours & Transition.bit(0, dy)) == 0 ? 0 : cells)
                | ((neighbours & Transition.bit(1, dy)) == 0 ? 0 : cells >>> 1);
    }
}

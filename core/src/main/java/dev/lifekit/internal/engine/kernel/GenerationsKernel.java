package dev.lifekit.internal.engine.kernel;

/**
 * Steps a Generations rule, 64 cells at a time. The two-state kernel says which cells would be alive next. Every other occupied
 * cell then counts up by one, as a binary counter does whose digits are the planes.
 *
 * <p>Each loop does one simple thing at one index, so that the JIT turns it into vector instructions.
 */
final class GenerationsKernel implements PlaneKernel {
    private final Kernel base;
    private final int states;

    /** The cells in state 1, and after the two-state kernel those that it has alive. */
    private final long[] live = new long[Kernel.MAX_ROWS + Kernel.PADDING];

    /** The cells in a state above 1, and then those that count up. */
    private final long[] counting = new long[Kernel.MAX_ROWS + Kernel.PADDING];

    private final long[] scratch = new long[Kernel.MAX_ROWS + Kernel.PADDING];

    GenerationsKernel(Kernel base, int states) {
        this.base = base;
        this.states = states;
    }

    @Override
    public void step(long[][] planes, int from, int to) {
        if (from >= to) {
            return;
        }
        if (planes.length == 2) {
            stepTwoPlanes(planes[0], planes[1], from, to);
            return;
        }
        System.arraycopy(planes[1], from, counting, from, to + 2 - from);
        for (int bit = 2; bit < planes.length; bit++) {
            add(counting, planes[bit], from, to + 2);
        }
        System.arraycopy(planes[0], from, live, from, to + 2 - from);
        remove(live, counting, from, to + 2);
        base.step(live, from, to);
        System.arraycopy(counting, from + 1, counting, from, to - from);
        for (long[] plane : planes) {
            System.arraycopy(plane, from + 1, plane, from, to - from);
        }
        remove(live, counting, from, to);
        add(counting, planes[0], from, to);
        remove(counting, live, from, to);
        for (long[] plane : planes) {
            countUp(plane, counting, from, to);
        }
        if (Integer.bitCount(states) > 1) {
            clearLastState(planes, from, to);
        }
        add(planes[0], live, from, to);
    }

    /** The commonest rules have three or four states, for which the whole update is one short loop. */
    private void stepTwoPlanes(long[] ones, long[] twos, int from, int to) {
        for (int i = from; i < to + 2; i++) {
            live[i] = ones[i] & ~twos[i];
        }
        base.step(live, from, to);
        long hasStateThree = states == 4 ? -1 : 0;
        for (int i = from; i < to; i++) {
            long dying = twos[i + 1];
            long odd = ones[i + 1];
            long reachesThree = dying & ~odd & hasStateThree;
            ones[i] = (live[i] & ~dying) | reachesThree;
            twos[i] = (odd & ~dying & ~live[i]) | reachesThree;
        }
    }

    /** A count that has reached the number of states has all the bits of that number, which no lower count has. */
    private void clearLastState(long[][] planes, int from, int to) {
        System.arraycopy(planes[planes.length - 1], from, scratch, from, to - from);
        for (int bit = 0; bit < planes.length - 1; bit++) {
            if (((states >> bit) & 1) != 0) {
                keep(scratch, planes[bit], from, to);
            }
        }
        for (long[] plane : planes) {
            remove(plane, scratch, from, to);
        }
    }

    /** Adds the carries to one digit, and leaves in them the carries to the next. */
    private static void countUp(long[] digit, long[] carries, int from, int to) {
        for (int i = from; i < to; i++) {
            digit[i] ^= carries[i];
        }
        remove(carries, digit, from, to);
    }

    private static void add(long[] cells, long[] others, int from, int to) {
        for (int i = from; i < to; i++) {
            cells[i] |= others[i];
        }
    }

    private static void remove(long[] cells, long[] others, int from, int to) {
        for (int i = from; i < to; i++) {
            cells[i] &= ~others[i];
        }
    }

    private static void keep(long[] cells, long[] others, int from, int to) {
        for (int i = from; i < to; i++) {
            cells[i] &= others[i];
        }
    }
}

package dev.lifekit.kernel;

import java.util.Arrays;

/** Steps any rule by running its {@link Circuit} a gate at a time, each gate as one loop that the JIT vectorises. */
final class CircuitKernel implements Kernel {
    /** Rows are taken this many at a time, so that the signals stay in the cache. */
    private static final int BATCH = 384;

    private final Circuit.Gate[] gates;
    private final long[][] signals;
    private final long[] output;
    private final boolean counts;

    /** Bit i is set if the circuit reads cell i. */
    private final int cellsRead;

    CircuitKernel(Circuit circuit) {
        gates = circuit.gates().toArray(new Circuit.Gate[0]);
        signals = new long[Circuit.INPUTS + gates.length][BATCH];
        Arrays.fill(signals[Circuit.ONE], -1L);
        output = signals[circuit.output()];
        int read = 0;
        for (int signal = 0; signal < Circuit.INPUTS; signal++) {
            read |= circuit.reads(signal) ? 1 << signal : 0;
        }
        counts = ((read >> Circuit.COUNT) & 0b1111) != 0;
        cellsRead = read >> Circuit.CELLS;
    }

    @Override
    public void step(long[] rows, int from, int to) {
        for (int start = from; start < to; start += BATCH) {
            int length = Math.min(BATCH, to - start);
            readInputs(rows, start, length);
            for (int i = 0; i < gates.length; i++) {
                Circuit.Gate gate = gates[i];
                select(
                        signals[Circuit.INPUTS + i],
                        signals[gate.selector()],
                        signals[gate.whenSet()],
                        signals[gate.whenClear()],
                        length);
            }
            System.arraycopy(output, 0, rows, start, length);
        }
    }

    private void readInputs(long[] rows, int start, int length) {
        for (int east = 0; east < 9; east += 3) {
            long[] centre = signals[Circuit.CELLS + east + 1];
            System.arraycopy(rows, start + 2 - east / 3, centre, 0, length);
            if (((cellsRead >> east) & 0b101) != 0) {
                sides(centre, signals[Circuit.CELLS + east + 2], signals[Circuit.CELLS + east], length);
            }
        }
        if (counts) {
            long[] twos = signals[Circuit.COUNT + 1];
            long[] fours = signals[Circuit.COUNT + 2];
            long[] eights = signals[Circuit.COUNT + 3];
            addOnes(
                    signals[Circuit.CENTRE + 3],
                    signals[Circuit.CENTRE],
                    signals[Circuit.CENTRE - 3],
                    signals[Circuit.COUNT],
                    twos,
                    length);
            addTwos(
                    signals[Circuit.CENTRE + 3],
                    signals[Circuit.CENTRE],
                    signals[Circuit.CENTRE - 3],
                    twos,
                    fours,
                    eights,
                    length);
        }
    }

    private static void sides(long[] centre, long[] west, long[] east, int length) {
        for (int i = 0; i < length; i++) {
            west[i] = centre[i] << 1;
            east[i] = centre[i] >>> 1;
        }
    }

    /** Adds the ones of the two side columns and of the pair above and below, giving a digit and its carry. */
    private static void addOnes(long[] above, long[] middle, long[] below, long[] ones, long[] carry, int length) {
        for (int i = 0; i < length; i++) {
            long pair = above[i] ^ below[i];
            long column = pair ^ middle[i];
            long sides = (column << 1) ^ (column >>> 1);
            ones[i] = sides ^ pair;
            carry[i] = ((column << 1) & (column >>> 1)) | (sides & pair);
        }
    }

    /** Adds their twos to that carry, which comes in {@code twos}, giving the three upper digits. */
    private static void addTwos(
            long[] above, long[] middle, long[] below, long[] twos, long[] fours, long[] eights, int length) {
        for (int i = 0; i < length; i++) {
            long pair = above[i] & below[i];
            long column = pair | ((above[i] ^ below[i]) & middle[i]);
            long carry = twos[i];
            long sides = (column << 1) ^ (column >>> 1);
            long bothSides = (column << 1) & (column >>> 1);
            long others = pair ^ carry;
            long bothOthers = pair & carry;
            twos[i] = sides ^ others;
            fours[i] = (sides & others) | (bothSides ^ bothOthers);
            eights[i] = bothSides & bothOthers;
        }
    }

    private static void select(long[] result, long[] selector, long[] whenSet, long[] whenClear, int length) {
        for (int i = 0; i < length; i++) {
            result[i] = whenClear[i] ^ (selector[i] & (whenSet[i] ^ whenClear[i]));
        }
    }
}

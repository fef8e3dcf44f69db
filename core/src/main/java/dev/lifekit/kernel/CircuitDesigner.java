package dev.lifekit.kernel;

import dev.lifekit.rules.Transition;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;

/**
 * Finds a small {@link Circuit} for a transition. It splits on one input after another, as a decision diagram does, and
 * stops wherever an existing signal is already right on the blocks that can get there. The order of the inputs matters
 * a great deal, so it is improved by trial.
 */
final class CircuitDesigner {
    private static final int SMALL_ENOUGH = 6;
    private static final int TRIALS = 150;

    /** For each signal, the blocks for which it is set. */
    private final List<BitSet> signals;

    private final List<Circuit.Gate> gates = new ArrayList<>();
    private final BitSet wanted;
    private final int[] order;

    private CircuitDesigner(List<BitSet> inputs, BitSet wanted, int[] order) {
        this.signals = new ArrayList<>(inputs);
        this.wanted = wanted;
        this.order = order;
    }

    static Circuit design(Transition transition) {
        List<BitSet> inputs = new ArrayList<>();
        for (int signal = 0; signal < Circuit.INPUTS; signal++) {
            int input = signal;
            inputs.add(blocks(block -> isSet(input, block)));
        }
        BitSet wanted = blocks(transition::lives);
        int[] order = {3, 4, 2, Circuit.CENTRE, 5, 6, 7, 8, 11, 14, 13, 12, 9};
        Circuit best = new CircuitDesigner(inputs, wanted, order).circuit();
        SplittableRandom random = new SplittableRandom(0);
        for (int trial = 0; trial < TRIALS && best.gates().size() > SMALL_ENOUGH; trial++) {
            int[] other = withOneMoved(order, random.nextInt(order.length), random.nextInt(order.length));
            Circuit circuit = new CircuitDesigner(inputs, wanted, other).circuit();
            if (circuit.gates().size() <= best.gates().size()) {
                best = circuit;
                order = other;
            }
        }
        return best;
    }

    private static boolean isSet(int input, int block) {
        if (input >= Circuit.CELLS) {
            return ((block >> (input - Circuit.CELLS)) & 1) != 0;
        }
        if (input >= Circuit.COUNT) {
            return ((Integer.bitCount(block & Transition.NEIGHBOURS) >> (input - Circuit.COUNT)) & 1) != 0;
        }
        return input == Circuit.ONE;
    }

    private static BitSet blocks(IntPredicate test) {
        BitSet blocks = new BitSet(Transition.BLOCKS);
        for (int block = 0; block < Transition.BLOCKS; block++) {
            blocks.set(block, test.test(block));
        }
        return blocks;
    }

    private static int[] withOneMoved(int[] order, int from, int to) {
        int[] moved = order.clone();
        for (int i = from; i != to; i += Integer.signum(to - from)) {
            moved[i] = order[i + Integer.signum(to - from)];
        }
        moved[to] = order[from];
        return moved;
    }

    private Circuit circuit() {
        int output = signalFor(signals.get(Circuit.ONE), 0);
        return new Circuit(gates, output);
    }

    /** A signal that equals the wanted one on the blocks in {@code reached}. */
    private int signalFor(BitSet reached, int depth) {
        BitSet alive = select(wanted, reached, signals.get(Circuit.ZERO));
        BitSet dead = select(wanted, signals.get(Circuit.ZERO), reached);
        for (int signal = 0; signal < signals.size(); signal++) {
            if (!signals.get(signal).intersects(dead) && covers(signals.get(signal), alive)) {
                return signal;
            }
        }
        BitSet selector = signals.get(order[depth]);
        BitSet whereSet = select(selector, reached, signals.get(Circuit.ZERO));
        BitSet whereClear = select(selector, signals.get(Circuit.ZERO), reached);
        if (whereSet.isEmpty() || whereClear.isEmpty()) {
            return signalFor(reached, depth + 1);
        }
        int whenClear = signalFor(whereClear, depth + 1);
        int whenSet = signalFor(whereSet, depth + 1);
        for (int signal : new int[] {whenClear, whenSet}) {
            if (!signals.get(signal).intersects(dead) && covers(signals.get(signal), alive)) {
                return signal;
            }
        }
        gates.add(new Circuit.Gate(order[depth], whenSet, whenClear));
        signals.add(select(selector, signals.get(whenSet), signals.get(whenClear)));
        return signals.size() - 1;
    }

    private static boolean covers(BitSet outer, BitSet inner) {
        BitSet rest = (BitSet) inner.clone();
        rest.andNot(outer);
        return rest.isEmpty();
    }

    private static BitSet select(BitSet selector, BitSet whenSet, BitSet whenClear) {
        BitSet result = (BitSet) whenSet.clone();
        result.xor(whenClear);
        result.and(selector);
        result.xor(whenClear);
        return result;
    }
}

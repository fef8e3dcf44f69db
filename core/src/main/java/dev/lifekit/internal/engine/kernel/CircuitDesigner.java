package dev.lifekit.internal.engine.kernel;

import dev.lifekit.internal.engine.kernel.Circuit.Operation;
import dev.lifekit.internal.rule.Transition;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * Finds a small {@link Circuit} for a transition.
 *
 * <p>It starts with some useful signals: the nine cells, and the binary digits of the count of neighbours. Then it
 * builds a decision diagram. If no signal so far is the wanted one, it picks a signal to split on, solves the blocks
 * where that is set and those where it is clear, and joins the two answers with a gate or three.
 *
 * <p>Each half needs to be right only on the blocks that can reach it, so an existing signal often serves. For Life,
 * once the blocks are narrowed to those with two neighbours, the answer is just the cell itself. A rule that only
 * counts is settled by the digits of the count, and other rules go on to split on single cells.
 *
 * <p>The order of the splits matters a great deal, so it is improved by trial: one split is moved, and the move is kept
 * unless the circuit grows. The seed is fixed, so a rule always gets the same circuit.
 */
final class CircuitDesigner {
    /** The trials stop once a circuit has no more gates than this. */
    private static final int SMALL_ENOUGH = 32;

    private static final int TRIALS = 200;

    /** Stand for the constants, which need no gate. */
    private static final int NEVER = -1;

    private static final int ALWAYS = -2;

    /** For each signal, the blocks for which it is set. */
    private final List<TruthTable> signals = new ArrayList<>();

    private final List<Circuit.Gate> gates = new ArrayList<>();
    private final TruthTable wanted;
    private final List<Integer> splits = new ArrayList<>();

    private CircuitDesigner(TruthTable wanted) {
        this.wanted = wanted;
        for (int dy = -1; dy <= 1; dy++) {
            int cell = Transition.bit(0, dy);
            signals.add(TruthTable.of(block -> (block & cell) != 0));
        }
        addAdder();
        for (int row : new int[] {Circuit.ABOVE, Circuit.MIDDLE, Circuit.BELOW}) {
            splits.addAll(List.of(row, gate(Operation.FROM_WEST, row, row), gate(Operation.FROM_EAST, row, row)));
        }
    }

    static Circuit design(Transition transition) {
        CircuitDesigner designer = new CircuitDesigner(TruthTable.of(transition::lives));
        Circuit best = designer.attempt();
        Random random = new Random(0);
        List<Integer> splits = designer.splits;
        for (int trial = 0; trial < TRIALS && best.gates().size() > SMALL_ENOUGH; trial++) {
            int from = random.nextInt(splits.size());
            int to = random.nextInt(splits.size());
            splits.add(to, splits.remove(from));
            Circuit circuit = designer.attempt();
            if (circuit.gates().size() <= best.gates().size()) {
                best = circuit;
            } else {
                splits.add(from, splits.remove(to));
            }
        }

        return best;
    }

    /** The neighbours are the pair above and below a cell, and the columns of three to its sides. */
    private void addAdder() {
        int pairOnes = gate(Operation.XOR, Circuit.ABOVE, Circuit.BELOW);
        int pairTwos = gate(Operation.AND, Circuit.ABOVE, Circuit.BELOW);
        int columnOnes = gate(Operation.XOR, pairOnes, Circuit.MIDDLE);
        int columnTwos = gate(Operation.OR, pairTwos, gate(Operation.AND, pairOnes, Circuit.MIDDLE));
        int[] ones = addSides(columnOnes, pairOnes);
        int[] twos = addSides(columnTwos, pairTwos);
        int moreFours = gate(Operation.AND, twos[0], ones[1]);
        // These are the twos, the fours and the ones of the count, then the cell itself, and then the eights.
        splits.addAll(List.of(
                gate(Operation.XOR, twos[0], ones[1]),
                gate(Operation.XOR, twos[1], moreFours),
                ones[0],
                Circuit.MIDDLE,
                gate(Operation.AND, twos[1], moreFours)));
    }

    /** The sum and the carry of a signal's two neighbours and another signal. */
    private int[] addSides(int column, int pair) {
        int west = gate(Operation.FROM_WEST, column, column);
        int east = gate(Operation.FROM_EAST, column, column);
        int sides = gate(Operation.XOR, west, east);
        return new int[] {
            gate(Operation.XOR, sides, pair),
            gate(Operation.OR, gate(Operation.AND, west, east), gate(Operation.AND, sides, pair))
        };
    }

    /** Builds a circuit with the present order of splits, and takes its gates back out for the next attempt. */
    private Circuit attempt() {
        int given = gates.size();
        int output = signalFor(TruthTable.ALL, 0);
        if (output < 0) {
            int never = gate(Operation.XOR, Circuit.MIDDLE, Circuit.MIDDLE);
            output = output == NEVER ? never : gate(Operation.NOT, never, never);
        }
        Circuit circuit = new Circuit(gates).leadingTo(output);
        gates.subList(given, gates.size()).clear();
        signals.subList(Circuit.INPUTS + given, signals.size()).clear();
        return circuit;
    }

    /** A signal that equals the wanted one on the blocks in {@code reached}. */
    private int signalFor(TruthTable reached, int depth) {
        for (int signal = ALWAYS; signal < signals.size(); signal++) {
            if (truth(signal).agreesWith(wanted, reached)) {
                return signal;
            }
        }
        int selector = splits.get(depth);
        TruthTable whereSet = reached.apply(Operation.AND, truth(selector));
        TruthTable whereClear = reached.apply(Operation.AND_NOT, truth(selector));
        if (whereSet.isEmpty() || whereClear.isEmpty()) {
            return signalFor(reached, depth + 1);
        }
        int whenClear = signalFor(whereClear, depth + 1);
        int whenSet = signalFor(whereSet, depth + 1);
        for (int half : new int[] {whenClear, whenSet}) {
            if (truth(half).agreesWith(wanted, reached)) {
                return half;
            }
            for (Circuit.Gate simple : half < 0 ? List.<Circuit.Gate>of() : joins(selector, half)) {
                if (truth(simple.first())
                        .apply(simple.operation(), truth(simple.second()))
                        .agreesWith(wanted, reached)) {
                    return gate(simple.operation(), simple.first(), simple.second());
                }
            }
        }
        return select(selector, whenSet, whenClear);
    }

    private static List<Circuit.Gate> joins(int a, int b) {
        return List.of(
                new Circuit.Gate(Operation.AND, a, b),
                new Circuit.Gate(Operation.OR, a, b),
                new Circuit.Gate(Operation.XOR, a, b),
                new Circuit.Gate(Operation.AND_NOT, a, b),
                new Circuit.Gate(Operation.AND_NOT, b, a));
    }

    /**
     * Makes "if selector then whenSet else whenClear". The caller has already tried the single gates that join the
     * selector with one half.
     */
    private int select(int selector, int whenSet, int whenClear) {
        if (whenClear == ALWAYS) {
            int opposite = gate(Operation.NOT, selector, selector);
            return whenSet == NEVER ? opposite : gate(Operation.OR, opposite, whenSet);
        }
        return gate(Operation.XOR, whenClear, gate(Operation.AND, selector, gate(Operation.XOR, whenSet, whenClear)));
    }

    private TruthTable truth(int signal) {
        return signal == ALWAYS ? TruthTable.ALL : signal == NEVER ? TruthTable.NONE : signals.get(signal);
    }

    private int gate(Operation operation, int first, int second) {
        gates.add(new Circuit.Gate(operation, first, second));
        signals.add(truth(first).apply(operation, truth(second)));
        return signals.size() - 1;
    }
}

package dev.lifekit.internal.engine.kernel;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One loop of a compiled circuit: it loads some signals from arrays, runs some gates, and stores the last one's signal.
 * The JIT vectorises only a small loop with one store, so a long circuit is cut into stages that fit, even though that
 * means working out some signals twice.
 */
record Stage(Circuit circuit, SortedSet<Integer> loads, SortedSet<Integer> gates) {
    /**
     * The highest {@link #cost} of a loop that the JIT will still vectorise. The launcher raises the JIT's limit on the
     * size of a loop, and says so with this property.
     */
    private static final int BUDGET = Boolean.getBoolean("lifekit.longLoops") ? 70 : 31;

    private static final int BUDGET_OF_A_LONE_STAGE = Math.max(BUDGET, 40);
    private static final int COST_OF_A_LOOP = 5;
    private static final int COST_OF_A_LOAD = 3;

    /** The stage that makes a signal from those that are stored. */
    static Stage making(int signal, Circuit circuit, Set<Integer> stored) {
        Stage stage = new Stage(circuit, new TreeSet<>(), new TreeSet<>());
        Deque<Integer> open = new ArrayDeque<>(List.of(signal));
        while (!open.isEmpty()) {
            int next = open.pop();
            if (next < Circuit.INPUTS || (next != signal && stored.contains(next))) {
                stage.loads.add(next);
            } else if (stage.gates.add(next)) {
                open.push(circuit.gate(next).first());
                open.push(circuit.gate(next).second());
            }
        }
        return stage;
    }

    /** The cheapest stages, in the order that they must run. Smaller ones may do better, by storing what is shared. */
    static List<Stage> cut(Circuit circuit) {
        Stage whole = making(circuit.output(), circuit, Set.of());
        if (whole.cost() <= BUDGET_OF_A_LONE_STAGE) {
            return List.of(whole);
        }
        return IntStream.of(BUDGET, BUDGET - 2, BUDGET - 4, BUDGET - 6)
                .mapToObj(budget -> cut(circuit, budget))
                .min(Comparator.comparingInt(stages -> stages.stream()
                        .mapToInt(stage -> stage.cost() + COST_OF_A_LOOP)
                        .sum()))
                .orElseThrow();
    }

    /** Where a stage would be too large, its costlier operand is stored. */
    private static List<Stage> cut(Circuit circuit, int budget) {
        SortedSet<Integer> stored = new TreeSet<>(List.of(circuit.output()));
        for (int signal = Circuit.INPUTS; signal <= circuit.output(); signal++) {
            Circuit.Gate gate = circuit.gate(signal);
            while (making(signal, circuit, stored).cost() > budget) {
                stored.add(Stream.of(gate.first(), gate.second())
                        .filter(operand -> operand >= Circuit.INPUTS && !stored.contains(operand))
                        .max(Comparator.comparingInt(
                                operand -> making(operand, circuit, stored).cost()))
                        .orElseThrow());
            }
        }
        return stored.stream().map(signal -> making(signal, circuit, stored)).toList();
    }

    int result() {
        return gates.last();
    }

    /** Estimates the size of the loop's body as the JIT sees it, counting a simple gate as 1. */
    private int cost() {
        int cost = COST_OF_A_LOAD * loads.size();
        for (int signal : gates) {
            Circuit.Gate gate = circuit.gate(signal);
            cost += (gate.operation() == Circuit.Operation.AND_NOT ? 2 : 1) + (hasLookalikeOperands(gate) ? 1 : 0);
        }
        return cost;
    }

    /**
     * The vectoriser pairs up the copies of an unrolled loop by their instructions. Given two operands made by the same
     * instruction it may cross them over, and then gives up. Merging a zero that it cannot see into one tells them apart.
     */
    boolean hasLookalikeOperands(Circuit.Gate gate) {
        if (!gates.contains(gate.first()) || gate.first() == gate.second()) {
            return false;
        }
        Circuit.Operation first = circuit.gate(gate.first()).operation().last();
        return gate.operation() == Circuit.Operation.AND_NOT
                ? first == Circuit.Operation.XOR
                : gates.contains(gate.second())
                        && first == circuit.gate(gate.second()).operation().last();
    }
}

package dev.lifekit.kernel;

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
record Stage(SortedSet<Integer> loads, SortedSet<Integer> gates) {
    private static final int BUDGET = 31;
    private static final int BUDGET_OF_A_LONE_STAGE = 34;
    private static final int COST_OF_A_LOOP = 5;
    private static final int COST_OF_A_LOAD = 3;

    /** The stage that makes a signal from those that are stored. */
    static Stage making(int signal, Circuit circuit, Set<Integer> stored) {
        Stage stage = new Stage(new TreeSet<>(), new TreeSet<>());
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

    private int cost() {
        return gates.size() + COST_OF_A_LOAD * loads.size();
    }
}

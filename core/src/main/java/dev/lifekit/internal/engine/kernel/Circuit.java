package dev.lifekit.internal.engine.kernel;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A transition as a list of word operations, which works out 64 cells at once.
 *
 * <p>Values are numbered <em>signals</em>. The first three are the rows above, at and below the cells. Gate i makes
 * signal {@code INPUTS + i}, and the last gate makes the result. This circuit keeps a cell alive if exactly one of its
 * north and west neighbours is:
 *
 * <pre>
 * signal 3 = FROM_WEST(MIDDLE)
 * signal 4 = XOR(ABOVE, signal 3)
 * signal 5 = AND(MIDDLE, signal 4)
 * </pre>
 *
 * <p>{@link CircuitDesigner} finds a circuit, {@link Stage} cuts it into loops, {@link CircuitCompiler} turns those
 * into bytecode, and {@link CircuitKernel} runs them.
 */
record Circuit(List<Gate> gates) {
    static final int ABOVE = 0;
    static final int MIDDLE = 1;
    static final int BELOW = 2;
    static final int INPUTS = 3;

    enum Operation {
        AND,
        OR,
        XOR,
        /** The first operand and not the second. */
        AND_NOT,
        /** These three take one operand. The last two give each cell its neighbour's value. */
        NOT,
        FROM_WEST,
        FROM_EAST;

        /** The instruction that this operation ends with. */
        Operation last() {
            return this == AND_NOT ? AND : this == NOT ? XOR : this;
        }
    }

    record Gate(Operation operation, int first, int second) {}

    int output() {
        return INPUTS + gates.size() - 1;
    }

    Gate gate(int signal) {
        return gates.get(signal - INPUTS);
    }

    /** Only the gates that a signal depends on, each right after those that it reads, so that few values are held at once. */
    Circuit leadingTo(int signal) {
        List<Gate> kept = new ArrayList<>();
        int result = copy(signal, kept, new HashMap<>());
        if (result < INPUTS) {
            kept.add(new Gate(Operation.OR, result, result));
        }
        return new Circuit(kept);
    }

    private int copy(int signal, List<Gate> kept, Map<Integer, Integer> renumbered) {
        Integer known = signal < INPUTS ? Integer.valueOf(signal) : renumbered.get(signal);
        if (known == null) {
            Gate gate = gate(signal);
            kept.add(new Gate(gate.operation, copy(gate.first, kept, renumbered), copy(gate.second, kept, renumbered)));
            known = INPUTS + kept.size() - 1;
            renumbered.put(signal, known);
        }
        return known;
    }
}

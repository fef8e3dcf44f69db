package dev.lifekit.kernel;

import java.util.List;

/**
 * Any transition as a list of multiplexers over numbered signals. The first {@link #INPUTS} signals are given: two
 * constants, the four binary digits of the neighbour count, and the nine cells. Gate i makes signal INPUTS + i.
 */
record Circuit(List<Gate> gates, int output) {
    static final int ZERO = 0;
    static final int ONE = 1;

    /** The lowest of the count's four digits. */
    static final int COUNT = 2;

    /** The first of the nine cells, which follow in the order of a block's bits: south-east first. */
    static final int CELLS = 6;

    static final int CENTRE = CELLS + 4;
    static final int INPUTS = CELLS + 9;

    /** Gives {@code whenSet} where {@code selector} is set, and {@code whenClear} elsewhere. */
    record Gate(int selector, int whenSet, int whenClear) {}

    boolean reads(int signal) {
        for (Gate gate : gates) {
            if (gate.selector == signal || gate.whenSet == signal || gate.whenClear == signal) {
                return true;
            }
        }
        return output == signal;
    }
}

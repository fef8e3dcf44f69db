package dev.lifekit.internal.engine.kernel;

import java.util.Optional;
import java.util.function.Supplier;

/**
 * Starts with a table, which is ready at once. A small circuit is quicker, but must be designed and compiled. So it is asked for only
 * when the run has gone on long enough to pay for that.
 */
final class TableThenCircuit implements Kernel {
    /** The table takes about a second for these. */
    static final long ROWS_TO_PAY = 60_000_000;

    private final Supplier<Optional<Kernel>> smallCircuit;
    private Kernel kernel;
    private long rowsLeft;

    TableThenCircuit(Kernel table, long rowsOnTable, Supplier<Optional<Kernel>> smallCircuit) {
        this.smallCircuit = smallCircuit;
        kernel = table;
        rowsLeft = rowsOnTable;
    }

    @Override
    public void step(long[] rows, int from, int to) {
        rowsLeft -= to - from;
        if (rowsLeft < 0) {
            rowsLeft = Long.MAX_VALUE;
            kernel = smallCircuit.get().orElse(kernel);
        }
        kernel.step(rows, from, to);
    }
}

package dev.lifekit.internal.engine.kernel;

import dev.lifekit.internal.rule.Transition;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Gives each strip to the table or to the circuit, whichever would cost less. A circuit does the same work for every row, and so wins
 * where much happens. But it must be designed, and is slow until the JIT has compiled it. So it is used only once the table has lost as
 * much as that costs. While it is, the table still gets a strip now and then, to show whether things have calmed down.
 */
final class TableOrCircuit implements Kernel {
    // These are costs, in the unit of Work.
    private static final int TABLE_ROW = 2;
    private static final int LOOK_UP = 3;
    private static final long DESIGN = 100_000_000;

    /** A large circuit is not vectorised, so its cost for a row grows with the square of its gates. So does the JIT's. */
    private static final int SQUARED_GATES_PER_UNIT = 1000;

    private static final long WARM_UP = 15_000;

    /** A circuit has about so many gates for counting, and so many more for each count that does not settle a cell's fate. */
    private static final int GATES_TO_COUNT = 30;

    private static final int GATES_PER_EXCEPTION = 14;

    private static final int STRIPS_PER_SAMPLE = 64;

    private final TableKernel table;
    private final int beat;
    private final Supplier<CircuitCompiler.Compiled> design;
    private @Nullable Kernel circuit;
    private int gates;

    /** What the next move towards the circuit costs. */
    private long price = DESIGN;

    private Kernel chosen;
    private int strips;

    /** How much less the circuit would have cost than the table, of late. */
    private long lead;

    TableOrCircuit(Transition rule, byte[] table, Supplier<CircuitCompiler.Compiled> design) {
        beat = rule.strobes() ? 2 : 1;
        gates = GATES_TO_COUNT + GATES_PER_EXCEPTION * rule.countsWithExceptions();
        this.table = new TableKernel(table, rule.strobes());
        this.design = design;
        chosen = this.table;
    }

    @Override
    public void focus(long[] wanted, int age) {
        if (age < beat) {
            if (circuit == null && circuitPays()) {
                CircuitCompiler.Compiled compiled = design.get();
                circuit = new CircuitKernel(compiled);
                gates = compiled.gates();
                price = WARM_UP * gates * gates;
            }
            chosen = circuit != null && circuitPays() && ++strips % STRIPS_PER_SAMPLE != 0 ? circuit : table;
        }
        table.focus(wanted, age);
    }

    static int rowCost(int gates) {
        return gates * gates / SQUARED_GATES_PER_UNIT;
    }

    private boolean circuitPays() {
        return lead > price;
    }

    boolean usesCircuit() {
        return !chosen.equals(table);
    }

    @Override
    public void step(long[] rows, int from, int to) {
        long before = table.lookUps();
        chosen.step(rows, from, to);
        if (!usesCircuit()) {
            long saving = LOOK_UP * (table.lookUps() - before) + (long) (to - from) * (TABLE_ROW - rowCost(gates));
            lead = Math.max(0, Math.min(2 * price, lead + (circuitPays() ? STRIPS_PER_SAMPLE : 1) * saving));
        }
    }
}

package dev.lifekit.internal.rule;

import dev.lifekit.internal.tree.Symmetry;
import java.util.BitSet;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * What becomes of a cell, for each of the 512 states of its 3 x 3 block. Every notation is parsed into this one table,
 * and everything else works from it. A block's number is the sum of these bits for its live cells, as in MAP rules:
 *
 * <pre>
 * 256 128  64
 *  32  16   8
 *   4   2   1
 * </pre>
 *
 * <p>Under a rule with B0, empty space comes alive, and the live cells could not be listed. So a pattern lists the
 * cells that differ from the background. With S8 the background is taken to be always alive. Without it the rule
 * <em>strobes</em>: the background is dead at even generations and alive at odd ones.
 */
public final class Transition implements Automaton {
    public static final int BLOCKS = 512;
    public static final int CENTRE = 16;
    public static final int NEIGHBOURS = BLOCKS - 1 - CENTRE;
    public static final Transition LIFE = totalistic(1 << 3, (1 << 2) | (1 << 3), NEIGHBOURS);

    private final BitSet table;
    private @Nullable String name;

    private Transition(BitSet table) {
        this.table = table;
    }

    public static Transition of(IntPredicate lives) {
        BitSet table = new BitSet(BLOCKS);
        for (int block = 0; block < BLOCKS; block++) {
            table.set(block, lives.test(block));
        }
        return new Transition(table);
    }

    /** Bit n of {@code births} and {@code survivals} is for n live cells among the {@code counted} ones. */
    public static Transition totalistic(int births, int survivals, int counted) {
        BitSet table = new BitSet(BLOCKS);
        for (int block = 0; block < BLOCKS; block++) {
            int counts = (block & CENTRE) == 0 ? births : survivals;
            table.set(block, ((counts >> Integer.bitCount(block & counted)) & 1) != 0);
        }
        return new Transition(table);
    }

    /** The bit of the cell at offset ({@code dx}, {@code dy}) in a block's number. */
    public static int bit(int dx, int dy) {
        return 1 << (4 - dx - 3 * dy);
    }

    public boolean lives(int block) {
        return table.get(block);
    }

    /** Whether a cell's fate follows from its own state and the number of its eight neighbours that are alive. */
    public boolean onlyCounts() {
        int[] counts = new int[2];
        for (int block = 0; block < BLOCKS; block++) {
            counts[(block & CENTRE) == 0 ? 0 : 1] |= lives(block) ? 1 << Integer.bitCount(block & NEIGHBOURS) : 0;
        }
        return equals(totalistic(counts[0], counts[1], NEIGHBOURS));
    }

    /** For how many counts of neighbours, of a dead cell or of a live one, it also matters where they are. */
    public int countsWithExceptions() {
        int counted = neighbours();
        int[] counts = new int[2];
        for (int block = 0; block < BLOCKS; block++) {
            counts[lives(block) ? 1 : 0] |= 1 << (Integer.bitCount(block & counted) + (block & CENTRE));
        }
        return Integer.bitCount(counts[0] & counts[1]);
    }

    /** The bits of the neighbours that the rule counts: all eight, unless it is hexagonal or von Neumann. */
    private int neighbours() {
        String spelling = toString();
        return spelling.startsWith("B") ? Neighbourhood.ofSuffix(spelling).cells : NEIGHBOURS;
    }

    @Override
    public int states() {
        return 2;
    }

    @Override
    public int weightAt(int dx, int dy) {
        return (neighbours() & bit(dx, dy)) == 0 ? 0 : 1;
    }

    @Override
    public boolean isSymmetricUnder(Symmetry symmetry) {
        return new RuleSymmetries(this).includes(symmetry);
    }

    @Override
    public Object meaning() {
        return this;
    }

    /** Whether the whole empty plane is alive at odd generations and dead at even ones. */
    @Override
    public boolean strobes() {
        return lives(0) && !lives(BLOCKS - 1);
    }

    /**
     * The transition of the listed cells, which are those that differ from the background, from a generation of this
     * parity to the next. It never gives birth in empty space. Only under B0 is it another than this one.
     */
    public Transition ofListedCells(boolean oddGeneration) {
        if (!lives(0)) {
            return this;
        }
        boolean invertedBefore = !strobes() || oddGeneration;
        boolean invertedAfter = !strobes() || !oddGeneration;
        return of(block -> lives(invertedBefore ? BLOCKS - 1 - block : block) != invertedAfter);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Transition transition && table.equals(transition.table);
    }

    @Override
    public int hashCode() {
        return table.hashCode();
    }

    @Override
    public String toString() {
        String known = name;
        if (known == null) {
            known = RulePrinter.print(this);
            name = known;
        }
        return known;
    }
}

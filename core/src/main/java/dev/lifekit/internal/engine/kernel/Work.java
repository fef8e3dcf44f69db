package dev.lifekit.internal.engine.kernel;

import dev.lifekit.internal.rule.Automaton;
import dev.lifekit.internal.rule.MarkedRule;
import dev.lifekit.internal.rule.Transition;
import dev.lifekit.internal.tree.Planes;

/**
 * What the engines' operations cost under one rule, compared with each other. The unit is one row of 64 cells for one generation of
 * Conway's rule. Work is counted and never timed, so it is the same on any machine and under any load.
 *
 * @param row stepping a row of a tile once
 * @param leaves stepping four leaves of HashLife
 */
public record Work(int row, int leaves) {
    /** Finding, waking and committing a tile, in each pass. */
    public static final int TILE = 100;

    /** Stepping a patch once, and waking those that depend on it. */
    public static final int PATCH = 16;

    /** The look-ups for one result of HashLife, which miss the cache. */
    public static final int RESULT = 400;

    /** Working out what a {@link SquareTable} of HashLife lacks. */
    public static final int MISS = 20;

    /** Collecting HashLife's garbage, for each byte of its store. */
    public static final int COLLECTED_BYTE = 2;

    /** Four leaves of bits take so many rows. Those of bytes take so much work for each unit of the rule's range. */
    private static final int ROWS_OF_LEAVES = 100;

    private static final int BYTE_LEAVES = 500;

    /** A row of a kernel for any rule that counts, of one for any rule at all, and of cells that take a byte each. */
    private static final int COUNTING_ROW = 2;

    private static final int TABLE_ROW = 6;
    private static final int BYTE_ROW = 128;

    /** What the marks of a History rule add to a row. Other states add 1 for each further plane. */
    private static final int HISTORY_ROW = 6;

    public static Work under(Automaton rule) {
        if (!Kernels.canStep(rule)) {
            return new Work(BYTE_ROW, BYTE_LEAVES * rule.range());
        }
        Transition base = Kernels.transitionOf(rule);
        int row = base.equals(Transition.LIFE) ? 1 : base.onlyCounts() ? COUNTING_ROW : TABLE_ROW;
        int ofStates = rule instanceof MarkedRule ? HISTORY_ROW : Planes.neededFor(rule.states()) - 1;
        return new Work(row + ofStates, rule instanceof Transition ? ROWS_OF_LEAVES * row : BYTE_LEAVES);
    }
}

package dev.lifekit.internal.rule;

import dev.lifekit.internal.tree.Symmetry;
import java.util.Optional;

/**
 * A two-state rule among fixed cells, which stand in for the rest of a pattern. States 0 and 1 evolve. The others stay or blink,
 * and each kind counts as a neighbour or not, and may force a birth or a death beside it.
 */
record Investigator(Overlaid base) implements BlockRule {
    private static final int STATES = 21;

    private static final int ALWAYS_COUNTED = Overlaid.setOf(1, 2, 4, 6, 8, 10, 12, 15, 16);
    private static final int COUNTED_FOR_BIRTH = ALWAYS_COUNTED | Overlaid.setOf(17, 19);
    private static final int COUNTED_FOR_SURVIVAL = ALWAYS_COUNTED | Overlaid.setOf(18, 20);

    private static final int KILLING = Overlaid.setOf(2, 3, 6, 7, 14, 16);
    private static final int BEARING = Overlaid.setOf(8, 9, 12, 13, 14);

    /** These prevent a birth unless a cell in state 1 is near too. */
    private static final int BARREN = Overlaid.setOf(15, 16);

    static Optional<Automaton> parse(String text) {
        return Overlaid.before("Investigator", text).map(Investigator::new);
    }

    @Override
    public int states() {
        return STATES;
    }

    @Override
    public int next(int[] block) {
        int state = block[CENTRE];
        int around = base.statesAround(block);
        return switch (state) {
            case 0 -> {
                boolean isPrevented = (around & BARREN) != 0 && (around & Overlaid.setOf(1)) == 0;
                yield (around & BEARING) != 0 || (!isPrevented && lives(block, COUNTED_FOR_BIRTH)) ? 1 : 0;
            }
            case 1 -> (around & KILLING) == 0 && lives(block, COUNTED_FOR_SURVIVAL) ? 1 : 0;
            case 6, 10, 12, 19 -> state + 1;
            case 7, 11, 13, 20 -> state - 1;
            default -> state;
        };
    }

    private boolean lives(int[] block, int counted) {
        return base.listed().lives(BlockRule.number(block, state -> ((counted >> state) & 1) != 0));
    }

    @Override
    public int weightAt(int dx, int dy) {
        return base.weightAt(dx, dy);
    }

    @Override
    public int weightOf(int state) {
        return (ALWAYS_COUNTED >> state) & 1;
    }

    @Override
    public Optional<Obstacle> obstacle() {
        return base.obstacle();
    }

    @Override
    public boolean isSymmetricUnder(Symmetry symmetry) {
        return BlockRule.super.isSymmetricUnder(symmetry) && base.written().isSymmetricUnder(symmetry);
    }

    @Override
    public String toString() {
        return base + "Investigator";
    }
}

package dev.lifekit.internal.engine.kernel;

import dev.lifekit.internal.rule.LargerThanLife;
import dev.lifekit.internal.tree.Planes;
import java.util.BitSet;

/** A {@link LargerThanLife} rule at one parity of the generation, as two tables. With them, no branch depends on a cell. */
final class Fates {
    private static final int KINDS = 4;

    /** For each count, bit 0 says whether a dead cell is then born, and bit 1 whether a live one survives. The last is for any other count. */
    private final byte[] byCount;

    /** By state, and then by those two bits. */
    private final byte[] nextStates = new byte[KINDS * Planes.MAX_STATES];

    /** The counts that survive are raised by {@code own}, for a kernel that counts a live cell among its own neighbours. */
    Fates(LargerThanLife rule, boolean oddGeneration, int own) {
        BitSet births = rule.countsForLife(false, oddGeneration);
        BitSet survivals = rule.countsForLife(true, oddGeneration);
        byCount = new byte[Math.max(births.length(), survivals.length() + own) + 1];
        for (int count = 0; count < byCount.length; count++) {
            byCount[count] =
                    (byte) ((births.get(count) ? 1 : 0) | (count >= own && survivals.get(count - own) ? 2 : 0));
        }
        for (int state = 0; state < rule.states(); state++) {
            for (int kind = 0; kind < KINDS; kind++) {
                boolean lives = state <= 1 && ((kind >> state) & 1) != 0;
                nextStates[KINDS * state + kind] = (byte) (lives ? 1 : state == 0 ? 0 : (state + 1) % rule.states());
            }
        }
    }

    byte next(int state, int count) {
        // A count below 0 loses its sign, and so comes out too high.
        return nextStates[KINDS * state + byCount[Math.min(count & Integer.MAX_VALUE, byCount.length - 1)]];
    }
}

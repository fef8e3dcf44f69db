package dev.lifekit.internal.engine.kernel;

import dev.lifekit.internal.rule.Transition;
import java.util.Arrays;
import java.util.function.IntPredicate;

/**
 * A signal's value for each of the 512 states of a 3 x 3 block, one bit for each. It also serves as a set of blocks.
 */
final class TruthTable {
    private static final int WORDS = Transition.BLOCKS / Long.SIZE;
    static final TruthTable NONE = of(block -> false);
    static final TruthTable ALL = of(block -> true);

    private final long[] words = new long[WORDS];

    static TruthTable of(IntPredicate test) {
        TruthTable truth = new TruthTable();
        for (int block = 0; block < Transition.BLOCKS; block++) {
            truth.words[block / Long.SIZE] |= test.test(block) ? 1L << block : 0;
        }
        return truth;
    }

    private boolean at(int block) {
        return ((words[block / Long.SIZE] >>> block) & 1) != 0;
    }

    boolean isEmpty() {
        return Arrays.equals(words, NONE.words);
    }

    boolean agreesWith(TruthTable other, TruthTable where) {
        for (int i = 0; i < WORDS; i++) {
            if (((words[i] ^ other.words[i]) & where.words[i]) != 0) {
                return false;
            }
        }
        return true;
    }

    /**
     * The table of a gate's output. Only a signal that depends on the middle column alone can be taken from a side,
     * since any other would then look outside the block.
     */
    TruthTable apply(Circuit.Operation operation, TruthTable second) {
        if (operation == Circuit.Operation.FROM_WEST || operation == Circuit.Operation.FROM_EAST) {
            return of(block ->
                    at(operation == Circuit.Operation.FROM_WEST ? block >> 1 : (block << 1) % Transition.BLOCKS));
        }
        TruthTable result = new TruthTable();
        for (int i = 0; i < WORDS; i++) {
            result.words[i] = switch (operation) {
                case AND -> words[i] & second.words[i];
                case OR -> words[i] | second.words[i];
                case XOR -> words[i] ^ second.words[i];
                case AND_NOT -> words[i] & ~second.words[i];
                default -> ~words[i];
            };
        }
        return result;
    }
}

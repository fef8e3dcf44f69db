package dev.lifekit.internal.engine.kernel;

import dev.lifekit.internal.rule.Transition;
import java.util.Arrays;
import java.util.function.IntPredicate;

/** A signal's value for each of the 512 blocks, a bit to a block. */
final class Truth {
    private static final int WORDS = Transition.BLOCKS / Long.SIZE;
    static final Truth NONE = of(block -> false);
    static final Truth ALL = of(block -> true);

    private final long[] words = new long[WORDS];

    static Truth of(IntPredicate test) {
        Truth truth = new Truth();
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

    boolean agreesWith(Truth other, Truth where) {
        for (int i = 0; i < WORDS; i++) {
            if (((words[i] ^ other.words[i]) & where.words[i]) != 0) {
                return false;
            }
        }
        return true;
    }

    /** Only a signal that depends on the middle column alone can be taken from a side. */
    Truth apply(Circuit.Operation operation, Truth second) {
        if (operation == Circuit.Operation.FROM_WEST || operation == Circuit.Operation.FROM_EAST) {
            return of(block ->
                    at(operation == Circuit.Operation.FROM_WEST ? block >> 1 : (block << 1) % Transition.BLOCKS));
        }
        Truth result = new Truth();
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

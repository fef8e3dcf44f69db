package dev.lifekit.internal.rule;

import java.util.function.IntPredicate;

/** A multi-state rule under which a cell's next state follows from its 3 x 3 block. Engines remember its answers, so it need not be fast. */
public interface BlockRule extends Automaton {
    int CELLS = 9;
    int CENTRE = 4;

    /** The next state of the centre of a block, whose states are given in reading order. */
    int next(int[] block);

    /** The number that a {@link Transition} has for a block, if the states that pass a test are alive. */
    static int number(int[] block, IntPredicate isAlive) {
        int number = 0;
        for (int state : block) {
            number = 2 * number + (isAlive.test(state) ? 1 : 0);
        }
        return number;
    }
}

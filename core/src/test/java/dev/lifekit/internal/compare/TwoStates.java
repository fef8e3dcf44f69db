package dev.lifekit.internal.compare;

import dev.lifekit.Cells;
import dev.lifekit.Match;
import dev.lifekit.States;

/** Compares cells in two states. */
final class TwoStates {
    private TwoStates() {}

    static boolean matches(Cells expected, Cells actual, Match match) {
        return Difference.matches(States.of(expected), States.of(actual), match);
    }

    static Difference between(Cells expected, Cells actual, Match match) {
        return Difference.between(States.of(expected), States.of(actual), match);
    }
}

package dev.lifekit.internal.rule;

import dev.lifekit.internal.limits.Refusal;
import java.util.OptionalInt;

/**
 * Stephen Wolfram's rules for one row of cells, such as {@code W30}, run on the plane. A live cell stays, and a dead one is born from
 * the three above it, so each generation adds the next row of the picture.
 */
final class Wolfram {
    private static final int HIGHEST = 254;

    private Wolfram() {}

    /** The number that a name such as {@code W30} gives. */
    static OptionalInt numberIn(String name) {
        return name.matches("[Ww]\\d{1,3}") ? OptionalInt.of(Integer.parseInt(name.substring(1))) : OptionalInt.empty();
    }

    static Transition of(int number) {
        if (number > HIGHEST || number % 2 != 0) {
            throw new Refusal("expected an even number up to " + HIGHEST + " after W, found " + number);
        }
        return Transition.of(block ->
                (block & Transition.CENTRE) != 0 || ((number >> (block / Transition.bit(1, -1))) & 1) != 0);
    }
}

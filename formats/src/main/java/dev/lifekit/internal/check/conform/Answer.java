package dev.lifekit.internal.check.conform;

import java.util.List;

/** What a program made of a trial. */
public sealed interface Answer {
    /** Cells. If they are not placed, the output had no position, and only their shape can be judged. */
    record Given(World world, boolean isPlaced) implements Answer {
        boolean is(World other) {
            return isPlaced ? world.equals(other) : world.atOrigin().equals(other.atOrigin());
        }
    }

    /** A crash, a hang or unreadable output, with the end of what the program said. */
    record Failed(String reason, List<String> lastWords, boolean hung) implements Answer {}
}

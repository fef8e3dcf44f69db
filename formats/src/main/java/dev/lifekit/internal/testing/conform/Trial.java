package dev.lifekit.internal.testing.conform;

import dev.lifekit.Bounds;
import dev.lifekit.internal.testing.Sample;

/**
 * One run of the program.
 *
 * @param name fit for a file
 * @param group what it tests on the plane. A board tests several groups at once, which {@link Marking} tells apart
 */
public record Trial(String name, Sample input, long generations, Group group) {
    /** A board with more rows or columns than this counts as large. */
    private static final int SMALL_SIDE = 20;

    Trial with(Sample smaller) {
        return new Trial(name, smaller, generations, group);
    }

    int longerSide() {
        Bounds box = input.bounds();
        return box.width().max(box.height()).intValue();
    }

    boolean isLarge() {
        return longerSide() > SMALL_SIDE;
    }

    boolean isOblong() {
        return input.width() != input.height();
    }

    /** For ordering: smaller boards, fewer cells and fewer generations are quicker to run and easier to read. */
    double size() {
        Bounds bounds = input.bounds();
        return (bounds.width().doubleValue() * bounds.height().doubleValue()
                        + input.alive().size())
                * (double) generations;
    }
}

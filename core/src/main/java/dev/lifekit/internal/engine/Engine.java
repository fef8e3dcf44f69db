package dev.lifekit.internal.engine;

import dev.lifekit.internal.tree.Planes;
import java.util.OptionalLong;
import java.util.function.BooleanSupplier;

/**
 * Steps a pattern in slices. Between slices the caller looks after time limits, interruption and progress, and
 * may move the pattern to another engine. Coordinates are unlimited.
 */
public interface Engine {
    /**
     * Replaces the pattern. Rules with B0 need the {@code parity} of its generation, 0 or 1.
     *
     * @throws OutOfRoom if it does not fit
     */
    void load(Planes cells, int parity);

    /**
     * Advances by up to {@code generations}, stopping soon after the slice is over. Any of the engine's threads may ask whether it is.
     *
     * @return how many were done; if none, the work so far is kept for the next call
     * @throws OutOfRoom if it cannot go on; the pattern is then as it was before the call
     */
    long advance(long generations, BooleanSupplier isOver);

    /** All that the engine has done, in the unit of {@code Work}. */
    long work();

    /**
     * About how many squares of 32 x 32 cells will be different some generations on. They are what the tile engines would have to step.
     * It is 0 if the engine cannot look ahead.
     */
    default double restlessSquares(int generations) {
        return 0;
    }

    /**
     * About how many different squares of 32 x 32 cells the engine has stepped. They are what HashLife would have had to step.
     * It is empty if the engine does not know.
     */
    default OptionalLong squaresMet() {
        return OptionalLong.empty();
    }

    Planes cells();

    /** The bytes that the engine holds. */
    long memory();
}

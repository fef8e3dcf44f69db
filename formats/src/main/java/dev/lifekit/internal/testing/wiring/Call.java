package dev.lifekit.internal.testing.wiring;

import dev.lifekit.internal.testing.Limits;
import dev.lifekit.internal.testing.Sample;
import java.util.Optional;
import java.util.function.BiFunction;

/**
 * One way to call the method under test.
 *
 * @param givesWhatItTakes whether the result is a board of the very type that was made for the call
 * @param start makes what one case needs, such as the object whose method it is
 */
record Call(
        String note,
        Optional<Limits> sizes,
        boolean isGuess,
        boolean givesWhatItTakes,
        BiFunction<Sample, Maker, Wiring.Body> start) {}

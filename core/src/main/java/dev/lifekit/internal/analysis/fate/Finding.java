package dev.lifekit.internal.analysis.fate;

import dev.lifekit.internal.analysis.Recurrence;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** What a pattern has been shown to become. Generations count from the pattern's own. */
public sealed interface Finding {
    /** So many objects of one kind, which has no apgcode if it is too large for one. */
    record Tally(Optional<String> apgcode, long period, boolean moves, long count) {}

    /**
     * From some generation it is only periodic objects that never meet, or it is empty.
     *
     * @param whole how the whole recurs from then, if it does and the period fits a long
     * @param recurs whether the whole recurs at all
     * @param objects there are none if they could not be told apart
     */
    record Settled(
            long lifespan, BigInteger population, boolean recurs, Optional<Recurrence> whole, List<Tally> objects)
            implements Finding {}

    /** A part recurs, and emits some objects in each period. */
    record Emitting(long period, long dx, long dy, List<Tally> objects) implements Finding {}

    /** Nothing was shown within so many generations. Its objects may be known to meet at a later one. */
    record Unknown(long searched, boolean ranAway, OptionalLong meeting) implements Finding {}
}

package dev.lifekit;

import dev.lifekit.internal.analysis.ObjectNames;
import dev.lifekit.internal.analysis.fate.Finding;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How many objects of one kind a pattern leaves or emits. Objects that do not affect each other count apart, so a traffic light
 * is four blinkers.
 *
 * @since 1.1
 */
public final class ObjectCount {
    /** A longer code is left out of a sentence. */
    private static final int LONGEST_CODE = 60;

    private final Finding.Tally tally;

    ObjectCount(Finding.Tally tally) {
        this.tally = tally;
    }

    /** {@return the apgcode, unless the object is too large for one or lies on triangles} */
    public Optional<String> apgcode() {
        return tally.apgcode();
    }

    /** {@return the name, such as <code>beehive</code>, if the object is a common one} */
    public Optional<String> name() {
        return apgcode().flatMap(ObjectNames::of);
    }

    /** {@return how many there are} */
    public long count() {
        return tally.count();
    }

    @Override
    @SuppressWarnings("exports")
    public boolean equals(@Nullable Object other) {
        return other instanceof ObjectCount objects && tally.equals(objects.tally);
    }

    @Override
    public int hashCode() {
        return tally.hashCode();
    }

    /** {@return a phrase for people to read, such as <code>8 blocks</code>, whose wording may change} */
    @Override
    public String toString() {
        String kind = (tally.moves() ? "spaceship" : tally.period() > 1 ? "oscillator" : "still life")
                + (count() == 1 ? "" : "s");
        return count() + " "
                + name().map(name -> count() == 1 ? name : ObjectNames.plural(name))
                        .or(() -> apgcode().filter(code -> code.length() <= LONGEST_CODE))
                        .orElse(kind + (tally.period() > 1 ? " of period " + tally.period() : ""));
    }
}

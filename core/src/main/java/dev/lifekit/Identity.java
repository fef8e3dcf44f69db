package dev.lifekit;

import dev.lifekit.internal.analysis.Recurrence;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a pattern is. Generations count from the pattern's own. */
public final class Identity {
    /** The kinds of pattern. */
    public enum Kind {
        /** It never changes. */
        STILL,
        /** It comes back in the same place. */
        OSCILLATOR,
        /** It comes back in another place. */
        SPACESHIP,
        /** It becomes empty, or is. */
        DIES,
        /** It turns into a still life, an oscillator or a spaceship. */
        SETTLES,
        /** It did none of these within the bound. */
        UNDECIDED
    }

    private final Kind kind;
    private final Recurrence recurrence;
    private final String apgcode;

    private Identity(Kind kind, Recurrence recurrence, String apgcode) {
        this.kind = kind;
        this.recurrence = recurrence;
        this.apgcode = apgcode;
    }

    static Identity undecided(long searched) {
        return new Identity(Kind.UNDECIDED, new Recurrence(searched, 0, 0, 0, false), "");
    }

    static Identity of(Recurrence found, String apgcode) {
        if (found.empty()) {
            return new Identity(Kind.DIES, new Recurrence(found.start(), 0, 0, 0, true), "");
        }
        if (found.start() > 0) {
            return new Identity(Kind.SETTLES, found, "");
        }
        if (found.dx() != 0 || found.dy() != 0) {
            return new Identity(Kind.SPACESHIP, found, apgcode);
        }
        return new Identity(found.period() == 1 ? Kind.STILL : Kind.OSCILLATOR, found, apgcode);
    }

    /** {@return the kind of pattern} */
    public Kind kind() {
        return kind;
    }

    /** {@return the generation at which it is first periodic or empty; if undecided, how far the search went} */
    public long generation() {
        return recurrence.start();
    }

    /** {@return the least period, or 0 if it dies or is undecided} */
    public long period() {
        return recurrence.period();
    }

    /** {@return how far it moves to the right in a period} */
    public long dx() {
        return recurrence.dx();
    }

    /** {@return how far it moves down in a period} */
    public long dy() {
        return recurrence.dy();
    }

    /** {@return the speed, such as <code>c/4 diagonal</code> or <code>(2,1)c/6 oblique</code>, if it moves} */
    public Optional<String> speed() {
        return Phrases.speedOf(recurrence);
    }

    /**
     * {@return the apgcode of a still life, oscillator or spaceship on the plane} There is none if population times
     * period is above 2,000,000, if it is over 10,000 cells across in any phase or orientation, if the rule's background blinks, or if its live cells do not follow a two-state rule of range 1.
     */
    public Optional<String> apgcode() {
        return apgcode.isEmpty() ? Optional.empty() : Optional.of(apgcode);
    }

    @Override
    @SuppressWarnings("exports")
    public boolean equals(@Nullable Object other) {
        return other instanceof Identity identity
                && recurrence.equals(identity.recurrence)
                && apgcode.equals(identity.apgcode);
    }

    @Override
    public int hashCode() {
        return recurrence.hashCode();
    }

    /** {@return a phrase for people to read, whose wording may change} */
    @Override
    public String toString() {
        return switch (kind) {
            case STILL, OSCILLATOR, SPACESHIP -> Phrases.kindOf(recurrence);
            case DIES -> Phrases.dies(generation());
            case SETTLES -> Phrases.stabilises(recurrence);
            case UNDECIDED -> Phrases.unknown(generation());
        };
    }
}

package dev.lifekit;

import dev.lifekit.internal.analysis.Recurrence;
import java.math.BigInteger;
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
        long far = Math.max(Math.abs(dx()), Math.abs(dy()));
        long near = Math.min(Math.abs(dx()), Math.abs(dy()));
        if (far == 0) {
            return Optional.empty();
        }
        if (near != 0 && near != far) {
            return Optional.of("(" + far + "," + near + ")c/" + period() + " oblique");
        }
        long common = BigInteger.valueOf(far).gcd(BigInteger.valueOf(period())).longValue();
        return Optional.of((far == common ? "" : far / common) + "c"
                + (period() == common ? "" : "/" + period() / common) + (near == 0 ? " orthogonal" : " diagonal"));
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
        String motion = speed().map(speed -> ", moves " + dx() + "," + dy() + " (" + speed + ")")
                .orElse("");
        return switch (kind) {
            case STILL -> "still life";
            case OSCILLATOR -> "oscillator, period " + period();
            case SPACESHIP -> "spaceship, period " + period() + motion;
            case DIES -> "dies at " + generation();
            case SETTLES -> "settles into period " + period() + " from generation " + generation() + motion;
            case UNDECIDED -> "undecided within " + generation() + " generations";
        };
    }
}

package dev.lifekit;

import dev.lifekit.internal.analysis.Recurrence;
import java.math.BigInteger;
import java.util.Optional;

/** The one set of words for what a pattern is, which identifying and analysing share. */
final class Phrases {
    private Phrases() {}

    /** Such as "oscillator of period 2", for a pattern that recurs from the start. */
    static String kindOf(Recurrence motion) {
        boolean moves = motion.dx() != 0 || motion.dy() != 0;
        return !moves && motion.period() == 1 ? "still life" : (moves ? "spaceship" : "oscillator") + periodOf(motion);
    }

    static String periodOf(Recurrence motion) {
        return " of period " + motion.period() + moving(" that", motion);
    }

    private static String moving(String link, Recurrence motion) {
        return speedOf(motion)
                .map(speed -> link + " moves " + motion.dx() + "," + motion.dy() + " (" + speed + ")")
                .orElse("");
    }

    static String stabilises(Recurrence end) {
        return "stabilises at generation " + end.start() + (end.period() == 0 ? "" : " with period " + end.period())
                + moving(" and", end);
    }

    static String dies(long generation) {
        return "dies at generation " + generation;
    }

    static String unknown(long searched) {
        return "unknown after " + searched + (searched == 1 ? " generation" : " generations");
    }

    static Optional<String> speedOf(Recurrence motion) {
        long far = Math.max(Math.abs(motion.dx()), Math.abs(motion.dy()));
        long near = Math.min(Math.abs(motion.dx()), Math.abs(motion.dy()));
        long period = motion.period();
        if (far == 0) {
            return Optional.empty();
        }
        if (near != 0 && near != far) {
            return Optional.of("(" + far + "," + near + ")c/" + period + " oblique");
        }
        long common = BigInteger.valueOf(far).gcd(BigInteger.valueOf(period)).longValue();
        return Optional.of((far == common ? "" : far / common) + "c" + (period == common ? "" : "/" + period / common)
                + (near == 0 ? " orthogonal" : " diagonal"));
    }
}

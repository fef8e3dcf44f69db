package dev.lifekit.internal.limits;

import java.math.BigDecimal;
import java.time.Duration;

/** A {@link Deadline} has passed. Whoever enforced it catches this, so users of the library never see it. */
public final class OutOfTime extends RuntimeException {
    private static final long serialVersionUID = 1;

    OutOfTime(Duration limit) {
        super("the time limit of " + seconds(limit) + " was reached", null, false, false);
    }

    /** A time as messages give it, such as "0.3 s". */
    public static String seconds(Duration time) {
        return BigDecimal.valueOf(time.toMillis(), 3).stripTrailingZeros().toPlainString() + " s";
    }
}

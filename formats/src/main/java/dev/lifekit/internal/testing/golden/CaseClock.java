package dev.lifekit.internal.testing.golden;

import dev.lifekit.internal.batch.Settings;
import dev.lifekit.internal.limits.Deadline;
import java.time.Duration;

/** The time of one case. Its checks come first, and what they leave is for explaining those that failed. */
final class CaseClock {
    /** Explanations get this much even if the checks have used up the limit, which is enough for any small case. */
    private static final Duration GRACE = Duration.ofMillis(500);

    /** One explanation may take this long, and twice what the checks took besides. */
    private static final Duration FOR_ONE_EXPLANATION = Duration.ofSeconds(3);

    private final long started = System.nanoTime();
    private Deadline deadline;
    private Duration forOneExplanation = FOR_ONE_EXPLANATION;
    private long lap = started;

    CaseClock(Settings settings) {
        deadline = settings.deadline();
    }

    Deadline deadline() {
        return deadline;
    }

    void endChecks() {
        deadline = deadline.leavingAtLeast(GRACE);
        forOneExplanation = FOR_ONE_EXPLANATION.plusNanos(2 * (System.nanoTime() - started));
    }

    /** The deadline of an explanation that starts now. */
    Deadline forExplaining() {
        return deadline.orEarlier(Deadline.after(forOneExplanation));
    }

    /** The time since the last lap. */
    Duration lap() {
        long previous = lap;
        lap = System.nanoTime();
        return Duration.ofNanos(lap - previous);
    }
}

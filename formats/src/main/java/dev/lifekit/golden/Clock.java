package dev.lifekit.golden;

import dev.lifekit.Stepper;
import dev.lifekit.job.Settings;
import java.time.Duration;

/** The time limit of one case, shared by all that is done for it. */
final class Clock {
    private static final Duration FOR_EXPLAINING = Duration.ofSeconds(3);

    private final Settings settings;
    private final long started = System.nanoTime();
    private long lap = started;

    Clock(Settings settings) {
        this.settings = settings;
    }

    /** A stepper with the time that is left. */
    Stepper stepper() {
        if (settings.timeout().isZero()) {
            return settings.stepper();
        }
        long left = settings.timeout().toMillis() - (System.nanoTime() - started) / 1_000_000;
        // Rounded up to a tenth of a second, so that a message about the limit names the one that the user set.
        return settings.stepper()
                .withTimeout(Duration.ofMillis(
                        Math.max(1, Math.min(settings.timeout().toMillis(), (left + 99) / 100 * 100))));
    }

    /** A stepper for finding a failure's cause, which may take a moment, or twice what the check took. */
    Stepper stepperForExplaining() {
        return settings.stepper().withTimeout(FOR_EXPLAINING.plusNanos(2 * (System.nanoTime() - started)));
    }

    /** The time since the last lap. */
    Duration lap() {
        long previous = lap;
        lap = System.nanoTime();
        return Duration.ofNanos(lap - previous);
    }
}

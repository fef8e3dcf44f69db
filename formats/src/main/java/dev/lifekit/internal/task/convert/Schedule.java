package dev.lifekit.internal.task.convert;

import dev.lifekit.Evolution;
import dev.lifekit.LifePattern;
import dev.lifekit.LimitException;
import dev.lifekit.Stepper;
import dev.lifekit.internal.io.AnimatedFormat;
import dev.lifekit.internal.io.WritableFormat;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * How far to evolve, and at which generations to stop and write.
 *
 * @param generations negative for a conversion, which does not step at all
 * @param every 0 to write only the last generation
 */
public record Schedule(long generations, long every) {
    static final Schedule NONE = new Schedule(-1, 0);

    interface Stop {
        void at(long generation, LifePattern pattern) throws IOException;
    }

    Schedule lastOnly() {
        return new Schedule(generations, 0);
    }

    boolean hasStops() {
        return every > 0;
    }

    /** Whether one input's results are too many for one file of a format, or of its own format if that is null. */
    boolean givesSeveralFiles(@Nullable WritableFormat format) {
        return hasStops() && !(format instanceof AnimatedFormat);
    }

    /** With stops, these are generation 0, each multiple of {@code every}, and the last. */
    void run(LifePattern start, Stepper stepper, Stop stop) throws IOException {
        if (generations < 0) {
            stop.at(0, start);
            return;
        }
        if (!hasStops()) {
            stop.at(generations, stepper.evolve(start, generations));
            return;
        }
        try (Evolution evolution = stepper.start(start)) {
            stop.at(0, start);
            for (long done = 0; done < generations; ) {
                long step = Math.min(every, generations - done);
                LifePattern next = advance(evolution, step, done);
                done += step;
                stop.at(done, next);
            }
        }
    }

    /** An evolution knows only of the stretch that it is on, and the user of the whole run. */
    private LifePattern advance(Evolution evolution, long step, long done) {
        try {
            return evolution.advance(step);
        } catch (LimitException e) {
            throw new LimitException(
                    e.kind(),
                    String.valueOf(e.getMessage()).replaceFirst(" (?:after|within) .*", "") + " between generations "
                            + done + " and " + (done + step) + " of " + generations);
        }
    }
}

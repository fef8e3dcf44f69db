package dev.lifekit.commands.evolve;

import dev.lifekit.Evolution;
import dev.lifekit.LifePattern;
import dev.lifekit.Stepper;
import dev.lifekit.internal.formats.write.AnimatedFormat;
import dev.lifekit.internal.formats.write.WritableFormat;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * How far to evolve, and at which generations to stop and write.
 *
 * @param generations negative for a conversion, which does not step at all
 * @param every 0 to write only the last generation
 */
public record Schedule(long generations, long every) {
    public static final Schedule NONE = new Schedule(-1, 0);

    public interface Stop {
        void at(long generation, LifePattern pattern) throws IOException;
    }

    public Schedule lastOnly() {
        return new Schedule(generations, 0);
    }

    public boolean hasStops() {
        return every > 0;
    }

    /** Whether one input's results are too many for one file of a format, or of its own format if that is null. */
    public boolean givesSeveralFiles(@Nullable WritableFormat format) {
        return hasStops() && !(format instanceof AnimatedFormat);
    }

    /** With stops, these are generation 0, each multiple of {@code every}, and the last. */
    public void run(LifePattern start, Stepper stepper, Stop stop) throws IOException {
        if (generations < 0) {
            stop.at(0, start);
            return;
        }
        if (!hasStops()) {
            stop.at(generations, stepper.evolve(start, generations));
            return;
        }
        try (Evolution evolution = stepper.start(start)) {
            stop.at(0, evolution.advance(0));
            for (long done = 0; done < generations; ) {
                long step = Math.min(every, generations - done);
                LifePattern next = evolution.advance(step);
                done += step;
                stop.at(done, next);
            }
        }
    }
}

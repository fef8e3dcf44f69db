package dev.lifekit.internal.task.convert;

import dev.lifekit.Evolution;
import dev.lifekit.LifePattern;
import dev.lifekit.Stepper;
import java.io.IOException;

/**
 * How far to evolve, and at which generations to stop and write.
 *
 * @param generations negative for a conversion, which does not step at all
 * @param every 0 to write only the last generation
 */
record Schedule(long generations, long every) {
    static final Schedule NONE = new Schedule(-1, 0);

    interface Stop {
        void at(long generation, LifePattern pattern) throws IOException;
    }

    boolean hasStops() {
        return every > 0;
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
                done += step;
                stop.at(done, evolution.advance(step));
            }
        }
    }
}

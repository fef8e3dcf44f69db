package dev.lifekit.internal.check.conform;

import dev.lifekit.Bounds;
import java.time.Duration;

/** A trial, its right answer, and the program's. */
public record Observation(Trial trial, World expected, Answer answer, Duration time) {
    public boolean isRight() {
        return is(expected);
    }

    boolean is(World world) {
        return answer instanceof Answer.Given given && given.is(world);
    }

    boolean hung() {
        return answer instanceof Answer.Failed failed && failed.hung();
    }

    /** For ordering: smaller boards, fewer cells and fewer generations are easier to read. */
    double size() {
        Bounds bounds = trial.input().bounds();
        return (bounds.width().doubleValue() * bounds.height().doubleValue()
                        + trial.input().alive().size())
                * (double) trial.generations();
    }
}

package dev.lifekit.internal.testing.golden;

import dev.lifekit.Evolution;
import dev.lifekit.LifePattern;
import dev.lifekit.LimitException;
import dev.lifekit.Stepper;
import dev.lifekit.internal.limits.Refusal;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One input, evolved once through rising generations. After a failure, every later generation fails in the same way. */
public final class Timeline implements AutoCloseable {
    private final LifePattern input;
    private final Stepper stepper;
    private @Nullable Evolution evolution;
    private @Nullable LimitException failure;
    private long generations;

    public Timeline(LifePattern input, Stepper stepper) {
        this.input = input;
        this.stepper = stepper;
    }

    LifePattern input() {
        return input;
    }

    public LifePattern at(long wanted) {
        if (failure != null) {
            throw failure;
        }
        if (evolution == null) {
            evolution = stepper.start(input);
        }
        try {
            LifePattern pattern = evolution.advance(wanted - generations);
            generations = wanted;
            return pattern;
        } catch (LimitException e) {
            failure = e;
            throw e;
        }
    }

    @Override
    public void close() {
        if (evolution != null) {
            evolution.close();
        }
    }

    /** As {@link #at}, unless the input's rule is one that lifekit cannot step. */
    Optional<LifePattern> ifSteppable(long wanted) {
        try {
            return Optional.of(at(wanted));
        } catch (Refusal otherRule) {
            return Optional.empty();
        }
    }
}

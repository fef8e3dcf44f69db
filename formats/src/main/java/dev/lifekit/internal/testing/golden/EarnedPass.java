package dev.lifekit.internal.testing.golden;

import dev.lifekit.LifePattern;
import dev.lifekit.Match;
import dev.lifekit.Stepper;
import dev.lifekit.internal.testing.compare.ComparedPattern;
import dev.lifekit.internal.testing.compare.Comparison;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether another program has earned a pass for one input, once its answer has matched a golden.
 *
 * <p>A match alone proves too little. A glider has its own shape again after four generations, so a program that does
 * nothing matches it, and a wrong cell may die before the golden's generation comes. So lifekit's engine is a witness to
 * every answer on the way, and where the untouched input would match too, the program must be seen to change it.
 */
final class EarnedPass {
    /** The first answer that differs from the engine's. */
    record Slip(long generation, Comparison comparison) {}

    private final Match match;
    private final Stepper stepper;
    private @Nullable Slip slip;
    private boolean hasChangedInput;

    EarnedPass(Match match, Stepper stepper) {
        this.match = match;
        this.stepper = stepper;
    }

    /** Holds an answer to the engine's, as exactly as the answer allows, unless the user has asked for less. */
    void witness(Timeline engine, long generation, ComparedPattern answer) {
        hasChangedInput = hasChangedInput || !against(engine.input(), answer).holds();
        if (slip == null) {
            slip = engine.ifSteppable(generation)
                    .map(truth -> new Slip(generation, against(truth, answer)))
                    .filter(found -> !found.comparison.holds())
                    .orElse(null);
        }
    }

    private Comparison against(LifePattern truth, ComparedPattern answer) {
        return new Comparison(ComparedPattern.computed(truth), answer, isLenient() ? match : Match.AUTO);
    }

    /** The golden is the authority, so a slip counts only if the engine agrees with the golden. */
    Optional<Slip> slip(Timeline engine, long generation, ComparedPattern golden) {
        boolean counts = slip != null
                && engine.ifSteppable(generation)
                        .filter(truth -> matches(golden, truth, true))
                        .isPresent();
        return counts ? Optional.ofNullable(slip) : Optional.empty();
    }

    /** Whether a program that only echoes its input, or that prints nothing, would have matched as well. */
    boolean couldIdle(ComparedPattern golden, LifePattern input, boolean isPlaced) {
        return golden.pattern().states().bounds().isEmpty() || matches(golden, input, isPlaced);
    }

    /**
     * Takes note of an answer that matched a golden, and says whether it could have been the untouched input in error.
     * Such a doubt is lifted if the program {@linkplain #hasChangedInput() is seen to change the input} after all.
     *
     * @param untouched the input, laid out as the answer is
     * @param isPlaced whether the answer says where its cells are
     * @param generations after how many the input must be just as it was, for an echo to be right
     */
    boolean isInDoubt(
            ComparedPattern golden, LifePattern input, LifePattern untouched, boolean isPlaced, long generations) {
        hasChangedInput = hasChangedInput || !matches(golden, untouched, isPlaced);
        if (hasChangedInput || isLenient()) {
            return false;
        }
        // Under a rule that the engine cannot step, only positions can show that a pattern is back where it was.
        return !later(input, generations)
                .map(truth -> truth.states().equals(input.states()))
                .orElse(golden.isPlaced() && isPlaced);
    }

    boolean hasChangedInput() {
        return hasChangedInput;
    }

    /** Takes note of an answer whose stated position may show that the program has moved the input, and rightly. */
    void notePosition(LifePattern input, long generation, ComparedPattern answer) {
        hasChangedInput = hasChangedInput
                || (!against(input, answer).holds()
                        && later(input, generation)
                                .filter(truth -> against(truth, answer).holds())
                                .isPresent());
    }

    /**
     * With no input to look at, the golden stands in for it. An input that has the golden's shape is a ship, and then
     * so is the golden.
     */
    boolean isInDoubtWithoutInput(ComparedPattern golden, LifePattern cells, long generations, boolean isPlaced) {
        if (isLenient() || (golden.isPlaced() && isPlaced)) {
            hasChangedInput = true;
            return false;
        }
        LifePattern later = later(cells, generations).orElse(cells);
        boolean recurs = matches(golden, later, false);
        hasChangedInput = hasChangedInput || !recurs;
        return recurs && !later.states().equals(cells.states());
    }

    private Optional<LifePattern> later(LifePattern pattern, long generations) {
        try (Timeline engine = new Timeline(pattern, stepper)) {
            return engine.ifSteppable(generations);
        }
    }

    /** Whether some cells would pass for the golden, whatever their rule and grid. */
    private boolean matches(ComparedPattern golden, LifePattern cells, boolean isPlaced) {
        return new Comparison(golden, new ComparedPattern(cells, isPlaced, false, Optional.empty(), false), match)
                .holds();
    }

    /** Whether the user has said that a pattern may lie anywhere. */
    private boolean isLenient() {
        return match == Match.TRANSLATION || match == Match.SYMMETRY;
    }
}

package dev.lifekit.internal.batch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lifekit.internal.limits.Refusal;
import org.junit.jupiter.api.Test;

class ProblemTest {
    private static Problem problemOf(RuntimeException thrown) {
        return Problem.attempt(
                "a.rle",
                () -> {
                    throw thrown;
                },
                problem -> problem);
    }

    @Test
    void aRefusalIsBadInput() {
        assertThat(problemOf(new Refusal("expected a rule"))).isEqualTo(Problem.badInput("a.rle: expected a rule"));
    }

    @Test
    void anyOtherIllegalArgumentIsOurOwnBug() {
        assertThatThrownBy(() -> problemOf(new NumberFormatException("oops")))
                .isInstanceOf(NumberFormatException.class);
    }
}

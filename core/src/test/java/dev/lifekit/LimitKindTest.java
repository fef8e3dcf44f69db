package dev.lifekit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class LimitKindTest {
    private static LimitException.Kind kindOf(Runnable work) {
        return catchThrowableOfType(LimitException.class, work::run).kind();
    }

    @Test
    void eachLimitSaysWhatKindItIs() {
        Stepper tiles = Stepper.standard().withEngine(Stepper.Engine.TILES);
        LifePattern glider = Samples.pattern(Samples.GLIDER);

        assertThat(kindOf(() -> tiles.withTimeout(Duration.ofMillis(1)).evolve(Samples.pattern(Samples.GUN), 1L << 40)))
                .isEqualTo(LimitException.Kind.TIME);
        assertThat(kindOf(() -> tiles.withMaxMemory(1 << 20).evolve(Samples.pattern("200000o!"), 1)))
                .isEqualTo(LimitException.Kind.MEMORY);
        assertThat(kindOf(() -> glider.cells().toIntArray(1 << 20, 1 << 20))).isEqualTo(LimitException.Kind.SIZE);
        assertThat(kindOf(() -> glider.translate(Long.MAX_VALUE, 0))).isEqualTo(LimitException.Kind.RANGE);
        assertThat(kindOf(() -> Life.evolve(glider.translate(Long.MAX_VALUE - 2, 0), 8)))
                .isEqualTo(LimitException.Kind.RANGE);
    }
}

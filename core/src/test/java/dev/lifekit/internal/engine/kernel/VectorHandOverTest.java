package dev.lifekit.internal.engine.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Evolution;
import dev.lifekit.Scenario;
import dev.lifekit.Scenario.Surface;
import dev.lifekit.Stepper;
import dev.lifekit.Stepper.Engine;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongUnaryOperator;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Stages the race between the kernels on a fake clock, and lets the winner take over a run that has begun. */
class VectorHandOverTest {
    private static final long PLAIN_COST = 10_000;

    private final AtomicLong now = new AtomicLong();
    private final AtomicLong vectorCalls = new AtomicLong();

    @BeforeEach
    @AfterEach
    void forgetRace() {
        VectorSupport.forgetRace();
    }

    /** Races a kernel whose cost for a call depends on how many it has had. */
    private void race(Kernel vector, LongUnaryOperator costOfCall) {
        VectorSupport.race(
                (rows, from, to) -> {
                    now.addAndGet(costOfCall.applyAsLong(vectorCalls.getAndIncrement()));
                    vector.step(rows, from, to);
                },
                (rows, from, to) -> now.addAndGet(PLAIN_COST),
                now::get);
    }

    @ParameterizedTest
    @EnumSource
    void theVectorKernelTakesOverInMidRun(Engine engine) {
        Random random = new Random(27);
        for (Surface surface : Surface.values()) {
            VectorSupport.forgetRace();
            Scenario scenario = Scenario.life(surface, random);
            try (Evolution evolution = Stepper.standard().withEngine(engine).start(scenario.pattern())) {
                evolution.advance(3);
                race(Objects.requireNonNull(VectorSupport.load()), call -> 1);
                vectorCalls.set(0);

                assertThat(evolution.advance(scenario.generations() - 3).cells())
                        .as("%s", scenario)
                        .isEqualTo(scenario.expected());
                assertThat(vectorCalls).hasPositiveValue();
            }
        }
    }

    @Test
    void aSlowStartIsWaitedOut() {
        race((rows, from, to) -> {}, call -> call < 1000 ? 100 * PLAIN_COST : PLAIN_COST / 2);

        assertThat(VectorSupport.warm()).isNotNull();
        assertThat(vectorCalls).hasValueGreaterThan(1000);
    }

    @Test
    void aKernelThatWinsOnlyNowAndThenIsGivenUp() {
        race((rows, from, to) -> {}, call -> call % 300 == 0 ? 1000 * PLAIN_COST : 1);

        assertThat(VectorSupport.warm()).isNull();
        assertThat(VectorSupport.isWorthTrying()).isFalse();
    }

    @Test
    void aRaceThatIsInterruptedMayBeRunAgain() {
        race((rows, from, to) -> Thread.currentThread().interrupt(), call -> 1);

        assertThat(Thread.interrupted()).isTrue();
        assertThat(VectorSupport.warm()).isNull();
        assertThat(VectorSupport.isWorthTrying()).isTrue();
    }
}

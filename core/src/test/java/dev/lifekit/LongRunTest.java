package dev.lifekit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lifekit.Stepper.Engine;
import java.time.Duration;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class LongRunTest {
    private static final Stepper PATIENT = Stepper.standard().withTimeout(Duration.ofSeconds(60));

    private static LifePattern soup(int side) {
        return LifePattern.of(Samples.cells(Samples.soup(new Random(3), -(side / 2), -(side / 2), side, side)));
    }

    @ParameterizedTest
    @EnumSource(names = {"AUTO", "HASHLIFE"})
    void aGliderFliesForTheLargestCount(Engine engine) {
        LifePattern glider = Samples.pattern(Samples.GLIDER);
        long distance = Long.MAX_VALUE / 4;

        assertThat(PATIENT.withEngine(engine).evolve(glider, Long.MAX_VALUE).cells())
                .isEqualTo(Life.evolve(glider, 3).cells().translate(distance, distance));
    }

    @Test
    void aGunAddsAGliderEveryThirtyGenerations() {
        long periods = 1L << 55;

        assertThat(PATIENT.evolve(Samples.pattern(Samples.GUN), 30 * periods)
                        .cells()
                        .population())
                .isEqualTo(36 + 5 * periods);
    }

    @Test
    void aGliderThatLeavesTheRangeIsAnError() {
        LifePattern glider = LifePattern.of(Samples.cells(Samples.GLIDER).translate(Long.MAX_VALUE - (1L << 40), 0));

        assertThatThrownBy(() -> PATIENT.evolve(glider, 1L << 43))
                .isInstanceOf(LimitException.class)
                .hasMessageContaining("64-bit");
    }

    @ParameterizedTest
    @EnumSource
    void aBlockAtTheEndOfTheRangeStaysForEver(Engine engine) {
        LifePattern block = LifePattern.of(Samples.cells("2o$2o!").translate(Long.MAX_VALUE - 1, Long.MIN_VALUE));

        assertThat(PATIENT.withEngine(engine).evolve(block, 1L << 60).cells()).isEqualTo(block.cells());
    }

    @ParameterizedTest
    @ValueSource(strings = {"T30,21", "K20*,20", "T70+3,66"})
    void aSmallGridJumpsOverItsCycle(String grid) {
        LifePattern glider = Samples.pattern(Samples.GLIDER).withRule(Rule.parse("B3/S23:" + grid));
        long period = PATIENT.identify(glider, 20_000).period();
        long generations = 1_000_000_000_000_000_001L;
        LifePattern stepped = glider;
        for (long left = generations % period; left > 0; left -= 1000) {
            stepped = Life.evolve(stepped, Math.min(left, 1000));
        }

        for (Engine engine : Engine.values()) {
            assertThat(PATIENT.withEngine(engine).evolve(glider, generations).cells())
                    .as("%s", engine)
                    .isEqualTo(stepped.cells());
        }
    }

    @Test
    void aGliderCirclesAHugeTorus() {
        long width = 1_000_000_000;
        long height = 999_999_937;
        long distance = 250_000_000_000_000_007L;
        LifePattern glider = Samples.pattern(Samples.GLIDER).withRule(Rule.LIFE.onBoard(width, height, Edges.WRAP));

        assertThat(PATIENT.evolve(glider, 4 * distance).cells())
                .isEqualTo(glider.cells()
                        .translate(
                                (distance + width / 2) % width - width / 2,
                                (distance + height / 2) % height - height / 2));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3, 16})
    void hashLifeCollectsNodesToStayWithinItsMemory(int megabytes) {
        Stepper cramped = PATIENT.withEngine(Engine.HASHLIFE).withThreads(3).withMaxMemory((long) megabytes << 20);

        assertThat(cramped.evolve(soup(300), 4000))
                .isEqualTo(PATIENT.withEngine(Engine.TILES).evolve(soup(300), 4000));
    }

    @ParameterizedTest
    @EnumSource
    void aPatternThatOutgrowsTheMemoryIsRefused(Engine engine) {
        LifePattern explosive = soup(20).withRule(Rule.parse("B234/S"));

        assertThatThrownBy(
                        () -> PATIENT.withEngine(engine).withMaxMemory(1 << 20).evolve(explosive, 1 << 20))
                .isInstanceOf(LimitException.class)
                .hasMessageContaining("memory limit of 1 MB (max-memory)");
    }

    @ParameterizedTest
    @EnumSource
    void theTimeLimitEndsARunAndItsThreads(Engine engine) {
        Stepper hasty = Stepper.standard().withEngine(engine).withThreads(3).withTimeout(Duration.ofMillis(200));

        assertThatThrownBy(() -> hasty.evolve(soup(500).withRule(Rule.parse("B234/S")), 1L << 40))
                .isInstanceOf(LimitException.class)
                .hasMessageContaining("time limit of 0.2 s");
        assertThat(Thread.getAllStackTraces().keySet())
                .noneMatch(thread -> thread.getName().startsWith("lifekit"));
    }

    @ParameterizedTest
    @EnumSource
    void progressIsReportedAndInterruptionStopsTheRun(Engine engine) {
        Stepper stepper = PATIENT.withEngine(engine).withProgress(done -> {
            if (done > 0) {
                Thread.currentThread().interrupt();
            }
        });

        assertThatThrownBy(() -> stepper.evolve(soup(100).withRule(Rule.parse("B234/S")), 1L << 40))
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
    }

    @Test
    void evolutionsRunSideBySide() {
        LifePattern expected = PATIENT.withEngine(Engine.TILES).withThreads(1).evolve(soup(200), 3000);

        assertThat(Stream.concat(Stream.of(Engine.values()), Stream.of(Engine.values()))
                        .parallel()
                        .map(engine -> PATIENT.withEngine(engine).evolve(soup(200), 3000)))
                .containsOnly(expected);
    }

    @Test
    void cellsOutsideTheirGridAreRefused() {
        assertThatThrownBy(() -> Life.evolve(Samples.pattern("5o!").withRule(Rule.parse("B3/S23:P4,4")), 1))
                .hasMessageContaining("leaves out 3 of 5");
    }
}

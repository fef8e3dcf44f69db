package dev.lifekit.internal.engine.tiles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.lifekit.Bounds;
import dev.lifekit.Oracle;
import dev.lifekit.Oracle.Cell;
import dev.lifekit.Oracle.Law;
import dev.lifekit.Samples;
import dev.lifekit.internal.bridge.Trees;
import dev.lifekit.internal.engine.Engine;
import dev.lifekit.internal.engine.OutOfRoom;
import dev.lifekit.internal.engine.kernel.Kernels;
import dev.lifekit.internal.engine.kernel.Work;
import dev.lifekit.internal.engine.threads.WorkerPool;
import dev.lifekit.internal.rule.Grid;
import dev.lifekit.internal.rule.Transition;
import dev.lifekit.internal.tree.Planes;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Patches step any rule alike, so Conway's serves wherever a known pattern is needed. */
class PatchEngineTest {
    private static final long PLENTY = 1L << 30;

    /** So little that a soup of 100 x 100 cells outgrows it. */
    private static final long LITTLE = 1 << 20;

    private static final Kernels LIFE = new Kernels(Transition.LIFE);

    private static Planes planes(Set<Cell> cells) {
        return Planes.of(Trees.of(Samples.cells(cells)));
    }

    private static Set<Cell> pattern(String rle, long x, long y) {
        return Samples.set(Samples.cells(rle).translate(x, y));
    }

    private static void run(Engine engine, long generations) {
        for (long left = generations; left > 0; ) {
            left -= engine.advance(left, () -> false);
        }
    }

    private static void assertHolds(Engine engine, Set<Cell> expected) {
        assertThat(engine.cells().sameCells(planes(expected))).isTrue();
    }

    private static int number(boolean[] block) {
        int number = 0;
        for (boolean alive : block) {
            number = 2 * number + (alive ? 1 : 0);
        }
        return number;
    }

    /** Conway's rule with random fates for the blocks that this oscillator never shows. So its circuit is large. */
    private static Kernels scrambledAround(Set<Cell> oscillator, int period) {
        Set<Integer> shown = new HashSet<>(Set.of(0));
        Law noting = block -> {
            shown.add(number(block));
            return Transition.LIFE.lives(number(block));
        };
        assertThat(Oracle.evolve(oscillator, noting, Oracle.PLANE, period)).isEqualTo(oscillator);
        Random random = new Random(3);
        return new Kernels(
                Transition.of(block -> shown.contains(block) ? Transition.LIFE.lives(block) : random.nextBoolean()));
    }

    @Property(seed = "32", tries = 60)
    void agreesWithTheOracleInEveryGenerationOfARuleWithNoSymmetry(@ForAll long seed) {
        Random random = new Random(seed);
        int oneIn = 2 + random.nextInt(8);
        Set<Integer> living = random.ints(Transition.BLOCKS / oneIn, 1, Transition.BLOCKS)
                .boxed()
                .collect(Collectors.toSet());
        Law law = block -> living.contains(number(block));
        Set<Cell> cells = Samples.soup(random, random.nextInt(16) - 20, random.nextInt(16) - 20, 20, 20);
        Engine engine = new PatchEngine(new Kernels(Transition.of(living::contains)), PLENTY);
        engine.load(planes(cells), 0);

        for (int generation = 0; generation < 20; generation++) {
            run(engine, 1);
            cells = Oracle.evolve(cells, law, Oracle.PLANE, 1);
            assertHolds(engine, cells);
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {7, 8, 9, 16, 1L << 40})
    void cellsThatDieAtOnceDoNotComeRoundAgain(long generations) {
        Engine engine = new PatchEngine(LIFE, PLENTY);
        engine.load(planes(pattern("o29bo!", 3, 3)), 0);
        run(engine, generations);

        assertHolds(engine, Set.of());
    }

    /** The figure eight, of period 8, is Simon Norton's. */
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6, 7})
    void aPatternOfPeriodEightFallsAsleep(int phase) {
        Set<Cell> figureEight = pattern("3o$3o$3o$3b3o$3b3o$3b3o!", 13, 5);
        Engine engine = new PatchEngine(LIFE, PLENTY);
        engine.load(planes(figureEight), 0);
        run(engine, (1L << 20) + phase);

        assertHolds(engine, Oracle.evolve(figureEight, Oracle.CONWAY, Oracle.PLANE, phase));
        assertThat(engine.work()).isLessThan(1000 * Work.PATCH);
    }

    @Test
    void aGliderLeavesNoTrailInMemory() {
        Engine engine = new PatchEngine(LIFE, PLENTY);
        engine.load(planes(pattern(Samples.GLIDER, 0, 0)), 0);
        run(engine, 100_000);

        assertHolds(engine, pattern(Samples.GLIDER, 25_000, 25_000));
        assertThat(engine.memory()).isLessThan(LITTLE / 2);
    }

    /** Bill Gosper's gun adds gliders for ever, but they all look alike. */
    @Test
    void theSquaresThatAGunMeetsSoonAllComeBack() {
        Engine engine = new PatchEngine(LIFE, PLENTY);
        engine.load(planes(pattern(Samples.GUN, 0, 0)), 0);
        run(engine, 1000);
        long learnt = engine.squaresMet().orElseThrow();
        run(engine, 3000);

        assertThat(learnt).isPositive();
        assertThat(engine.squaresMet().orElseThrow()).isLessThan(learnt * 5 / 4);
    }

    /** Each has a cell in every quarter of its leaf, and so needs all the leaves around that. */
    @Test
    void scatteredBlocksAreNotTakenForClutter() {
        Set<Cell> blocks = new HashSet<>(pattern("o!", 0, 0));
        for (int i = 1; i < 400; i++) {
            blocks.addAll(pattern("2o$2o!", 64 * (i % 30) + 7, 64 * (i / 30) + 7));
        }
        Engine engine = new PatchEngine(LIFE, PLENTY);
        engine.load(planes(blocks), 0);
        run(engine, 1000);

        assertThat(engine.work()).isLessThan(20L * 400 * 9 * Work.PATCH);
    }

    @Test
    void aPatternThatOutgrowsThePatchesStaysAsItWas() {
        Set<Cell> soup = Samples.soup(new Random(1), 0, 0, 100, 100);
        Engine engine = new PatchEngine(new Kernels(Transition.totalistic(1 << 2, 0, Transition.NEIGHBOURS)), LITTLE);
        engine.load(planes(soup), 0);
        int done = (int) engine.advance(1000, () -> false);

        assertThatThrownBy(() -> engine.advance(1, () -> false)).isInstanceOf(OutOfRoom.class);
        assertHolds(engine, Oracle.evolve(soup, Oracle.counting("2", ""), Oracle.PLANE, done));
    }

    /** Conway's pulsar never sleeps, since its period is 3, and his rule has a small circuit. */
    @ParameterizedTest
    @CsvSource({"18, false, true", "96, false, false", "18, true, false"})
    void aLongRunLeavesThePatchesOnlyIfWholeRowsAreAwakeUnderASmallCircuit(
            long spacing, boolean isLarge, boolean leaves) {
        String half = "2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o";
        String pulsar = half + "2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o!";
        Set<Cell> pulsars = new HashSet<>();
        for (int i = 0; i < 144; i++) {
            pulsars.addAll(pattern(pulsar, spacing * (i % 12) + 42, spacing * (i / 12) + 10));
        }
        Engine engine = new PatchEngine(isLarge ? scrambledAround(pattern(pulsar, 0, 0), 3) : LIFE, PLENTY);
        engine.load(planes(pulsars), 0);

        assertThat(catchThrowable(() -> run(engine, 40_000)) instanceof OutOfRoom)
                .isEqualTo(leaves);
        assertThat(engine.work()).isGreaterThan(250_000_000);
    }

    @Test
    void aSmallPatternAfterALargeOneIsBackOnPatches() {
        try (WorkerPool workers = new WorkerPool(1)) {
            Engine tiles = new TileEngine(LIFE, Grid.PLANE, workers, PLENTY);
            Engine engine = new PatchesThenTiles(new PatchEngine(LIFE, LITTLE), tiles);
            engine.load(planes(Samples.soup(new Random(1), 0, 0, 200, 200)), 0);
            assertThat(tiles.cells().isEmpty()).isFalse();

            engine.load(planes(pattern(Samples.GLIDER, 0, 0)), 0);
            run(engine, 40);

            assertThat(tiles.cells().isEmpty()).isTrue();
            assertHolds(engine, pattern(Samples.GLIDER, 10, 10));
        }
    }

    /** The rule strobes, so the tiles must be told the parity. The larger soups are too much from the start. */
    @Property(seed = "33", tries = 12)
    void tilesGoOnWhereThePatchesStop(@ForAll long seed) {
        Random random = new Random(seed);
        Kernels kernels = new Kernels(Transition.totalistic(0b1101, 0b1000_0110, Transition.NEIGHBOURS));
        int side = 90 + random.nextInt(50);
        int parity = random.nextInt(2);
        Set<Cell> soup = Samples.soup(random, 0, 0, side, side);
        try (WorkerPool workers = new WorkerPool(1)) {
            Engine tiles = new TileEngine(kernels, Grid.PLANE, workers, PLENTY);
            Engine engine = new PatchesThenTiles(new PatchEngine(kernels, LITTLE), tiles);
            engine.load(planes(soup), parity);
            run(engine, 60);

            assertThat(tiles.work()).isPositive();
            assertHolds(
                    engine,
                    Oracle.evolveEveryCell(
                            soup,
                            parity == 1,
                            Oracle.counting("023", "127"),
                            Oracle.PLANE,
                            new Bounds(-61, -61, side + 61, side + 61),
                            60));
        }
    }
}

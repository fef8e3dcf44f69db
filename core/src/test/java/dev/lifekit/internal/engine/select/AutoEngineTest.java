package dev.lifekit.internal.engine.select;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lifekit.Bounds;
import dev.lifekit.Cells;
import dev.lifekit.Oracle;
import dev.lifekit.Oracle.Cell;
import dev.lifekit.Samples;
import dev.lifekit.Scenario;
import dev.lifekit.Scenario.Background;
import dev.lifekit.Scenario.Surface;
import dev.lifekit.internal.bridge.Trees;
import dev.lifekit.internal.engine.Engine;
import dev.lifekit.internal.engine.OutOfRoom;
import dev.lifekit.internal.engine.kernel.Work;
import dev.lifekit.internal.engine.tiles.TileEngine;
import dev.lifekit.internal.rule.Grid;
import dev.lifekit.internal.rule.GridParser;
import dev.lifekit.internal.rule.RuleParser;
import dev.lifekit.internal.rule.Transition;
import dev.lifekit.internal.tree.Planes;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Moves patterns between the real engines, and checks that nothing is lost on the way. */
class AutoEngineTest {
    private static final long PLENTY = 64 << 20;

    /** A soup under this isotropic rule never settles, and grows slowly. */
    private static final String CHAOTIC_RULE = "B34/S3-c4";

    /** Changes engine before every slice. */
    private static final class Restless implements SwitchingPolicy {
        private boolean onTiles;

        Restless(boolean onTiles) {
            this.onTiles = onTiles;
        }

        private boolean isDue;

        @Override
        public Choice review(long remaining, Evidence evidence) {
            // A look ahead must leave the pattern as it is.
            if (isDue && !onTiles) {
                evidence.restlessSquares();
            }
            isDue = false;
            onTiles = !onTiles;
            return onTiles ? Choice.TILES : Choice.HASHLIFE;
        }

        @Override
        public long workUntilReview() {
            return isDue ? 0 : Integer.MAX_VALUE;
        }

        @Override
        public void record(long generations, long work) {
            isDue = true;
        }

        @Override
        public void disqualifyCurrent() {}
    }

    /** An engine that adds its name to a list whenever it makes progress after another did. */
    private record Logged(String name, Engine engine, List<String> turns) implements Engine {
        @Override
        public void load(Planes cells, int parity) {
            engine.load(cells, parity);
        }

        @Override
        public long advance(long generations, BooleanSupplier isOver) {
            long done = engine.advance(generations, isOver);
            if (done > 0 && (turns.isEmpty() || !turns.get(turns.size() - 1).equals(name))) {
                turns.add(name);
            }
            return done;
        }

        @Override
        public long work() {
            return engine.work();
        }

        @Override
        public double restlessSquares(int generations) {
            return engine.restlessSquares(generations);
        }

        @Override
        public OptionalLong squaresMet() {
            return engine.squaresMet();
        }

        @Override
        public Planes cells() {
            return engine.cells();
        }

        @Override
        public long memory() {
            return engine.memory();
        }
    }

    private static EngineFactory factory(String transition, String grid, long memory) {
        return new EngineFactory(
                RuleParser.parse(transition).orElseThrow(),
                grid.isEmpty() ? Grid.PLANE : GridParser.parse(grid.substring(1)),
                1,
                memory);
    }

    private static Engine loggedAuto(
            EngineFactory forTiles, EngineFactory forHashLife, List<String> turns, SwitchingPolicy policy) {
        return new AutoEngine(
                () -> new Logged("tiles", forTiles.tiles(), turns),
                () -> new Logged("HashLife", forHashLife.hashLife(), turns),
                PLENTY,
                TileEngine.SLEEP_PERIOD,
                policy);
    }

    private static void assertSurvivesSwitches(Scenario scenario, Random random) {
        List<String> turns = new ArrayList<>();
        try (EngineFactory factory = factory(scenario.transition(), scenario.grid(), PLENTY)) {
            Engine auto = loggedAuto(factory, factory, turns, new Restless(random.nextBoolean()));
            auto.load(Planes.of(Trees.of(scenario.start())), scenario.parity());
            int slices = 0;
            for (long left = scenario.generations(); left > 0; slices++) {
                // Some slices are long enough for HashLife's full steps, whose results outlast the next switch.
                left -= auto.advance(Math.min(left, 1 + random.nextInt(random.nextBoolean() ? 5 : 19)), () -> false);
            }

            assertThat(Trees.toCells(auto.cells().plane(0))).as("%s", scenario).isEqualTo(scenario.expected());
            assertThat(turns).hasSize(slices);
        }
    }

    @Property(seed = "22", tries = 20)
    void lifeSurvivesSwitchesAtRandomGenerations(@ForAll long seed, @ForAll Surface surface) {
        Random random = new Random(seed);

        assertSurvivesSwitches(Scenario.life(surface, random), random);
    }

    @Property(seed = "23", tries = 80)
    void anyCountingRuleSurvivesSwitchesAtRandomGenerations(
            @ForAll long seed, @ForAll Background background, @ForAll Surface surface) {
        Random random = new Random(seed);

        assertSurvivesSwitches(Scenario.counting(background, surface, random), random);
    }

    /** Runs the real policy with a memory limit for each engine, in slices of an odd length. */
    private static Cells runWithin(
            long forTiles, long forHashLife, String rule, Cells start, int generations, List<String> turns) {
        try (EngineFactory tiles = factory(rule, "", forTiles);
                EngineFactory hashLife = factory(rule, "", forHashLife)) {
            // The policy starts with HashLife if it is told that tiles have no room. So the cramped engine goes first.
            Engine auto = loggedAuto(
                    tiles,
                    hashLife,
                    turns,
                    new EngineSelector(Transition.LIFE, Grid.PLANE, forHashLife < forTiles ? 0 : PLENTY));
            auto.load(Planes.of(Trees.of(start)), 0);
            for (long left = generations; left > 0; ) {
                left -= auto.advance(Math.min(left, 7), () -> false);
            }
            return Trees.toCells(auto.cells().plane(0));
        }
    }

    @Test
    void hashLifeGoesOnWhenTilesRunOutOfMemory() {
        Set<Cell> soup = Samples.soup(new Random(24), 0, 0, 20, 20);
        Set<Cell> expected = Oracle.evolveEveryCell(
                soup, false, Oracle.counting("03", "27"), Oracle.PLANE, new Bounds(-80, -80, 99, 99), 80);
        List<String> turns = new ArrayList<>();

        assertThat(runWithin(9_000, PLENTY, "B03/S27", Samples.cells(soup), 80, turns))
                .isEqualTo(Samples.cells(expected));
        assertThat(turns).containsExactly("tiles", "HashLife");
    }

    @Test
    void tilesGoOnWhenHashLifeRunsOutOfMemory() {
        // Many small seeds, all different, which soon grow into more leaves than the smallest store holds.
        Random random = new Random(25);
        Cells.Builder seeds = Cells.builder();
        for (int i = 0; i < 100; i++) {
            Samples.soup(random, i % 10 * 200L, i / 10 * 200L, 6, 6).forEach(cell -> seeds.add(cell.x(), cell.y()));
        }
        Cells start = seeds.build();
        List<String> turns = new ArrayList<>();
        List<String> turnsWithRoom = new ArrayList<>();

        assertThat(runWithin(PLENTY, 450_000, "B234/S", start, 80, turns))
                .isEqualTo(runWithin(PLENTY, PLENTY, "B234/S", start, 80, turnsWithRoom));
        assertThat(turns).containsExactly("HashLife", "tiles");
        assertThat(turnsWithRoom).containsExactly("tiles");
    }

    @Test
    void hashLifeCountsTheSquaresThatTilesWouldStep() {
        Cells blinker = Samples.cells("3o!");
        Cells glider = Samples.cells(Samples.GLIDER);
        try (EngineFactory factory = factory("B3/S23", "", PLENTY)) {
            Engine engine = factory.hashLife();
            engine.load(
                    Planes.of(Trees.of(blinker.union(blinker.translate(300, 0)).union(glider.translate(10, 100)))), 0);

            assertThat(engine.restlessSquares(TileEngine.SLEEP_PERIOD)).isBetween(1.0, 2.0);
            assertThat(engine.restlessSquares(1)).isGreaterThanOrEqualTo(3);
        }
    }

    /** The forecast is right for sparse chaos, and too high for dense. */
    @ParameterizedTest
    @CsvSource({"B2-a/S12, 0.5, 2", CHAOTIC_RULE + ", 1, 3.5"})
    void patchesForetellWhatChaosCostsHashLife(String rule, double least, double most) {
        Planes soup = Planes.of(Trees.of(Samples.cells(Samples.soup(new Random(28), 0, 0, 64, 64))));
        try (EngineFactory factory = factory(rule, "", PLENTY)) {
            Engine patches = factory.tiles();
            workOf(patches, soup);
            long perSquare = (long) Work.RESULT + Work.under(factory.rule()).leaves();
            long spent = workOf(factory.hashLife(), soup);

            assertThat((double) (perSquare * patches.squaresMet().orElseThrow()) / (double) spent)
                    .isBetween(least, most);
        }
    }

    @Test
    void smallChaosNeverStartsHashLifeAndAGliderEndsThere() {
        assertThat(turnsOf(CHAOTIC_RULE, Samples.cells(Samples.soup(new Random(28), 0, 0, 64, 64)), 2000))
                .containsExactly("tiles");
        assertThat(turnsOf("B3/S2-i34q", Samples.cells(Samples.GLIDER), 1_000_000))
                .containsExactly("tiles", "HashLife");
    }

    @Test
    void theChaosThatASoupWentThroughDoesNotKeepItsAshFromHashLife() {
        Cells soup = Samples.cells(Samples.soup(new Random(1000), 0, 0, 200, 200));

        assertThat(turnsOf("B34e/S23", soup, 70_000)).containsExactly("tiles", "HashLife");
    }

    private static List<String> turnsOf(String rule, Cells start, long generations) {
        List<String> turns = new ArrayList<>();
        try (EngineFactory factory = factory(rule, "", PLENTY)) {
            Engine auto = loggedAuto(factory, factory, turns, new EngineSelector(factory.rule(), Grid.PLANE, PLENTY));
            auto.load(Planes.of(Trees.of(start)), 0);
            for (long left = generations; left > 0; ) {
                left -= auto.advance(left, () -> false);
            }
        }
        return turns;
    }

    @Test
    void collectingGarbageCountsAsWork() {
        Planes soup = Planes.of(Trees.of(Samples.cells(Samples.soup(new Random(28), 0, 0, 128, 128))));
        try (EngineFactory cramped = factory("B34/S34", "", 1 << 20);
                EngineFactory roomy = factory("B34/S34", "", PLENTY)) {
            // Working out again what the collections dropped would by itself add only two fifths.
            assertThat(workOf(cramped.hashLife(), soup)).isGreaterThan(workOf(roomy.hashLife(), soup) * 8 / 5);
        }
    }

    private static long workOf(Engine engine, Planes cells) {
        engine.load(cells, 0);
        for (long left = 1024; left > 0; ) {
            left -= engine.advance(left, () -> false);
        }
        return engine.work();
    }

    @Test
    void theCopiesRoundATorusAreNotCounted() {
        try (EngineFactory factory = factory("B34/S34", ":T256,256", PLENTY)) {
            Engine engine = factory.hashLife();
            engine.load(Planes.of(Trees.of(Samples.cells(Samples.soup(new Random(27), -128, -128, 256, 256)))), 0);
            engine.advance(1024, () -> true);

            assertThat(engine.restlessSquares(TileEngine.SLEEP_PERIOD)).isBetween(32.0, 80.0);
        }
    }

    /** However the run is cut into slices, as a busy machine would cut it, the same work is done on the same engines. */
    @Test
    void theChoiceDoesNotDependOnWhenSlicesEnd() {
        assertThat(turnsWithSlicesOf(7))
                .containsExactly("HashLife", "tiles")
                .isEqualTo(turnsWithSlicesOf(Integer.MAX_VALUE));
    }

    private static List<String> turnsWithSlicesOf(int checks) {
        List<String> turns = new ArrayList<>();
        try (EngineFactory factory = factory("B34/S34", ":T128,128", PLENTY)) {
            Engine auto = loggedAuto(factory, factory, turns, new EngineSelector(Transition.LIFE, Grid.PLANE, PLENTY));
            auto.load(Planes.of(Trees.of(Samples.cells(Samples.soup(new Random(26), -64, -64, 128, 128)))), 0);
            AtomicInteger asked = new AtomicInteger();
            for (long left = 1 << 15; left > 0; ) {
                left -= auto.advance(left, () -> asked.incrementAndGet() % checks == 0);
            }
        }
        return turns;
    }

    @Test
    void theRunFailsWhenNeitherEngineHasRoom() {
        assertThatThrownBy(() -> runWithin(9_000, 9_000, "B234/S", Samples.cells("2o$obo!"), 200, new ArrayList<>()))
                .isInstanceOf(OutOfRoom.class);
    }
}

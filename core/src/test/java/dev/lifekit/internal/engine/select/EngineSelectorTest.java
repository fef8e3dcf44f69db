package dev.lifekit.internal.engine.select;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.internal.engine.Engine;
import dev.lifekit.internal.tree.Planes;
import dev.lifekit.internal.tree.Tree;
import dev.lifekit.internal.tree.TreeBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.LongSupplier;
import java.util.function.LongUnaryOperator;
import org.junit.jupiter.api.Test;

/** Runs the real policy on engines that step nothing, and only move a fake clock by what the work would cost. */
class EngineSelectorTest {
    private static final String TILES = "tiles";
    private static final String HASHLIFE = "HashLife";
    private static final int SQUARES = 1024;
    private static final long PLENTY = 1L << 30;
    private static final long SLICE = 50_000_000;

    /** The nanoseconds that tiles take for a generation. */
    private static final long TILE_PACE = 70L * SQUARES;

    private static final Tree CHAOS = squares(64, new Random(26)::nextLong);

    /** This is as irregular, but too sparse for a soup. */
    private static final Tree MACHINE = squares(1, new Random(27)::nextLong);

    /** The engines, in the order that they were given the pattern. */
    private final List<String> turns = new ArrayList<>();

    private long loadCost = 1_000_000;
    private long now;
    private long generation;

    private final class Simulated implements Engine {
        private final String name;
        private final LongUnaryOperator paceAtGeneration;
        private Planes cells = Planes.EMPTY;

        Simulated(String name, LongUnaryOperator paceAtGeneration) {
            this.name = name;
            this.paceAtGeneration = paceAtGeneration;
        }

        @Override
        public void load(Planes newCells, int parity) {
            cells = newCells;
            turns.add(name);
            now += loadCost;
        }

        @Override
        public long advance(long generations, long deadline) {
            long pace = paceAtGeneration.applyAsLong(generation);
            long done = Math.max(1, Math.min(generations, (deadline - now) / pace));
            now += done * pace;
            generation += done;
            return done;
        }

        @Override
        public Planes cells() {
            return cells;
        }

        @Override
        public long memory() {
            return 2000L * SQUARES;
        }
    }

    /** A pattern with so many rows of cells in each of 32 x 32 squares of a tile's size. */
    private static Tree squares(int height, LongSupplier rows) {
        TreeBuilder cells = new TreeBuilder();
        for (int i = 0; i < SQUARES; i++) {
            for (int y = 0; y < height; y++) {
                cells.addBits(i % 32 * 64L, i / 32 * 64L + y, rows.getAsLong());
            }
        }
        return cells.build();
    }

    /** Returns the time that the run took, as a multiple of what tiles alone would take. */
    private double run(Tree cells, long generations, long memory, LongUnaryOperator hashLifePace) {
        Engine auto = new AutoEngine(
                () -> new Simulated(TILES, any -> TILE_PACE),
                () -> new Simulated(HASHLIFE, hashLifePace),
                memory,
                TileCost.ofPlanes(1),
                () -> new EngineSelector(TileCost.ofPlanes(1)),
                () -> now);
        auto.load(Planes.of(cells), 0);
        while (generation < generations) {
            auto.advance(generations - generation, now + SLICE);
        }
        return (double) now / (double) (generations * TILE_PACE);
    }

    @Test
    void aShortRunIsNotWorthATrial() {
        run(CHAOS, 2000, PLENTY, any -> 1);

        assertThat(turns).containsExactly(TILES);
    }

    @Test
    void triesHashLifeAndKeepsItWhenItWins() {
        double time = run(CHAOS, 100_000, PLENTY, any -> TILE_PACE / 20);

        assertThat(turns).containsExactly(TILES, HASHLIFE);
        assertThat(time).isLessThan(0.2);
    }

    @Test
    void triesHashLifeAndGoesBackWhenItLoses() {
        double time = run(CHAOS, 100_000, PLENTY, any -> 50 * TILE_PACE);

        assertThat(turns).startsWith(TILES, HASHLIFE, TILES).endsWith(TILES);
        assertThat(time).isLessThan(1.1);
    }

    @Test
    void costlyReviewsDoNotLeaveASoupOnHashLife() {
        loadCost = 200_000_000;

        double time = run(CHAOS, 120_000, PLENTY, any -> 50 * TILE_PACE);

        assertThat(turns).startsWith(TILES, HASHLIFE, TILES);
        assertThat(time).isLessThan(1.25);
    }

    @Test
    void triesAgainLaterAndSoFindsThatChaosHasSettled() {
        double time = run(CHAOS, 10_000_000, PLENTY, at -> at < 200_000 ? 50 * TILE_PACE : TILE_PACE / 1000);

        assertThat(turns).startsWith(HASHLIFE, TILES).endsWith(HASHLIFE);
        assertThat(time).isLessThan(0.2);
    }

    @Test
    void trialsThatKeepLosingGrowRare() {
        double time = run(CHAOS, 10_000_000, PLENTY, any -> 50 * TILE_PACE);

        assertThat(turns).hasSizeBetween(4, 24).endsWith(TILES);
        assertThat(time).isLessThan(1.1);
    }

    @Test
    void leavesHashLifeWhenOrderTurnsToChaos() {
        run(CHAOS, 1_000_000, PLENTY, at -> at < 300_000 ? TILE_PACE / 4 : 50 * TILE_PACE);

        assertThat(turns).startsWith(HASHLIFE, TILES).endsWith(TILES);
    }

    @Test
    void aPatternThatRepeatsItselfStartsOnHashLife() {
        run(squares(64, () -> 0x5555), 100_000, PLENTY, any -> 1);

        assertThat(turns).containsExactly(HASHLIFE);
    }

    @Test
    void tilesThatWouldNotFitAreNeverTried() {
        run(CHAOS, 10_000, 1 << 20, any -> 50 * TILE_PACE);

        assertThat(turns).containsExactly(HASHLIFE);
    }

    @Test
    void aMachineStaysOnHashLifeThroughASlowStart() {
        double time = run(MACHINE, 30_000, PLENTY, at -> at < 1000 ? 5 * TILE_PACE : TILE_PACE / 100);

        assertThat(turns).containsExactly(HASHLIFE);
        assertThat(time).isLessThan(0.2);
    }

    @Test
    void aMachineThatTilesFinishQuicklyIsLeftToThem() {
        run(MACHINE, 5000, PLENTY, any -> 1);

        assertThat(turns).containsExactly(TILES);
    }

    @Test
    void theCreditOfAMachineIsSpentOnlyOnce() {
        double time = run(MACHINE, 100_000, PLENTY, any -> 50 * TILE_PACE);

        assertThat(turns).startsWith(HASHLIFE, TILES).endsWith(TILES);
        assertThat(time).isLessThan(1.2);
    }

    @Test
    void aSoupThatHasThinnedOutStillStartsOnTiles() {
        run(squares(6, new Random(28)::nextLong), 30_000, PLENTY, any -> 50 * TILE_PACE);

        assertThat(turns).startsWith(TILES);
    }

    @Test
    void aSmallPatternWithTimeToGrowIsShownToHashLifeFirst() {
        TreeBuilder seed = new TreeBuilder();
        seed.addBits(0, 0, 0b1011);

        run(seed.build(), 20_000, PLENTY, any -> 1);

        assertThat(turns).containsExactly(HASHLIFE);
    }

    @Test
    void tilesThatWereHopedToHaveSettledAreLeftAgainIfTheyHaveNot() {
        double time = run(CHAOS, 1_000_000, PLENTY, any -> TILE_PACE / 3);

        assertThat(turns).startsWith(HASHLIFE, TILES, HASHLIFE).endsWith(HASHLIFE);
        assertThat(time).isLessThan(0.36);
    }
}

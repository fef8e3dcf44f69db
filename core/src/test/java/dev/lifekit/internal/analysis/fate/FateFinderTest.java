package dev.lifekit.internal.analysis.fate;

import static dev.lifekit.internal.analysis.fate.Specimens.BLOCK;
import static dev.lifekit.internal.analysis.fate.Specimens.GLIDER;
import static dev.lifekit.internal.analysis.fate.Specimens.GUN;
import static dev.lifekit.internal.analysis.fate.Specimens.PLENTY;
import static dev.lifekit.internal.analysis.fate.Specimens.R_PENTOMINO;
import static dev.lifekit.internal.analysis.fate.Specimens.SPACESHIP;
import static dev.lifekit.internal.analysis.fate.Specimens.after;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Analysis;
import dev.lifekit.Cells;
import dev.lifekit.Life;
import dev.lifekit.LifePattern;
import dev.lifekit.Rule;
import dev.lifekit.Samples;
import dev.lifekit.Stepper;
import dev.lifekit.internal.analysis.Phase;
import dev.lifekit.internal.bridge.Rules;
import dev.lifekit.internal.bridge.Trees;
import dev.lifekit.internal.rule.Grid;
import dev.lifekit.internal.tree.Planes;
import java.util.OptionalLong;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FateFinderTest {
    private static final Cells EATER = Samples.cells("2o$obo$2bo$2b2o!");

    private final Odometer usual = new Odometer(Rule.LIFE);
    private final Odometer hashLife = new Odometer(Rule.LIFE);

    private Finding find(Cells cells, long bound, long maxMemory) {
        return new FateFinder(
                        new Phase(Planes.of(Trees.of(cells)), 0),
                        Rules.of(Rule.LIFE),
                        usual.driver,
                        hashLife.driver,
                        maxMemory,
                        within -> new Finding.Unknown(within, false, OptionalLong.empty()))
                .find(bound);
    }

    /** Guns that fire for a long while yet, since each has an eater far down its stream. */
    private static Cells guns(int count) {
        Cells all = Cells.empty();
        for (int i = 0; i < count; i++) {
            all = all.union(GUN.union(EATER.translate(100_000_034, 100_000_020)).translate(128L * i, 0));
        }
        return all;
    }

    @Test
    void youngChaosIsNeverGivenToHashLife() {
        assertThat(find(Samples.cells("bo$3bo$2o2b3o!"), 4096, PLENTY)).isInstanceOf(Finding.Unknown.class);
        assertThat(hashLife.read()).isZero();
    }

    @Test
    void hashLifeTakesOverAPatternThatHasGrownOrIsOld() {
        Cells lateCollision = GLIDER.union(R_PENTOMINO.translate(0, -3000)).union(BLOCK.translate(9000, 9000));

        find(guns(16), 8192, PLENTY);
        assertThat(usual.read()).isLessThan(6000);
        assertThat(find(lateCollision, 100_000, PLENTY)).isInstanceOf(Finding.Settled.class);
        assertThat(usual.read()).isLessThan(45_000);
    }

    @Test
    void aPatternIsFoundSoonAfterItHasSettledWhateverTheBound() {
        find(R_PENTOMINO, 1_000_000, PLENTY);

        assertThat(usual.read()).isLessThan(3 * 1103);
    }

    @Test
    void aPatternThatOutgrowsTheMemoryIsGivenUpAtTheNextLook() {
        // A cell takes 200 bytes, and 16 guns make 80 cells in 30 generations. So they have 4,000 at about generation
        // 1,200.
        Finding.Unknown unknown = (Finding.Unknown) find(guns(16), 100_000, 200 * 4000);

        assertThat(unknown.ranAway()).isTrue();
        assertThat(unknown.searched()).isEqualTo(1280);
    }

    @ParameterizedTest
    @CsvSource({"800, true", "799, false"})
    void aPatternIsTakenApartOnlyIfTheMemoryHoldsItsCells(long maxMemory, boolean fits) {
        assertThat(FateFinder.obstacle(Planes.of(Trees.of(BLOCK)), Rules.of(Rule.LIFE), Grid.PLANE, maxMemory)
                        .isEmpty())
                .isEqualTo(fits);
    }

    @Test
    void aMeetingIsReportedOnlyIfItLiesBeyondTheBound() {
        Cells block = BLOCK.translate(100, 100);
        long effect = 0;
        while (after(effect, GLIDER.union(block)).equals(after(effect, GLIDER).union(block))) {
            effect++;
        }

        assertThat(find(GLIDER.union(block), effect - 1, PLENTY))
                .isEqualTo(new Finding.Unknown(effect - 1, false, OptionalLong.of(effect)));
        assertThat(find(GLIDER.union(block), effect, PLENTY))
                .isEqualTo(new Finding.Unknown(effect, false, OptionalLong.empty()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"B3/S23", "B026/S1"})
    void aBoundThatReachesTheLifespanIsEnough(String rule) {
        Random random = new Random(58);
        for (int trial = 0; trial < 12; trial++) {
            LifePattern soup = LifePattern.of(Samples.cells(Samples.soup(random, 0, 0, 3, 3)))
                    .withRule(Rule.parse(rule));
            Analysis analysis = Stepper.standard().analyse(soup, 300);

            assertThat(Stepper.standard()
                            .analyse(soup, Math.max(1, analysis.lifespan().orElse(300))))
                    .isEqualTo(analysis);
        }
    }

    @ParameterizedTest
    @CsvSource({"0, -6, 0", "90, 0, -6"})
    void shipsOfOneSpeedMoveTogetherInTheirCommonPeriod(int degrees, long dx, long dy) {
        // This is Paul Schick's engine, of period 12.
        Cells engine = Samples.cells("bo2bo$o$o3bo$4o9b2o$6b3o5b2o$6b2ob2o6b3o$6b3o5b2o$4o9b2o$o3bo$o$bo2bo!");

        Analysis analysis = Life.analyse(
                LifePattern.of(engine.translate(0, 50).union(SPACESHIP).rotate(degrees)));

        assertThat(analysis.period()).hasValue(12);
        assertThat(analysis).extracting(Analysis::dx, Analysis::dy).containsExactly(dx, dy);
    }

    @Test
    void aCoreThatCannotBeSplitIsPeriodicOnlyIfItIsTheWholePattern() {
        Cells eaten = after(2400, GUN).union(EATER.translate(624, 610));
        Cells farApart = eaten.union(eaten.translate(1L << 30, 0));
        Stepper stepper = Stepper.standard();

        assertThat(stepper.analyse(LifePattern.of(farApart), 200).period()).hasValue(30);
        assertThat(stepper.analyse(LifePattern.of(farApart.union(GLIDER.translate(0, 5000))), 200)
                        .fate())
                .isEqualTo(Analysis.Fate.UNKNOWN);
    }
}

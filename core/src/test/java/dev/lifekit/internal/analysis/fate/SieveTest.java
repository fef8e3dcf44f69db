package dev.lifekit.internal.analysis.fate;

import static dev.lifekit.internal.analysis.fate.Specimens.BLINKER;
import static dev.lifekit.internal.analysis.fate.Specimens.BLOCK;
import static dev.lifekit.internal.analysis.fate.Specimens.LIFE;
import static dev.lifekit.internal.analysis.fate.Specimens.PENTADECATHLON;
import static dev.lifekit.internal.analysis.fate.Specimens.PLENTY;
import static dev.lifekit.internal.analysis.fate.Specimens.PULSAR;
import static dev.lifekit.internal.analysis.fate.Specimens.R_PENTOMINO;
import static dev.lifekit.internal.analysis.fate.Specimens.SPACESHIP;
import static dev.lifekit.internal.analysis.fate.Specimens.coded;
import static dev.lifekit.internal.analysis.fate.Specimens.objectsOf;
import static dev.lifekit.internal.analysis.fate.Specimens.piece;
import static dev.lifekit.internal.analysis.fate.Specimens.sieve;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Cells;
import dev.lifekit.Samples;
import dev.lifekit.internal.bridge.Trees;
import java.math.BigInteger;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SieveTest {
    /** Bill Gosper's queen bee shuttle, whose bee does not recur without its blocks. */
    private static final Cells SHUTTLE = coded("xp30_w33z8kqrqk8zzzx33");

    /** His twin bees shuttle has a period of 46. */
    private static final Cells TWIN_BEES =
            Samples.cells("17b2o$2o15bobo7b2o$2o17bo7b2o$17b3o4$17b3o$2o17bo$2o15bobo$17b2o!");

    private static List<Long> periods(List<PlacedObject> objects) {
        return objects.stream().map(object -> object.orbit().period).sorted().toList();
    }

    private static Cells rest(Sieve.Result result) {
        return Trees.toCells(Piece.toTree(result.rest().stream()));
    }

    @Test
    void objectsOfSeveralIslandsAreFoundBesideWhatIsNone() {
        Cells objects = PULSAR.union(SHUTTLE.translate(100, 0))
                .union(SPACESHIP.translate(0, 100))
                .union(BLOCK.translate(100, 100));
        Cells active = R_PENTOMINO.translate(300, 300);

        Sieve.Result result = sieve().sift(Trees.of(objects.union(active)), PLENTY);

        assertThat(periods(result.objects())).containsExactly(1L, 3L, 4L, 30L);
        assertThat(Trees.toCells(PlacedObject.cellsAt(result.objects(), 0))).isEqualTo(objects);
        assertThat(rest(result)).isEqualTo(active);
        assertThat(sieve().objectsIn(Trees.of(objects.union(active)), PLENTY)).isEmpty();
    }

    @Test
    void whatItHasNoEffortLeftForStaysInTheRest() {
        assertThat(rest(sieve().sift(Trees.of(PULSAR), 0))).isEqualTo(PULSAR);
        assertThat(rest(sieve().sift(Trees.of(PENTADECATHLON), 1000))).isEqualTo(PENTADECATHLON);
    }

    @Test
    void aShapeThatFailedIsTriedAgainWithMoreEffort() {
        Sieve sieve = sieve();
        sieve.sift(Trees.of(PENTADECATHLON), 0);
        assertThat(periods(sieve.sift(Trees.of(PENTADECATHLON), PLENTY).objects()))
                .containsExactly(15L);

        sieve.sift(Trees.of(SHUTTLE), 0);
        assertThat(sieve.objectsIn(Trees.of(SHUTTLE), PLENTY).map(SieveTest::periods))
                .contains(List.of(30L));
    }

    @ParameterizedTest
    @CsvSource({"15, 1", "30, 1", "14, 0", "1000000000, 0"})
    void aGivenPeriodMustBeLongEnoughAndAffordable(long period, int objects) {
        assertThat(sieve().objectsWithPeriod(List.of(piece(PENTADECATHLON)), BigInteger.valueOf(period)))
                .hasSize(objects);
    }

    @Test
    void aShapeThatSettlesIntoAnotherCycleIsNoObject() {
        Cells almostABlock = Samples.cells("2o$o!");
        assertThat(rest(sieve().sift(Trees.of(almostABlock), PLENTY))).isEqualTo(almostABlock);
    }

    @Test
    void eachPartOfAPeriodicShapeHasItsOwnPeriod() {
        assertThat(periods(objectsOf(BLINKER.union(BLOCK.translate(9, 0)).union(PULSAR.translate(20, 0)))))
                .containsExactly(1L, 2L, 3L);
    }

    @Test
    void oscillatorsThatLieApartAreTakenOutButOneGroupIsLeft() {
        Cells two = SHUTTLE.union(SHUTTLE.translate(200, 0)).union(BLOCK.translate(0, 200));
        Sieve.Result sifted = new Sieve.Result(
                objectsOf(BLOCK.translate(0, 200)), Islands.of(Trees.of(two.minus(BLOCK.translate(0, 200))), LIFE));

        Sieve.Result apart = sieve().withOscillatorsApart(sifted, 30);

        assertThat(periods(apart.objects())).containsExactly(1L, 30L);
        assertThat(rest(apart)).isIn(SHUTTLE, SHUTTLE.translate(200, 0));
        assertThat(sieve().withOscillatorsApart(sifted, 29)).isEqualTo(sifted);
    }

    @Test
    void aPeriodBeyondTheSievesLimitIsNotFound() {
        assertThat(new Sieve(LIFE, 64).objectsIn(Trees.of(TWIN_BEES), PLENTY).map(SieveTest::periods))
                .contains(List.of(46L));
        assertThat(new Sieve(LIFE, 45).objectsIn(Trees.of(TWIN_BEES), PLENTY)).isEmpty();
    }

    @Test
    void aLongPeriodIsFoundBesideWhatIsNoObject() {
        Cells active = R_PENTOMINO.translate(300, 300);

        assertThat(rest(sieve().sift(Trees.of(TWIN_BEES.union(active)), PLENTY)))
                .isEqualTo(active);
    }

    @ParameterizedTest
    @CsvSource({"270000, 1", "285000, 0"})
    void theCostOfAGivenPeriodGrowsWithTheCellsAndTheirNeighbours(long period, int objects) {
        // Twelve cells with nine neighbours take 108 additions in a generation, and 30 million are allowed.
        assertThat(sieve().objectsWithPeriod(List.of(piece(PENTADECATHLON)), BigInteger.valueOf(period)))
                .hasSize(objects);
    }
}

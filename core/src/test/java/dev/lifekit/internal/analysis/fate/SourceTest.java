package dev.lifekit.internal.analysis.fate;

import static dev.lifekit.internal.analysis.fate.Specimens.BLINKER;
import static dev.lifekit.internal.analysis.fate.Specimens.BLOCK;
import static dev.lifekit.internal.analysis.fate.Specimens.GLIDER;
import static dev.lifekit.internal.analysis.fate.Specimens.GUN;
import static dev.lifekit.internal.analysis.fate.Specimens.LIFE;
import static dev.lifekit.internal.analysis.fate.Specimens.SPACESHIP;
import static dev.lifekit.internal.analysis.fate.Specimens.after;
import static dev.lifekit.internal.analysis.fate.Specimens.cellsOf;
import static dev.lifekit.internal.analysis.fate.Specimens.objectsOf;
import static dev.lifekit.internal.analysis.fate.Specimens.sieve;
import static dev.lifekit.internal.analysis.fate.Specimens.trajectory;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Cells;
import dev.lifekit.Rule;
import dev.lifekit.Samples;
import dev.lifekit.internal.bridge.Trees;
import dev.lifekit.internal.tree.Box;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class SourceTest {
    private static final SourceSearch.Guess GUN_MOTION = new SourceSearch.Guess(30, 0, 0);

    /** Its stream runs south-east, through (34,20) and (1034,1020). */
    private static final Cells FIRING = after(120, GUN);

    /** It flies east. Its finder is not known. */
    private static final Cells RAKE = after(
            200,
            Samples.cells("11b2o5b4o$9b2ob2o3bo3bo$9b4o8bo$10b2o5bo2bo2$8bo$7b2o8b2o$6bo9bo2bo$7b5o4bo2bo$"
                    + "8b4o3b2ob2o$11bo4b2o4$18b4o$o2bo13bo3bo$4bo16bo$o3bo12bo2bo$b4o!"));

    private static final SourceSearch.Guess RAKE_MOTION = new SourceSearch.Guess(20, 10, 0);

    private static Optional<Source> fit(Cells cells, SourceSearch.Guess motion) {
        Sieve sieve = sieve();
        return Source.fit(
                motion,
                Trees.of(cells),
                sieve.sift(Trees.of(cells), 300_000),
                Trees.of(after(motion.period(), cells)),
                news -> sieve.objectsIn(news, 300_000));
    }

    private static boolean goesOnForEver(Cells cells, SourceSearch.Guess motion) {
        return fit(cells, motion).orElseThrow().goesOnForEver(trajectory(cells), 0, LIFE);
    }

    @Test
    void whatStaysIsCoreWhatGoesItsOwnWayIsAshAndWhatIsNewIsEmitted() {
        Cells staying = FIRING.union(BLOCK.translate(-40, 0));
        Cells leaving = SPACESHIP.translate(-90, -90);

        Source source = fit(staying.union(leaving), GUN_MOTION).orElseThrow();

        assertThat(Trees.toCells(source.core)).isEqualTo(staying);
        assertThat(Trees.toCells(PlacedObject.cellsAt(source.ash, 0))).isEqualTo(leaving);
        assertThat(Trees.toCells(PlacedObject.cellsAt(source.emitted, 0)))
                .isEqualTo(after(30, FIRING).minus(FIRING));
    }

    @ParameterizedTest
    @CsvSource({"29, 0, 0", "15, 0, 0", "30, 1, 0", "30, 0, 1"})
    void aWrongGuessDoesNotFit(long period, long dx, long dy) {
        assertThat(fit(FIRING, new SourceSearch.Guess(period, dx, dy))).isEmpty();
    }

    @Test
    void ashAloneOrAshThatIsSpoiltWithinAPeriodDoesNotFit() {
        assertThat(fit(GLIDER, GUN_MOTION)).isEmpty();
        assertThat(fit(
                        FIRING.union(GLIDER.union(GLIDER.rotate(180).translate(12, 12))
                                .translate(-99, 0)),
                        GUN_MOTION))
                .isEmpty();
    }

    /** Each thing is so far off that it does nothing within the least span of generations that is checked. */
    static Stream<Arguments> company() {
        Stream<Arguments> ofTheGun = Stream.of(
                        BLOCK.translate(5034, 5020),
                        BLOCK.translate(5134, 5020),
                        GLIDER.rotate(180).translate(12_034, 12_020),
                        GLIDER.translate(-6000, -6014),
                        GLIDER.translate(6034, 6020),
                        SPACESHIP.translate(12_000, 2),
                        SPACESHIP.translate(12_000, -50),
                        SPACESHIP.translate(14_000, 500),
                        SPACESHIP.translate(14_001, 503),
                        SPACESHIP.translate(-100, 500),
                        GLIDER.rotate(90).translate(9000, -5000),
                        GLIDER.rotate(180).translate(-900, -900).union(BLOCK.translate(-7000, -7000)))
                .map(thing -> Arguments.of(FIRING, GUN_MOTION, thing));
        Stream<Arguments> ofTheRake = Stream.of(
                        BLOCK.translate(12_000, 8),
                        BLOCK.translate(12_000, 99),
                        BLOCK.translate(-999, 8),
                        BLOCK.translate(9000, -5000),
                        SPACESHIP.translate(24_000, 8),
                        SPACESHIP.flipX().translate(-500, 8))
                .flatMap(thing -> Stream.of(
                        Arguments.of(RAKE, RAKE_MOTION, thing),
                        Arguments.of(RAKE.rotate(90), new SourceSearch.Guess(20, 0, 10), thing.rotate(90))));
        return Stream.concat(ofTheGun, ofTheRake);
    }

    @ParameterizedTest
    @MethodSource("company")
    void aSourceGoesOnForEverJustIfNothingEverTouchesIt(Cells source, SourceSearch.Guess motion, Cells thing) {
        long far = 1 << 16;
        Cells apart = after(far, source);
        for (PlacedObject object : objectsOf(thing)) {
            apart = apart.union(cellsOf(object.at(far)));
        }

        assertThat(goesOnForEver(source.union(thing), motion))
                .isEqualTo(after(far, source.union(thing)).equals(apart));
    }

    @Test
    void aPredictionOfTooManyObjectsIsNotMade() {
        assertThat(goesOnForEver(FIRING.union(BLOCK.translate(100_000_000, 100_000_100)), GUN_MOTION))
                .isFalse();
    }

    @Test
    void theSearchGuessesTheMotionOfAGunAndOfARake() {
        Sieve.Result rake = sieve().sift(Trees.of(RAKE), 100_000);

        Box gun = Trees.of(GUN).bounds();
        Box engine = Piece.toTree(rake.rest().stream()).bounds();

        assertThat(guess(FIRING, 32, gun, Summary.ofBox(gun))).contains(GUN_MOTION);
        assertThat(guess(FIRING, 8, gun, Summary.ofBox(gun))).contains(GUN_MOTION);
        assertThat(guess(FIRING, 5, gun, Summary.ofBox(gun))).isEmpty();
        assertThat(guess(
                        RAKE,
                        8,
                        engine.grow(8 + 2 * Summary.MARGIN),
                        Summary.ofStrangers(rake.objects(), engine, LIFE)))
                .contains(RAKE_MOTION);
    }

    private Optional<SourceSearch.Guess> guess(Cells cells, long stride, Box watched, Summary summary) {
        return SourceSearch.run(trajectory(cells), 0, stride, LIFE, watched, List.of(summary), Optional::of);
    }

    @Test
    void theSearchGivesUpAfterFourWrongGuesses() {
        List<Long> periods = new ArrayList<>();

        SourceSearch.run(
                trajectory(BLINKER),
                0,
                32,
                LIFE,
                Box.of(-9, -9, 9, 9),
                List.of(Summary.ofBox(Box.of(-9, -9, 9, 9))),
                guess -> {
                    periods.add(guess.period());
                    return Optional.empty();
                });

        assertThat(periods).containsExactly(2L, 4L, 6L, 8L);
    }

    @Test
    void aShipThatAnotherComesToCoverIsAshToo() {
        // After 60 generations the first glider is where the second was.
        Cells two = GLIDER.union(GLIDER.translate(15, 15)).translate(0, 200);

        Source source = fit(FIRING.union(two), new SourceSearch.Guess(60, 0, 0)).orElseThrow();

        assertThat(Trees.toCells(PlacedObject.cellsAt(source.ash, 0))).isEqualTo(two);
    }

    @ParameterizedTest
    @CsvSource({"0, 10, 0", "90, 0, 10"})
    void soIsAStillLifeThatAnotherSeemsToCoverAsTheSourceMovesOn(int degrees, long dx, long dy) {
        // The rake moves 30 cells in three periods. Seen from it, the second block then takes the place of the first.
        Cells two = BLOCK.union(BLOCK.translate(30, 0)).translate(0, 300).rotate(degrees);

        Source source = fit(RAKE.rotate(degrees).union(two), new SourceSearch.Guess(60, 3 * dx, 3 * dy))
                .orElseThrow();

        assertThat(Trees.toCells(PlacedObject.cellsAt(source.ash, 0)).intersect(two))
                .isEqualTo(two);
    }

    @Test
    void soIsOneThatTheMiddleOfALargerObjectSeemsToCover() {
        Cells beacon = BLOCK.union(BLOCK.translate(2, 2));
        Cells two = BLOCK.translate(2, 2).union(beacon.translate(30, 0)).translate(0, 300);

        Source source = fit(RAKE.union(two), new SourceSearch.Guess(60, 30, 0)).orElseThrow();

        assertThat(Trees.toCells(PlacedObject.cellsAt(source.ash, 0)).intersect(two))
                .isEqualTo(two);
    }

    /** Makes up a source whose core is a block at (0,0), and tells whether its future is looked at. */
    private static boolean isWorthChecking(SourceSearch.Guess motion, Cells emitted, Cells ash) {
        Cells now = BLOCK.union(ash);
        Cells later = BLOCK.union(emitted).translate(motion.dx(), motion.dy()).union(after(motion.period(), ash));
        Odometer engine = new Odometer(Rule.LIFE);
        Source.fit(
                        motion,
                        Trees.of(now),
                        sieve().sift(Trees.of(now), 300_000),
                        Trees.of(later),
                        news -> sieve().objectsIn(news, 300_000))
                .orElseThrow()
                .goesOnForEver(new Trajectory(engine.driver, Trees.of(now), 0, 0), 0, LIFE);
        return engine.read() > 0;
    }

    @Test
    void aSourceThatWouldEmitOntoOnePlaceIsRefusedWithoutStepping() {
        assertThat(isWorthChecking(GUN_MOTION, BLINKER.translate(20, 0), Cells.empty()))
                .isFalse();
        assertThat(isWorthChecking(GUN_MOTION, GLIDER.translate(20, 0), Cells.empty()))
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource({"0, 10, 0", "90, 0, 10"})
    void soIsOneWhoseStreamWouldOvertakeSomethingAgainAndAgain(int degrees, long dx, long dy) {
        // The source flies one way and its ships the other, so each of them catches up with a blinker in their lane.
        SourceSearch.Guess motion = new SourceSearch.Guess(20, dx, dy);
        Cells ship = SPACESHIP.translate(-20, 0).rotate(degrees);

        assertThat(isWorthChecking(motion, ship, BLINKER.translate(-500, 1).rotate(degrees)))
                .isFalse();
        assertThat(isWorthChecking(motion, ship, BLINKER.translate(-500, 99).rotate(degrees)))
                .isTrue();
        assertThat(isWorthChecking(motion, ship, SPACESHIP.translate(-500, 0).rotate(degrees)))
                .isTrue();
    }
}

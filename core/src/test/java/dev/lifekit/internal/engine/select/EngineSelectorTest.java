package dev.lifekit.internal.engine.select;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.internal.engine.select.SwitchingPolicy.Choice;
import dev.lifekit.internal.rule.Grid;
import dev.lifekit.internal.rule.Transition;
import dev.lifekit.internal.tree.Tree;
import dev.lifekit.internal.tree.TreeBuilder;
import dev.lifekit.internal.tree.TreeStats;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.Queue;
import java.util.Random;
import java.util.function.DoubleSupplier;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the policy on engines that step nothing, and only report what the work would be. */
class EngineSelectorTest implements SwitchingPolicy.Evidence {
    private static final int SQUARES = 1024;

    /** The work of tiles for a generation, while every square is restless. */
    private static final double BUSY = 48.0 * SQUARES;

    private static final double CHAOTIC = 12 * BUSY;

    /** What HashLife is expected to need for learning so many distinct squares. */
    private static final double LEARNING = 200 * 450.0 * SQUARES;

    /** It does more than count, since only one place of a lone neighbour gives a birth. */
    private static final Transition LOPSIDED = Transition.of(block -> block == 1);

    private EngineSelector selector = new EngineSelector(Transition.LIFE, Grid.PLANE, 1L << 30);
    private final List<Choice> turns = new ArrayList<>();
    private final List<Double> workOfTurns = new ArrayList<>();
    private Tree pattern = row(SQUARES, new Random(26)::nextInt);
    private double restless = SQUARES;
    private Supplier<OptionalLong> squaresMet = OptionalLong::empty;
    private long overflowAt = Long.MAX_VALUE;
    private long storeIsFullAt = Long.MAX_VALUE;
    private long generation;

    /** A row of squares with a few cells in each. */
    private static Tree row(int squares, IntSupplier cells) {
        TreeBuilder builder = new TreeBuilder();
        for (long square = 0; square < squares; square++) {
            builder.addBits(32 * square, 0, Integer.toUnsignedLong(cells.getAsInt() | 0x8001));
        }
        return builder.build();
    }

    @Override
    public TreeStats squares() {
        return new TreeStats(pattern, 5);
    }

    @Override
    public double restlessSquares() {
        return restless;
    }

    @Override
    public OptionalLong squaresMet() {
        return squaresMet.get();
    }

    @Override
    public boolean isMemoryFull() {
        return generation >= Math.min(overflowAt, storeIsFullAt);
    }

    /** Returns all the work, given that of HashLife for a generation. */
    private double run(long generations, DoubleSupplier hashLifePace) {
        while (generation < generations) {
            Choice choice = selector.review(generations - generation, this);
            if (turns.isEmpty() || turns.get(turns.size() - 1) != choice) {
                turns.add(choice);
                workOfTurns.add(0.0);
            }
            if (choice == Choice.NEITHER) {
                break;
            }
            if (choice == Choice.TILES && generation >= overflowAt) {
                selector.disqualifyCurrent();
                continue;
            }
            double pace = choice == Choice.TILES ? 48 * restless : hashLifePace.getAsDouble();
            long done = (long) Math.min(
                    (double) (generations - generation), Math.ceil((double) selector.workUntilReview() / pace));
            double work = pace * (double) done;
            selector.record(done, (long) work);
            generation += done;
            workOfTurns.set(turns.size() - 1, workOfTurns.get(turns.size() - 1) + work);
        }
        return workOn(Choice.TILES) + workOn(Choice.HASHLIFE);
    }

    private double workOn(Choice engine) {
        return IntStream.range(0, turns.size())
                .filter(turn -> turns.get(turn) == engine)
                .mapToDouble(workOfTurns::get)
                .sum();
    }

    @Test
    void aJobTooShortToLearnStaysOnTiles() {
        run(4096, () -> CHAOTIC);

        assertThat(turns).containsExactly(Choice.TILES);
    }

    @Test
    void aPatternThatRepeatsInSpaceStartsOnHashLifeHoweverShortTheJob() {
        pattern = row(SQUARES, () -> 5);
        run(16, () -> BUSY / 10);

        assertThat(turns).containsExactly(Choice.HASHLIFE);
    }

    @ParameterizedTest
    @CsvSource({"100000, 1.25", "1000000, 1.1", "100000000, 1.07"})
    void chaosCostsLittleMoreThanTilesAlone(long generations, double most) {
        assertThat(run(generations, () -> CHAOTIC) / (BUSY * (double) generations))
                .isBetween(1.0, most);
        assertThat(turns).startsWith(Choice.HASHLIFE).endsWith(Choice.TILES);
    }

    @Test
    void hashLifeIsLeftToLearnAMachine() {
        run(100_000, () -> workOn(Choice.HASHLIFE) < 3e8 ? CHAOTIC : 1);

        assertThat(turns).containsExactly(Choice.HASHLIFE);
    }

    @Test
    void hashLifeMayLoseMoreThanItsBudgetWhileItHasManySquaresToLearn() {
        restless = 16;
        run(200_000, () -> workOn(Choice.HASHLIFE) < 1.5e8 ? 1e6 : 1);

        assertThat(turns).containsExactly(Choice.HASHLIFE);
    }

    @Test
    void aFewSquaresThatAreNeverLearntAreSoonLeftToTiles() {
        pattern = row(SQUARES, () -> 5);
        restless = 16;
        run(200_000, () -> 1e6);

        assertThat(turns).containsExactly(Choice.HASHLIFE, Choice.TILES);
        assertThat(workOn(Choice.HASHLIFE)).isLessThan(7e7);
    }

    @Test
    void aShortJobOnWhichHashLifeIsLittleBehindStaysThere() {
        pattern = row(SQUARES, () -> 5);
        restless = 16;
        run(300_000, () -> 1.6 * 48 * restless);

        assertThat(turns).containsExactly(Choice.HASHLIFE);
    }

    /** The pattern fits patches, and they meet ten new squares in each generation up to this one. */
    private void watchUntil(long lastNovelty) {
        selector = new EngineSelector(LOPSIDED, Grid.PLANE, 1L << 30);
        pattern = row(30, new Random(26)::nextInt);
        restless = 30;
        squaresMet = () -> OptionalLong.of(10 * Math.min(generation, lastNovelty));
    }

    @ParameterizedTest
    @ValueSource(longs = {8192, 500_000})
    void patchesKeepAPatternThatGoesOnMeetingNewSquares(long generations) {
        watchUntil(Long.MAX_VALUE);
        run(generations, () -> 10_000);

        assertThat(turns).containsExactly(Choice.TILES);
    }

    /** Learning 40,000 squares again costs HashLife as much as 28,000 generations cost these patches. */
    @ParameterizedTest
    @CsvSource({"20000, TILES", "50000, HASHLIFE"})
    void hashLifeTakesOverOnceTheSquaresComeBackIfEnoughIsLeft(long generations, Choice last) {
        watchUntil(4000);
        run(generations, () -> 1);

        assertThat(turns).startsWith(Choice.TILES).endsWith(last);
    }

    @Test
    void hashLifeIsGivenTimeToLearnAllThatThePatchesMet() {
        watchUntil(40_000);
        run(500_000, () -> workOn(Choice.HASHLIFE) < 4e8 ? 1e6 : 1);

        assertThat(turns).containsExactly(Choice.TILES, Choice.HASHLIFE);
    }

    @Test
    void aForecastThatFailsIsNotFollowedAgain() {
        watchUntil(0);
        run(100_000, () -> 1e5);

        assertThat(turns).containsExactly(Choice.TILES, Choice.HASHLIFE, Choice.TILES);
    }

    @Test
    void hashLifeIsStillTriedOnceThePatchesHaveLostCount() {
        watchUntil(Long.MAX_VALUE);
        squaresMet = () -> generation < 100_000 ? OptionalLong.of(10 * generation) : OptionalLong.empty();
        run(500_000, () -> 1);

        assertThat(turns).containsExactly(Choice.TILES, Choice.HASHLIFE);
    }

    @Test
    void aLongJobStartsOnHashLifeThoughItFitsThePatches() {
        watchUntil(0);
        run(1L << 40, () -> 1e-6);

        assertThat(turns).containsExactly(Choice.HASHLIFE);
    }

    /** HashLife is behind patches here, but ahead of tiles. */
    @ParameterizedTest
    @CsvSource({"400, 1024", "200, 4"})
    void aPatternThatMayNotFitThePatchesIsJudgedByThePaceOfTiles(int squares, long megabytes) {
        selector = new EngineSelector(LOPSIDED, Grid.PLANE, megabytes << 20);
        pattern = row(squares, new Random(26)::nextInt);
        restless = 30;
        run(1_000_000, () -> 250 * restless);

        assertThat(turns).containsExactly(Choice.HASHLIFE);
    }

    /** Each step is as long as all before it, and takes three times the work. That wins only if the pattern doubles in it too. */
    @ParameterizedTest
    @CsvSource({"2, HASHLIFE", "1, TILES"})
    void aStepInHandIsCreditedIfThePatternGrows(int growth, Choice expected) {
        long generations = 1 << 16;
        pattern = row(SQUARES, () -> 5);
        restless = 256;
        Choice choice = selector.review(generations, this);
        for (long work = 50_000_000; generation < generations && choice == Choice.HASHLIFE; work *= 3) {
            long step = Math.max(generation, 2048);
            for (long done = 0; done < work && choice == Choice.HASHLIFE; done += work / 100) {
                selector.record(0, work / 100);
                choice = selector.workUntilReview() > 0 ? choice : selector.review(generations - generation, this);
            }
            selector.record(step, 0);
            generation += step;
            restless *= growth;
        }

        assertThat(choice).isEqualTo(expected);
    }

    @Test
    void theLastStepIsNotThrownAway() {
        Queue<Double> lastStep = new ArrayDeque<>(List.of(5e8, 1.0));
        run(100_000, () -> generation < 50_000 ? BUSY : lastStep.remove());

        assertThat(turns).containsExactly(Choice.HASHLIFE);
    }

    @Test
    void aSoupThatSettlesIsFinishedByHashLife() {
        long settled = 200_000;

        assertThat(run(1L << 40, () -> generation < settled ? CHAOTIC : 1e-6)).isLessThan(4 * BUSY * settled);
        assertThat(turns).contains(Choice.TILES).endsWith(Choice.HASHLIFE);
    }

    @Test
    void ashThatTakesASeventhOfTheJobToLearnIsFinishedByHashLife() {
        run((long) (7 * LEARNING / BUSY), () -> 1);

        assertThat(turns).containsExactly(Choice.TILES, Choice.HASHLIFE);
    }

    @Test
    void aSoupThatSettlesJustAfterTheFirstTurnSoonGetsASecond() {
        pattern = row(SQUARES, () -> 5);
        restless = 16;

        assertThat(run(1_000_000, () -> turns.contains(Choice.TILES) ? 1 : 1e6)).isLessThan(2e8);
        assertThat(turns).containsExactly(Choice.HASHLIFE, Choice.TILES, Choice.HASHLIFE);
    }

    @Test
    void aLostTurnDoublesTheNext() {
        pattern = row(SQUARES, () -> 5);
        restless = 16;
        run(10_000_000, () -> 1e6);

        assertThat(turns.get(2)).isEqualTo(Choice.HASHLIFE);
        assertThat(workOfTurns.get(4)).isGreaterThan(1.5 * workOfTurns.get(2));
    }

    @Test
    void aBoundedGridGoesToTilesSoonHoweverLongTheJob() {
        Grid torus = new Grid(Grid.Surface.TORUS, 1024, 1024, 0, 0);
        selector = new EngineSelector(Transition.LIFE, torus, 1L << 30);
        run(1L << 40, () -> turns.contains(Choice.TILES) ? 1e-6 : CHAOTIC);

        assertThat(turns).startsWith(Choice.HASHLIFE, Choice.TILES);
        assertThat(workOn(Choice.HASHLIFE)).isLessThan(1.5e8);
    }

    @Test
    void aLittleChaosInALargeStillPatternGoesToTiles() {
        restless = 16;

        assertThat(run(1_000_000, () -> 12 * 48 * restless)).isLessThan(1.3 * 48 * restless * 1_000_000);
        assertThat(turns).containsExactly(Choice.HASHLIFE, Choice.TILES);
    }

    @Test
    void aHugeStillPatternIsNotMovedForTheSakeOfALittleChaos() {
        TreeBuilder line = new TreeBuilder();
        line.addRun(0, 0, 32 * 1_000_000);
        pattern = line.build();
        restless = 16;
        run(30_000, () -> 12 * 48 * restless);

        assertThat(turns).containsExactly(Choice.HASHLIFE);
    }

    @Test
    void chaosThatOutgrowsTheMemoryIsRefusedAsQuicklyAsItGrew() {
        overflowAt = 100_000;

        assertThat(run(1L << 40, () -> CHAOTIC)).isLessThan(4 * BUSY * (double) overflowAt);
        assertThat(turns).endsWith(Choice.TILES, Choice.HASHLIFE, Choice.NEITHER);
    }

    /** No turn is cut shorter than the start of an engine, which with the wait for a review is under 7e7. */
    @ParameterizedTest
    @ValueSource(longs = {3000, 3500, 4000, 4500, 5000, 8000, 20_000})
    void lostTurnsDoNotLengthenTheStruggleBeforeARefusal(long lastGeneration) {
        overflowAt = lastGeneration;
        run(1L << 40, () -> CHAOTIC);

        assertThat(turns).endsWith(Choice.NEITHER);
        assertThat(workOfTurns.get(turns.lastIndexOf(Choice.HASHLIFE)))
                .isLessThan(Math.max(7e7, workOn(Choice.TILES) / 2));
    }

    @Test
    void aTurnInAFullStoreCostsLessThanTheTilesBeforeIt() {
        pattern = row(8 * SQUARES, new Random(26)::nextInt);
        restless = 8 * SQUARES;
        storeIsFullAt = 0;
        run(100_000, () -> 8 * CHAOTIC);

        int turn = turns.indexOf(Choice.TILES) + 1;
        assertThat(turns.get(turn)).isEqualTo(Choice.HASHLIFE);
        assertThat(workOfTurns.get(turn)).isLessThan(workOfTurns.get(turn - 1) / 2);
    }

    @Test
    void aMachineThatIsSlowToLearnInAFullStoreIsStillFinishedByHashLife() {
        storeIsFullAt = 0;
        double work = run(1L << 40, () -> workOfTurns.get(turns.size() - 1) < 2e9 ? CHAOTIC : 1e-6);

        assertThat(turns).contains(Choice.TILES).endsWith(Choice.HASHLIFE);
        assertThat(work).isLessThan(1e11);
    }

    @Test
    void aFullStoreThatTakesTwiceAsLongAsTilesIsNoReasonToRefuse() {
        overflowAt = 4000;
        run(100_000, () -> generation < overflowAt ? CHAOTIC : 2 * BUSY);

        assertThat(turns).contains(Choice.TILES).endsWith(Choice.HASHLIFE);
    }

    @Test
    void aPatternThatOutgrowsBothEnginesIsNotHandedBackAndForth() {
        overflowAt = 100;
        run(4096, () -> BUSY);
        selector.disqualifyCurrent();

        assertThat(selector.review(1, this)).isEqualTo(Choice.NEITHER);
    }

    @Test
    void orderThatOutgrowsTheTilesGoesOn() {
        overflowAt = 100;
        run(4096, () -> BUSY);

        assertThat(turns).containsExactly(Choice.TILES, Choice.HASHLIFE);
    }
}

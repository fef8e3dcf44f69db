package dev.lifekit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lifekit.Analysis.Fate;
import dev.lifekit.internal.analysis.Apgcode;
import dev.lifekit.internal.bridge.Trees;
import java.math.BigInteger;
import java.time.Duration;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The fates of well-known patterns, and of ones that only seem to have them. The figures are those that their finders published. */
class AnalysisTest {
    /** John Conway's R-pentomino, and Charles Corderman's acorn. */
    private static final String R_PENTOMINO = "b2o$2o$bo!";

    private static final String ACORN = "bo$3bo$2o2b3o!";

    private static final LifePattern GLIDER = Samples.pattern(Samples.GLIDER);
    private static final LifePattern GUN = Samples.pattern(Samples.GUN);
    private static final LifePattern BLOCK = Samples.pattern("2o$2o!");

    private static LifePattern both(LifePattern one, LifePattern other) {
        return one.withCells(one.cells().union(other.cells()));
    }

    private static LifePattern coded(String apgcode) {
        return LifePattern.of(Trees.toCells(Apgcode.decode(apgcode)));
    }

    private static Map<String, Long> census(Analysis analysis) {
        return analysis.objects().stream()
                .collect(Collectors.toMap(each -> each.name().or(each::apgcode).orElse("?"), ObjectCount::count));
    }

    @ParameterizedTest
    @CsvSource({
        "b2o$2o$bo!, 1103, 116, 4",
        "bo$3bo$2o2b3o!, 5206, 633, 4",
        "ob2o$3o$bo!, 148, 28, 4",
        "3o$obo$obo!, 173, 55, 2",
        "o5bo$2bo3bo$2bo2bobo$bobo!, 17332, 1744, 4",
        "bo$3o!, 9, 12, 2"
    })
    void aMethuselahHasItsLifespan(String rle, long lifespan, long population, long period) {
        Analysis analysis = Life.analyse(Samples.pattern(rle));

        assertThat(analysis.fate()).isEqualTo(Fate.STABILISES);
        assertThat(analysis.lifespan()).hasValue(lifespan);
        assertThat(analysis.population()).contains(BigInteger.valueOf(population));
        assertThat(analysis.period()).hasValue(period);
    }

    @Test
    void theAshIsCountedByName() {
        assertThat(census(Life.analyse(Samples.pattern(R_PENTOMINO))))
                .isEqualTo(Map.of(
                        "block", 8L, "glider", 6L, "beehive", 4L, "blinker", 4L, "boat", 1L, "loaf", 1L, "ship", 1L));
        assertThat(Life.analyse(Samples.pattern(ACORN)))
                .hasToString(
                        "It stabilises at generation 5206 with period 4 and a population of 633: 41 blinkers, 34 blocks,"
                                + " 30 beehives, 13 gliders, 8 boats, 5 loaves, 3 ships, 2 barges, 2 ponds and 1 mango.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            !                      | It dies at generation 0.
            6bo$2o$bo3b3o!         | It dies at generation 130.
            2ob2o$2ob2o!           | It is a still life: 2 blocks.
            2o$2o2$4o$o2bo!        | It is a still life: 1 block on table.
            3o9b2o$12b2o!          | It is an oscillator of period 2: 1 blinker and 1 block.
            bo2bo$o$o3bo$4o!       | It is a spaceship of period 4 that moves -2,0 (c/2 orthogonal): 1 lightweight spaceship.
            2o$2o9$9bo$10bo$8b3o!  | It stabilises at generation 0 with period 4 and a population of 9: 1 glider and 1 block.
            """)
    void objectsThatDoNotAffectEachOtherCountApart(String rle, String sentence) {
        assertThat(Life.analyse(Samples.pattern(rle))).hasToString(sentence);
    }

    @ParameterizedTest
    @CsvSource({
        "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401, 3",
        "xp15_4r4z4r4, 15",
        "xp30_w33z8kqrqk8zzzx33, 30",
        "xp2_318c, 2",
        "xq4_27deee6, 4"
    })
    void partsThatNeedEachOtherAreOneObjectInEveryPhase(String code, int period) {
        for (int phase = 0; phase < period; phase++) {
            Analysis analysis = Life.analyse(Life.evolve(coded(code), phase));

            assertThat(analysis.period()).hasValue(period);
            assertThat(analysis.apgcode()).contains(code);
            assertThat(analysis.objects())
                    .singleElement()
                    .satisfies(one -> assertThat(one.apgcode()).contains(code));
        }
    }

    @Test
    void aGunEmitsForEverWhateverLiesBesideItsStream() {
        Analysis analysis = Life.analyse(both(
                both(GUN, coded("xp15_4r4z4r4").translate(-60, 0)),
                Samples.pattern(R_PENTOMINO).translate(900, -300)));

        assertThat(Life.analyse(GUN))
                .hasToString("It is a gun of period 30. Each period emits 1 glider.")
                .isEqualTo(analysis)
                .hasSameHashCodeAs(analysis);
        assertThat(analysis.lifespan()).isEmpty();
    }

    /** Corderman's switch engine comes from Paul Callahan's ten cells. The puffer train is Gosper's, and the rake's finder is not known. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            6bo$4bob2o$4bobo$4bo$2bo$obo!                                     | PUFFER | 288 | c/12 diagonal
            b3o11b3o$o2bo10bo2bo$3bo4b3o6bo$3bo4bo2bo5bo$2bo4bo8bo!           | PUFFER | 140 | c/2 orthogonal
            11b2o5b4o$9b2ob2o3bo3bo$9b4o8bo$10b2o5bo2bo2$8bo$7b2o8b2o$6bo9bo2bo$7b5o4bo2bo$8b4o3b2ob2o$11bo4b2o4$18b4o$o2bo13bo3bo$4bo16bo$o3bo12bo2bo$b4o! | RAKE | 20 | c/2 orthogonal
            """)
    void aMovingSourceHasItsPeriodAndSpeed(String rle, Fate fate, long period, String speed) {
        Analysis analysis = Life.analyse(Samples.pattern(rle));

        assertThat(analysis.fate()).isEqualTo(fate);
        assertThat(analysis.period()).hasValue(period);
        assertThat(analysis.speed()).contains(speed);
    }

    @ParameterizedTest
    @ValueSource(longs = {500_000, 1_000_000_000_000_000L})
    @Tag("slow")
    void glidersThatWillCollideAreNotSettled(long distance) {
        LifePattern headOn = both(GLIDER, GLIDER.rotate(180).translate(distance, distance));
        LifePattern passing = both(GLIDER, GLIDER.rotate(180).translate(distance + distance / 1000, distance));

        assertThat(Life.analyse(headOn).fate()).isEqualTo(Fate.UNKNOWN);
        assertThat(Life.analyse(headOn).toString())
                .contains("Its objects meet at generation "
                        + Long.toString(2 * distance - 100).substring(0, 3));
        assertThat(Life.analyse(passing).lifespan()).hasValue(0);
    }

    @Test
    void aLateCollisionWithinTheBoundSetsTheLifespan() {
        // The glider comes a cell nearer every 4 generations, so a late collision is known from an early one.
        long near =
                Life.analyse(both(GLIDER, BLOCK.translate(10, 10))).lifespan().orElseThrow();

        assertThat(Life.analyse(both(GLIDER, BLOCK.translate(10_010, 10_010))).lifespan())
                .hasValue(near + 40_000);
        assertThat(Stepper.standard()
                        .analyse(both(GLIDER, BLOCK.translate(10_010, 10_010)), 30_000)
                        .fate())
                .isEqualTo(Fate.UNKNOWN);
    }

    @Test
    void aGunWhoseStreamWillHitSomethingIsNoGunYet() {
        LifePattern eater = Samples.pattern("2o$obo$2bo$2b2o!");

        assertThat(Stepper.standard()
                        .analyse(both(GUN, eater.translate(100_034, 100_020)), 500)
                        .fate())
                .isEqualTo(Fate.UNKNOWN);
        assertThat(Stepper.standard()
                        .analyse(both(GUN, GLIDER.rotate(180).translate(30_016, 30_002)), 500)
                        .fate())
                .isEqualTo(Fate.UNKNOWN);
        assertThat(Life.analyse(both(GUN, eater.translate(234, 220))).fate()).isEqualTo(Fate.STABILISES);
        assertThat(Life.analyse(both(Life.evolve(GUN, 60), eater.translate(34, 20)))
                        .period())
                .hasValue(30);
    }

    @Test
    void anOscillatorThatLiesApartIsNoPartOfAGun() {
        LifePattern eaten =
                both(Life.evolve(GUN, 2400), Samples.pattern("2o$obo$2bo$2b2o!").translate(624, 610));
        // These are two pairs of Bill Gosper's twin bees.
        LifePattern slower = Samples.pattern(
                        "25b2o5b2o$25b2o5b2o12$27b2ob2o$26bo5bo2$25bo7bo$25bo2bobo2bo$25b3o3b3o5$17bo$2o15b2o$2o16b2o$13b2o2b2o4$13b2o2b2o$2o16b2o7b2o$2o15b2o8b2o$17bo!")
                .translate(0, -3000);

        assertThat(Life.analyse(both(eaten, slower)).period()).hasValue(46);
    }

    @Test
    void otherWorldsHaveAFateOnlyAsAWhole() {
        LifePattern marked = Life.evolve(GLIDER.withRule(Rule.parse("LifeHistory")), 8);

        assertThat(Life.analyse(GLIDER.withRule(Rule.parse("B3/S23:T8,8"))))
                .hasToString(
                        "It is an oscillator of period 32. Its objects are not counted, since it is on a bounded grid.");
        assertThat(Life.analyse(BLOCK.withRule(Rule.parse("/3/3")))).hasToString("It dies at generation 2.");
        assertThat(census(Life.analyse(marked))).isEqualTo(Map.of("glider", 1L));
    }

    /** Two pentadecathlons pass a glider to and fro, and it is out of their reach for longer than any object is followed. */
    @Test
    void whatRecursOnlyAsAWholeIsStillFound() {
        LifePattern relay =
                Samples.pattern("2bo4bo$2ob4ob2o$2bo4bo$16bo$17b2o$16b2o599$627bo4bo$625b2ob4ob2o$627bo4bo!");

        Analysis analysis = Stepper.standard().analyse(relay, 10_000);

        assertThat(analysis.fate()).isEqualTo(Fate.PERIODIC);
        assertThat(analysis.period()).hasValue(4860);
    }

    @Test
    void aNameThatEndsInANumberHasAPlural() {
        LifePattern eater = Samples.pattern("2o$obo$2bo$2b2o!");

        assertThat(Life.analyse(both(eater, eater.translate(20, 0)))).hasToString("It is a still life: 2 eater 1s.");
    }

    @Test
    void itKeepsToItsLimits() {
        LifePattern explosive = BLOCK.withRule(Rule.parse("B1/S012345678"));

        assertThat(Life.analyse(explosive).toString())
                .startsWith("Its fate is unknown")
                .contains("grown too large");
        assertThatThrownBy(() ->
                        Stepper.standard().withTimeout(Duration.ofMillis(1)).analyse(Samples.pattern(ACORN), 100_000))
                .isInstanceOf(LimitException.class)
                .hasMessage("the time limit of 0.001 s was reached");
        assertThatThrownBy(() -> Stepper.standard().analyse(BLOCK, 0)).isInstanceOf(IllegalArgumentException.class);
    }
}

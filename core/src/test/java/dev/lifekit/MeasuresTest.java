package dev.lifekit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.lifekit.internal.analysis.Apgcode;
import dev.lifekit.internal.bridge.Rules;
import dev.lifekit.internal.bridge.Trees;
import dev.lifekit.internal.rule.Transition;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The measures of well-known patterns are those that the LifeWiki publishes. */
class MeasuresTest {

    private static LifePattern coded(String apgcode) {
        return LifePattern.of(Trees.toCells(Apgcode.decode(apgcode)));
    }

    private static Measures measuresOf(LifePattern pattern) {
        return Life.analyse(pattern).measures().orElseThrow();
    }

    /** The blinker, the pulsar, the pentadecathlon and the two ships are John Conway's and Richard Guy's; the tumbler is George Collins's. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        xp2_7                                         | 3  | 3  | 1  | 4     | B3/S2  | B345678/S02345678
        xp3_co9nas0san9oczgoldlo0oldlogz1047210127401 | 48 | 72 | 3  | 42.67 | B3/S23 | B3578/S023678
        xp15_4r4z4r4                                  | 12 | 40 | 15 | 22.4  | B3/S23 | B3/S023
        xp14_j9d0d9j                                  | 16 | 22 | 7  | 10.29 | B3/S23 | B378/S023678
        xq4_153                                       | 5  | 5  | 2  | 4     | B3/S23 | B3678/S0235678
        xq4_27deee6                                   | 13 | 18 | 2  | 19    | B3/S23 | B3468/S23
        """)
    void everyPhaseHasTheSameMeasures(
            String code, long least, long most, long mod, double heat, String minRule, String maxRule) {
        for (int phase = 0; phase < 3; phase++) {
            Measures measures = measuresOf(Life.evolve(coded(code), phase));

            assertThat(List.of(measures.minPopulation(), measures.maxPopulation(), measures.mod()))
                    .containsExactly(least, most, mod);
            assertThat(measures.heat()).isCloseTo(heat, within(0.005));
            assertThat(measures.minRule()).contains(Rule.parse(minRule));
            assertThat(measures.maxRule()).contains(Rule.parse(maxRule));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        xp2_7                                         | 3  | 3  | 0.80 | 0.80
        xp3_co9nas0san9oczgoldlo0oldlogz1047210127401 | 15 | 15 | 0.73 | 0.73
        xp15_4r4z4r4                                  | 16 | 9  | 1    | 1
        xp14_j9d0d9j                                  | 9  | 7  | 1    | 0.88
        """)
    void anOscillatorHasABoxAndAVolatility(String code, int longer, int shorter, double volatility, double strict) {
        Measures measures = measuresOf(coded(code));

        assertThat(List.of(
                        measures.width().orElseThrow().intValue(),
                        measures.height().orElseThrow().intValue()))
                .containsExactlyInAnyOrder(longer, shorter);
        assertThat(measures.volatility().orElseThrow()).isCloseTo(volatility, within(0.005));
        assertThat(measures.strictVolatility().orElseThrow()).isCloseTo(strict, within(0.005));
    }

    @Test
    void aSpaceshipHasNeitherAndWhatIsNotPeriodicHasNoMeasures() {
        assertThat(measuresOf(coded("xq4_153")).width()).isEmpty();
        assertThat(measuresOf(coded("xq4_153")).volatility()).isEmpty();
        assertThat(Life.analyse(Samples.pattern("bo$3o!")).measures()).isEmpty();
    }

    /** Soups under random rules supply the patterns: on a plane, what is left of them is periodic unless it has shed a spaceship. */
    @Test
    void aPatternBehavesTheSameAtBothEndsOfItsRangeAndDifferentlyJustBeyond() {
        Random random = new Random(31);
        int tried = 0;
        while (tried < 25) {
            Rule rule = Rule.parse(List.of("B3/S23", "B36/S125", "B3/S2-i34q", "B2-a/S12", "B34kz/S23-a")
                    .get(tried % 5));
            LifePattern ash = Life.evolve(
                    LifePattern.of(Samples.cells(Samples.soup(random, 0, 0, 6, 6)))
                            .withRule(rule),
                    300);
            Analysis analysis = Stepper.standard().analyse(ash, 64);
            if (analysis.fate() == Analysis.Fate.PERIODIC) {
                tried++;
                Measures measures = analysis.measures().orElseThrow();
                long period = analysis.period().orElseThrow();
                measures.minRule()
                        .ifPresent(least -> assertIsTheRange(
                                ash, period, least, measures.maxRule().orElseThrow(), lifeLikeConditions()));
                assertIsTheRange(
                        ash,
                        period,
                        measures.minIsotropicRule().orElseThrow(),
                        measures.maxIsotropicRule().orElseThrow(),
                        isotropicConditions());
            }
        }
    }

    /** Each birth but B0, and each survival, as a rule that has nothing else. */
    private static List<Transition> conditions(List<String> neighbourhoods) {
        return neighbourhoods.stream()
                .flatMap(each -> Stream.of("B" + each + "/S", "B/S" + each))
                .filter(rule -> !rule.equals("B0/S"))
                .map(rule -> tableOf(Rule.parse(rule)))
                .toList();
    }

    private static List<Transition> lifeLikeConditions() {
        return conditions(List.of("012345678".split("")));
    }

    private static List<Transition> isotropicConditions() {
        return conditions(IsotropicOracle.names());
    }

    private static Transition tableOf(Rule rule) {
        return (Transition) Rules.of(rule);
    }

    private static void assertIsTheRange(
            LifePattern pattern, long period, Rule minRule, Rule maxRule, List<Transition> conditions) {
        Transition least = tableOf(minRule);
        Transition greatest = tableOf(maxRule);
        assertThat(behavesTheSame(pattern, period, least::lives)).isTrue();
        assertThat(behavesTheSame(pattern, period, greatest::lives)).isTrue();
        for (Transition condition : conditions) {
            int example = IntStream.range(0, Transition.BLOCKS)
                    .filter(condition::lives)
                    .findFirst()
                    .orElseThrow();
            if (least.lives(example)) {
                assertThat(behavesTheSame(pattern, period, block -> least.lives(block) && !condition.lives(block)))
                        .as("%s without %s", least, condition)
                        .isFalse();
            }
            if (!greatest.lives(example)) {
                assertThat(behavesTheSame(pattern, period, block -> greatest.lives(block) || condition.lives(block)))
                        .as("%s with %s", greatest, condition)
                        .isFalse();
            }
        }
    }

    /** The naive oracle steps the pattern under both rules. */
    private static boolean behavesTheSame(LifePattern pattern, long period, IntPredicate lives) {
        Set<Oracle.Cell> cells = Samples.set(pattern.cells());
        return IntStream.rangeClosed(1, (int) period)
                .allMatch(generations -> Oracle.evolve(cells, lawOf(lives), Oracle.PLANE, generations)
                        .equals(Oracle.evolve(
                                cells, lawOf(tableOf(pattern.rule())::lives), Oracle.PLANE, generations)));
    }

    private static Oracle.Law lawOf(IntPredicate lives) {
        return block -> lives.test(IntStream.range(0, block.length)
                .map(i -> block[i] ? Transition.bit(i % 3 - 1, i / 3 - 1) : 0)
                .sum());
    }
}

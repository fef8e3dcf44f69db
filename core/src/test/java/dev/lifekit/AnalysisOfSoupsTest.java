package dev.lifekit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Analysis.Fate;
import dev.lifekit.internal.analysis.Apgcode;
import dev.lifekit.internal.bridge.Trees;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever is said of a random soup is borne out by stepping it, and by what {@code identify} makes of each object's code. */
class AnalysisOfSoupsTest {
    private static final int SIDE = 10;
    private static final int BOUND = 3000;

    /** The least even number of generations after which all of some objects are back in their phase. */
    private static long commonPeriod(List<ObjectCount> objects) {
        return objects.stream()
                .map(each -> each.apgcode().orElseThrow())
                .filter(code -> !code.startsWith("xs"))
                .map(code -> new BigInteger(code.substring(2, code.indexOf('_'))))
                .reduce(BigInteger.TWO, (a, b) -> a.multiply(b).divide(a.gcd(b)))
                .longValue();
    }

    private static long populationOver(long generations, ObjectCount objects, Rule rule) {
        Cells one = Trees.toCells(Apgcode.decode(objects.apgcode().orElseThrow()));
        long period = commonPeriod(List.of(objects));
        return objects.count()
                * (generations / period)
                * populationOverAPeriod(LifePattern.of(one).withRule(rule), period);
    }

    private static long populationOverAPeriod(LifePattern start, long period) {
        try (Evolution evolution = Stepper.standard().start(start)) {
            return LongStream.range(0, period)
                    .map(any -> evolution.advance(1).cells().population().longValue())
                    .sum();
        }
    }

    /** Over a whole period, the phase in which a code spells its object makes no difference. */
    private static void assertCensusAddsUp(LifePattern soup, Analysis analysis) {
        long period = commonPeriod(analysis.objects());
        long counted = analysis.objects().stream()
                .mapToLong(each -> populationOver(period, each, soup.rule()))
                .sum();

        for (long later : new long[] {0, 50_001}) {
            assertThat(populationOverAPeriod(
                            Life.evolve(soup, analysis.lifespan().orElseThrow() + later), period))
                    .as("%s", analysis)
                    .isEqualTo(counted);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "B3/S23",
                "B36/S125",
                "B3/S2-i34q",
                "B2/S34H",
                "B2/S013V",
                "B3678/S34678",
                "B0123478/S01234678",
                "B026/S1",
                "R2,C0,S5-9,B7-8",
                "R2,C0,S2-4,B4,NN"
            })
    @Tag("slow")
    void eachCensusAddsUpToTheCells(String rule) {
        Random random = new Random(rule.hashCode());
        int settled = 0;
        for (int trial = 0; trial < 8; trial++) {
            LifePattern soup = LifePattern.of(Samples.cells(Samples.soup(random, -3, -4, SIDE, SIDE)))
                    .withRule(Rule.parse(rule))
                    .withGeneration(BigInteger.valueOf(trial));
            Analysis analysis = Stepper.standard().analyse(soup, BOUND);
            Identity whole = Stepper.standard().identify(soup, BOUND / 4);
            if (analysis.lifespan().isPresent()) {
                settled++;
                assertCensusAddsUp(soup, analysis);
            }
            if (whole.kind() != Identity.Kind.UNDECIDED) {
                assertThat(analysis.lifespan()).as("%s", soup).hasValue(whole.generation());
                assertThat(analysis.fate() == Fate.DIES).isEqualTo(whole.kind() == Identity.Kind.DIES);
            }
        }
        assertThat(settled).isPositive();
    }
}

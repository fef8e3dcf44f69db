package dev.lifekit.internal.analysis.fate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Cells;
import dev.lifekit.LifePattern;
import dev.lifekit.Rule;
import dev.lifekit.Samples;
import dev.lifekit.Stepper;
import dev.lifekit.internal.bridge.Rules;
import dev.lifekit.internal.bridge.Trees;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SeparatorTest {
    /** The periods of nearly all small oscillators divide this. */
    private static final int PERIOD = 12;

    private static List<Cells> split(Cells cells, int period, Rule rule) {
        LocalRule local = new LocalRule(Rules.of(rule), 0);
        return Separator.split(local.join(Islands.of(Trees.of(cells), local)).orElseThrow(), period, local).stream()
                .map(Specimens::cellsOf)
                .toList();
    }

    private static Cells after(int generations, Cells cells, Rule rule) {
        return Stepper.standard()
                .withThreads(1)
                .evolve(LifePattern.of(cells).withRule(rule), generations)
                .cells();
    }

    @Test
    void aBirthThatOneNeighbourIsEnoughToPreventNeedsOnlyThatOne() {
        // Every cell survives, and a row of three gives birth above and below its middle, unless a fourth cell is near.
        Cells cells = Samples.cells("bo2$3o2$obo!");

        assertThat(split(cells, 1, Rule.parse("B3i/S012345678")))
                .containsExactlyInAnyOrder(Samples.cells("bo2$3o2$o!"), Samples.cells("4$2bo!"));
    }

    @Test
    void aBirthThatNeedsThreePartsJoinsThemAll() {
        // The three cells give birth between them. The new cell has three neighbours, so it dies again.
        Cells cells = Samples.cells("obo2$o!");

        assertThat(split(cells, 2, Rule.parse("B3c/S01"))).containsExactly(cells);
    }

    @ParameterizedTest
    @ValueSource(strings = {"B3/S23", "B34/S34", "B2/S34H", "B2ce3ai/S23", "R2,C0,S2-4,B4,NN", "R1,C0,S3-5,B4,NL"})
    void eachPartOfSettledSoupGoesItsOwnWay(String text) {
        Rule rule = Rule.parse(text);
        Random random = new Random(text.hashCode());
        int periodic = 0;
        for (int trial = 0; trial < 40; trial++) {
            Cells ash = after(24, Samples.cells(Samples.soup(random, 0, 0, 7, 7)), rule);
            Cells two = ash.union(ash.translate(2L * random.nextInt(4), 2 + 2L * random.nextInt(3)));
            if (!two.isEmpty() && after(PERIOD, two, rule).equals(two)) {
                periodic++;
                assertIndependent(split(two, PERIOD, rule), two, rule);
            }
        }
        assertThat(periodic).isPositive();
    }

    private static void assertIndependent(List<Cells> parts, Cells whole, Rule rule) {
        IntStream.of(0, 1, 2, 3, PERIOD)
                .forEach(generation -> assertThat(parts.stream()
                                .map(part -> after(generation, part, rule))
                                .reduce(Cells.empty(), Cells::xor))
                        .isEqualTo(after(generation, whole, rule)));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 180})
    void aCellThatIsBornWithinRangeOfAnotherPartBelongsToItsParents(int degrees) {
        // The blinker works as in Life, and a lone cell survives. The cells two above and below weigh 7, and change
        // neither.
        Rule rule = Rule.parse("R2,C0,S0,2-3,7,B3,10,NW0070001110010100111000700");
        Cells blinker = Samples.cells("3o!").rotate(degrees);
        Cells dot = Samples.cells("3$bo!").rotate(degrees);

        assertThat(after(1, blinker.union(dot), rule))
                .isEqualTo(after(1, blinker, rule).union(dot));
        assertThat(split(blinker.union(dot), 2, rule)).containsExactlyInAnyOrder(blinker, dot);
    }
}

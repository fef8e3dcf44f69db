package dev.lifekit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.internal.rule.BlockRule;
import java.util.Base64;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** With further states, Golly numbers a hexagonal block in reading order, which it does not with two. */
class HexagonalMapTest {
    /** NW N W C E S SE, as places in a block of 3 x 3. */
    private static final int[] PLACES = {0, 1, 3, 4, 5, 7, 8};

    private final byte[] map = new byte[16];
    private final String spelling;

    HexagonalMapTest() {
        new Random(7).nextBytes(map);
        map[0] &= 0x7F;
        spelling = "MAP" + Base64.getEncoder().withoutPadding().encodeToString(map);
    }

    @ParameterizedTest
    @ValueSource(strings = {"/3", "History", "Super", "Investigator"})
    void eachBitGivesTheFateOfItsBlockAndTheSpellingIsKept(String suffix) {
        Rule rule = Rule.parse(spelling + suffix);

        assertThat(rule).hasToString(spelling + suffix);
        for (int number = 0; number < 128; number++) {
            int[] block = new int[BlockRule.CELLS];
            for (int bit = 0; bit < PLACES.length; bit++) {
                block[PLACES[bit]] = (number >> (6 - bit)) & 1;
            }
            assertThat(((BlockRule) rule.automaton).next(block) == 1)
                    .as("block %d", number)
                    .isEqualTo(((map[number / 8] << (number % 8)) & 0x80) != 0);
        }
    }

    @Test
    void theLiveCellsEvolveAlikeWithoutTheirMarkings() {
        LifePattern marked = Samples.pattern("b2o$2o$bo!").withRule(Rule.parse(spelling + "History"));
        Rule plain = Rule.parse(marked.rule().withoutMarkings().toString());

        assertThat(plain).isEqualTo(Rule.parse(spelling + "/2"));
        assertThat(Life.evolve(marked.withRule(plain), 9).cells())
                .isEqualTo(Life.evolve(marked, 9).cells());
    }
}

package dev.lifekit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StatesTest {
    private static final Bounds AREA = new Bounds(-20, -3, 19, 21);

    private final int[] cells = new Random(1)
            .ints(40 * 25, -200, 256)
            .map(state -> Math.max(0, state))
            .toArray();
    private final States states = StateOracle.states(cells, AREA);

    @Test
    void everyCellHasTheStateThatItWasGiven() {
        assertThat(IntStream.range(0, cells.length)
                        .map(i -> states.at(i % 40 - 20, i / 40 - 3))
                        .toArray())
                .isEqualTo(cells);
        assertThat(states.populations())
                .isEqualTo(IntStream.of(cells)
                        .filter(state -> state > 0)
                        .boxed()
                        .collect(Collectors.toMap(state -> state, any -> BigInteger.ONE, BigInteger::add)));
        states.populations()
                .forEach((state, count) ->
                        assertThat(states.in(state).population()).isEqualTo(count));
    }

    @Test
    void movingAndCroppingKeepTheStates() {
        States moved = states.translate(1L << 40, -7).crop(new Bounds(1L << 40, -7, Long.MAX_VALUE, -7));

        assertThat(moved.translate(-(1L << 40), 7))
                .isEqualTo(StateOracle.states(Arrays.copyOfRange(cells, 140, 160), new Bounds(0, 0, 19, 0)))
                .isNotEqualTo(States.of(moved.occupied()));
    }

    @Test
    void equalStatesHaveOneHash() {
        assertThat(states.translate(3, 5).with(9, Cells.empty()).translate(-3, -5))
                .hasSameHashCodeAs(states);
    }

    @Test
    void theLiveCellsDependOnTheRule() {
        LifePattern pattern = LifePattern.of(Cells.empty())
                .withStates(States.of(Samples.cells("o!"))
                        .with(2, Samples.cells("bo!"))
                        .with(3, Samples.cells("2bo!")));
        LifePattern history = pattern.withRule(Rule.parse("LifeHistory"));

        assertThat(pattern.withRule(Rule.parse("WireWorld")).cells()).isEqualTo(Samples.cells("3o!"));
        assertThat(history.cells()).isEqualTo(Samples.cells("obo!"));
        assertThat(history.withRule(Rule.LIFE)).isEqualTo(Samples.pattern("obo!"));
    }

    @Test
    void aStateOutOfRangeIsRefused() {
        assertThatThrownBy(() -> states.with(256, Cells.empty()))
                .hasMessage("expected a state from 0 to 255, found 256");
        assertThatThrownBy(() -> states.in(0)).hasMessage("expected a state from 1 to 255, found 0");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /2/3            | 1
            LifeHistory     | 2
            R2,C4,S,B1,NN   | 3
            R1,C4,S,B1,NW111111111,0123 | 6
            """)
    void neighboursAreCountedAsTheRuleCountsThem(String rule, int count) {
        States near = States.of(Samples.cells("o$3bo!"))
                .with(2, Samples.cells("bo!"))
                .with(3, Samples.cells("2bo!"))
                .with(1, Samples.cells("3$bo!"));

        assertThat(Life.neighbours(
                        LifePattern.of(Cells.empty()).withRule(Rule.parse(rule)).withStates(near), 1, 1))
                .isEqualTo(count);
    }

    @Test
    void statesTurnAsCellsDo() {
        States states = States.empty().with(5, Cells.builder().add(3, 1).build());

        assertThat(states.rotate(90).at(-1, 3)).isEqualTo(5);
        assertThat(states.flipX().at(-3, 1)).isEqualTo(5);
        assertThat(states.flipY().at(3, -1)).isEqualTo(5);
    }
}

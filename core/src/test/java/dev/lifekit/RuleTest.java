package dev.lifekit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RuleTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            b3/s23 | B3/S23
            b3s23 | B3/S23
            23/3 | B3/S23
            S23/B3 | B3/S23
            s23b3 | B3/S23
            B3 / S32 | B3/S23
            Conway's Life | B3/S23
            HighLife | B36/S23
            Day & Night | B3678/S34678
            /2 | B2/S
            B234 | B234/S
            B2cekin/S12 | B2-a/S12
            B2nic_S | B2cin/S
            B4-qjrtwz/S | B4aceikny/S
            B2aceikn3/S | B23/S
            B33/S2323 | B3/S23
            B2a32c/S2aa | B2ac3/S2a
            B2-3/S2- | B23/S2
            b245/s3h | B245/S3H
            B13/S012V | B13/S012V
            MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA | B3/S23
            MAPAgAAAA== | MAPAgAAAA
            life:t30 | B3/S23:T30,30
            B3/S23:T30+35,20 | B3/S23:T30+5,20
            B3/S23:K30,20 | B3/S23:K30,20*
            B3/S23:K30*+2,20 | B3/S23:K30*+1,20
            B3/S23:T0,0 | B3/S23
            """)
    void printsOneSpelling(String spelling, String canonical) {
        assertThat(Rule.parse(spelling))
                .hasToString(canonical)
                .isEqualTo(Rule.parse(canonical))
                .matches(Rule::canStep);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Banks-I", "JvN29", "345/03/6", "R5,C0,M1,S34..58:T400,400", "W23", "B2o/S2m34H"})
    void keepsTheTextOfARuleItCannotStep(String text) {
        Rule rule = Rule.parse(text);

        assertThat(rule).hasToString(text);
        assertThatThrownBy(() -> Life.evolve(Samples.pattern("o!").withRule(rule), 1))
                .hasMessageContaining("cannot step");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "B9/S23",
                "B1a/S",
                "B5/S2V",
                "MAPxyz",
                "B3/S23:Q4",
                "B3/S23:S30,20",
                "B3/S23:T3+1,3+1",
                "B3/S23:K0,4"
            })
    void refusesAMisspeltRule(String text) {
        assertThatThrownBy(() -> Rule.parse(text))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageStartingWith("expected");
    }

    @Test
    void centresABoardAsGollyDoes() {
        assertThat(Rule.LIFE.onBoard(4, 3, Edges.WRAP).board()).contains(new Bounds(-2, -1, 1, 1));
        assertThat(Rule.parse("B3/S23:T0,2").board()).contains(new Bounds(Long.MIN_VALUE, -1, Long.MAX_VALUE, 0));
    }

    /** Golly 3.3 calls the second of these B2a/S and steps it as B2/S, so no reading of such a rule is safe. */
    @ParameterizedTest
    @ValueSource(strings = {"B2-a2-c3/S23", "B22a/S", "B2a2/S", "B2-a32a/S", "B3/S2a2-c", "B2a2-/S"})
    void refusesACountThatIsGivenInTwoWays(String text) {
        assertThatThrownBy(() -> Rule.parse(text)).hasMessageStartingWith("expected the count 2 only once");
    }

    /** Golly reads the first as B23/S, and the second as B/S23. */
    @ParameterizedTest
    @ValueSource(strings = {"23B3", "3S23"})
    void refusesAHalfWithNeitherLetterNorSlash(String text) {
        assertThatThrownBy(() -> Rule.parse(text)).hasMessageStartingWith("expected B or S");
    }

    @ParameterizedTest
    @CsvSource({"'', /", "B3/S, 9", "B3/S2, a", "B3/S2, '1 '", "MAP, A", "'', Σ", "B3/S23:, ß", "B3/S23:T, 1"})
    void aHugeTextGetsAShortMessage(String start, String repeated) {
        assertThatThrownBy(() -> Rule.parse(start + repeated.repeat(4_000_000)))
                .isInstanceOf(IllegalArgumentException.class)
                .message()
                .startsWith("expected")
                .hasSizeLessThan(200);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Life        | PLANE
            Life:P0,0   | PLANE
            Life:P3,0   | BOUNDED_PLANE
            Life:T0,4   | TORUS
            Life:K4*,3  | KLEIN_BOTTLE
            Life:K4,3*  | KLEIN_BOTTLE
            Life:C4,3   | CROSS_SURFACE
            Life:S4     | SPHERE
            """)
    void aGridHasATopology(String rule, Rule.Topology topology) {
        assertThat(Rule.parse(rule).topology()).isEqualTo(topology);
    }
}

package dev.lifekit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The notations of the multi-state families, and rule files. */
class MultiStateRulesTest {
    private static final String TABLE = "@RULE T~@TABLE~n_states:3~neighborhood:vonNeumann~symmetries:rotate4~";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            B2/S345/4                | 345/2/4                      | 4
            s345/b2/C4               | 345/2/4                      | 4
            B2/S345/G4:T9,8          | 345/2/4:T9,8                 | 4
            g4b2s345                 | 345/2/4                      | 4
            21/2/5h                  | 12/2/5H                      | 5
            2ka_3_4                  | 2ak/3/4                      | 4
            MAPAgAAAA==/3            | MAPAgAAAA/3                  | 3
            23/3/2                   | B3/S23                       | 2
            b3/s23history            | LifeHistory                  | 7
            HighLifeSuper:P5,5       | B36/S23Super:P5,5            | 26
            B/SHHistory              | B/SHHistory                  | 7
            lifeinvestigator         | LifeInvestigator             | 21
            5,34,45,34,58            | R5,C0,M1,S34..58,B34..45,NM  | 2
            r2,c2,s9,3-4,5,b,nm      | R2,C0,S3-5,9,B               | 2
            R5,C3,S1,B1,NN:T0,4      | R5,C3,S1,B1,NN:T10,10        | 3
            w30                      | W30                          | 2
            wireworld                | WireWorld                    | 4
            """)
    void eachRuleHasOneSpelling(String text, String canonical, int states) {
        Rule rule = Rule.parse(text);

        assertThat(rule).hasToString(canonical).isEqualTo(Rule.parse(canonical));
        assertThat(rule.states()).hasValue(states);
        assertThat(rule.canStep()).isTrue();
    }

    @Test
    void rulesThatActAlikeAreEqual() {
        assertThat(Rule.parse("5,34,45,34,58"))
                .isEqualTo(Rule.parse("R5,C0,S33-57,B34-45"))
                .hasSameHashCodeAs(Rule.parse("R5,C0,S33-57,B34-45"));
        assertThat(Rule.parse("LifeHistory")).isNotEqualTo(Rule.LIFE).isNotEqualTo(Rule.parse("LifeSuper"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            23/03/4             | a Generations rule with no B0
            23/3/257            | 2 to 256 states
            B03/S23History      | survival with all neighbours alive
            W31                 | an even number up to 254
            R501,C0,S1,B1       | a range from 1 to 500
            R1,C0,S9,B1         | rising counts from 0 to 8
            R1,C3,S1,B0         | two states in a rule with B0
            R1,C0,S1,B1,NQ      | one of MNC
            R1,C0,S1,B1,N@F     | 2 digits after N@
            R1,C0,M1,S1..2      | a rule such as R5,C0
            modJvN-32           | "Hutton32": expected a known notation, or a rule file
            WireWrld            | did you mean WireWorld?
            """)
    void aMistakeKeepsARuleFromSteppingAndIsNamed(String text, String cause) {
        LifePattern pattern = Samples.pattern("o!").withRule(Rule.parse(text));

        assertThat(pattern.rule().canStep()).isFalse();
        assertThatThrownBy(() -> Life.evolve(pattern, 1)).hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            TABLE0,1,0,0,0               | T.rule:6: expected 5 inputs and an output
            TABLE~0,1,0,0,3,1            | T.rule:7: expected a declared variable or a state from 0 to 2, found "3"
            TABLEvar a={0,1}~0,1,0,0,0,a | T.rule:7: expected an output that is a state, or a variable among the inputs
            TABLE0,{1,2},0,0,0,1         | T.rule:6: expected a declared variable
            TABLEsymmetries:rotate8      | T.rule:6: expected one of none, rotate4,
            TABLE010001~n_states:4       | T.rule:7: expected the states and the neighbourhood before
            @TABLE~n_states:2~010001     | T.rule:3: expected n_states:, neighborhood: and symmetries: first
            @RULE T~@COLORS              | T.rule:1: expected a section that starts with @TABLE or @TREE
            @TREE~num_states=2~num_neighbors=4~num_nodes=2~1 0 1~2 0 1 | T.rule:6: expected an earlier node from 0 to 0
            @TREE~num_states=2~num_neighbors=4~num_nodes=2~1 0 1~3 0 0 | T.rule:6: expected a node of level 2
            @TREE~num_states=2~num_neighbors=4~num_nodes=5~1 0 1       | T.rule:5: expected 5 nodes
            @TREE~num_states=2~num_neighbors=4~num_nodes=1~1 0 1       | T.rule:5: expected a last node of level 5
            """)
    void aBadRuleFileGivesItsLine(String file, String message) {
        assertThatThrownBy(
                        () -> Rule.parse("T", file.replaceFirst("^TABLE", TABLE).replace('~', '\n')))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aTableThatWouldExpandTooFarIsRefused() {
        String all = IntStream.range(0, 200).mapToObj(Integer::toString).collect(Collectors.joining(",", "={", "}\n"));
        String file = "@TABLE\nn_states:200\nneighborhood:Moore\nsymmetries:permute\nvar a" + all + "var b" + all
                + "var c" + all + "1,a,a,b,b,c,c,0,0,1";

        assertThatThrownBy(() -> Rule.parse("T", file))
                .isInstanceOf(LimitException.class)
                .hasMessageContaining("T.rule:8: with its variables and symmetries");
    }

    /** The cell in the middle has a 1 to its north and a 2 to its east. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            var a={1,2}~var b={1,2}~0,a,b,0,0,a             | 1
            var a={2,1}~var b={0,1,2}~var c={b}~0,a,b,0,c,a | 2
            var a {1,2}~0,a,a,0,0,1                         | 0
            012001~012002                                   | 1
            0 0 1 2 0 2 and a remark                        | 2
            """)
    void theFirstLineAndTheFirstValueThatFitWin(String lines, int state) {
        LifePattern start = Samples.pattern("bo!").withRule(Rule.parse("T", (TABLE + lines).replace('~', '\n')));

        assertThat(Life.evolve(start.withStates(start.states().with(2, Samples.cells("$2bo!"))), 1)
                        .states()
                        .at(1, 1))
                .isEqualTo(state);
    }
}

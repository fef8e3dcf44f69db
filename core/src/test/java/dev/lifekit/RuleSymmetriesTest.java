package dev.lifekit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.internal.rule.RuleSymmetries;
import dev.lifekit.internal.rule.Transition;
import dev.lifekit.internal.tree.Symmetry;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RuleSymmetriesTest {
    @ParameterizedTest
    @CsvSource({"B3/S23, 8", "B2-a/S12, 8", "B13/S012V, 8", "B2/S34H, 12", "B024/S36H, 12", "B/S012345678, 8"})
    void countsTheOrientationsOfEachFamily(String rule, int count) {
        assertThat(new RuleSymmetries(((Transition) Rule.parse(rule).automaton)).orientations())
                .hasSize(count);
    }

    @Test
    void aHexagonalRuleKeepsHalfOfTheSquaresSymmetries() {
        RuleSymmetries symmetries = new RuleSymmetries(((Transition) Rule.parse("B2/S34H").automaton));

        assertThat(Stream.of(Symmetry.values()).filter(symmetries::includes))
                .containsExactlyInAnyOrder(
                        Symmetry.IDENTITY, Symmetry.ROTATE_HALF, Symmetry.TRANSPOSE, Symmetry.ANTI_TRANSPOSE);
    }

    @Test
    void aRuleUnderWhichEverythingFallsHasOneMirror() {
        RuleSymmetries symmetries = new RuleSymmetries(Transition.of(block -> (block & Transition.bit(0, -1)) != 0));

        assertThat(Stream.of(Symmetry.values()).filter(symmetries::includes))
                .containsExactly(Symmetry.IDENTITY, Symmetry.MIRROR_X);
    }
}

package dev.lifekit.internal.testing.conform;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lifekit.Edges;
import dev.lifekit.Rule;
import dev.lifekit.internal.testing.Limits;
import dev.lifekit.internal.testing.program.Dialect;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What cannot be judged is refused at once. */
class LimitsTest {
    private static ProgramSpec spec(String rule, Edges edges, long generations, Limits limits) {
        return ProgramSpec.of(Rule.parse(rule), edges, generations, Dialect.usual(), limits);
    }

    @Test
    void sizesAndGenerationsMayReachTheirLimitsButNotPassThem() {
        assertThat(spec("Life", Edges.DEAD, 1000, Limits.NONE.withSize(1, 1000))
                        .limits()
                        .allows(1000, 1))
                .isTrue();
        assertThat(Limits.NONE.withMaxSide(1).allows(1, 1)).isTrue();

        assertThatThrownBy(() -> Limits.NONE.withSize(0, 5)).hasMessageEndingWith("found 0x5");
        assertThatThrownBy(() -> Limits.NONE.withSize(5, 1001)).hasMessageEndingWith("found 5x1001");
        assertThatThrownBy(() -> Limits.NONE.withMaxSide(0)).hasMessageEndingWith("found 0");
        assertThatThrownBy(() -> spec("Life", Edges.DEAD, 1001, Limits.NONE)).hasMessageEndingWith("found 1001");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/2/3", "B3/S23:T9,9", "B03/S23"})
    void aRuleMustBePlain(String rule) {
        assertThatThrownBy(() -> spec(rule, Edges.DEAD, 1, Limits.NONE))
                .hasMessageContaining("two-state rule of range 1");
    }

    @Test
    void limitsMustGoTogether() {
        assertThatThrownBy(() -> spec("Life", Edges.NONE, 1, Limits.NONE.withSquareOnly()))
                .hasMessageContaining("dead or joined edges");
        assertThatThrownBy(() ->
                        spec("Life", Edges.DEAD, 1, Limits.NONE.withSize(4, 5).withSquareOnly()))
                .hasMessageEndingWith("found 4x5");
    }
}

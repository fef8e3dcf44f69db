package dev.lifekit.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Cells;
import dev.lifekit.Match;
import dev.lifekit.formats.PatternFiles;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class PatternDiffTest {
    private static PatternDiff between(String expected, String actual, Match match) throws IOException {
        return PatternDiff.between(PatternFiles.parse(expected), PatternFiles.parse(actual), match);
    }

    @Test
    void itGivesTheCellsThatDifferAndTheCause() throws IOException {
        PatternDiff shifted = between("3o!", "b3o!", Match.EXACT);

        assertThat(shifted.matches()).isFalse();
        assertThat(shifted.missing()).isEqualTo(Cells.empty().with(0, 0));
        assertThat(shifted.extra()).isEqualTo(Cells.empty().with(3, 0));
        assertThat(shifted)
                .hasToString("1 cell missing, 1 extra; the actual cells are the expected ones shifted by (1,0)")
                .isEqualTo(between("3o!", "b3o!", Match.AUTO))
                .hasSameHashCodeAs(between("3o!", "b3o!", Match.AUTO))
                .isNotEqualTo(between("3o!", "2b3o!", Match.EXACT));
    }

    @Test
    void aMatchHasNoCauseAndNoCells() throws IOException {
        PatternDiff same = between("3o$o!", "5$o$o$2o!", Match.SYMMETRY);

        assertThat(same.matches()).isTrue();
        assertThat(same.cause()).isEmpty();
        assertThat(same.missing().union(same.extra())).isEqualTo(Cells.empty());
    }

    @Test
    void statesAndRulesCount() throws IOException {
        assertThat(between("x=2,y=1,rule=/2/3\nAB!", "x=2,y=1,rule=/2/3\n2A!", Match.EXACT)
                        .changed())
                .isEqualTo(Cells.empty().with(1, 0));
        assertThat(between("o!", "x=1,y=1,rule=B2/S\no!", Match.EXACT).cause())
                .contains("expected the rule B3/S23, found B2/S");
    }
}

package dev.lifekit.internal.analysis.fate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Life;
import dev.lifekit.LifePattern;
import dev.lifekit.ObjectCount;
import dev.lifekit.Rule;
import dev.lifekit.Samples;
import java.util.List;
import org.junit.jupiter.api.Test;

class CensusTest {
    private static List<ObjectCount> census(String rle, String rule) {
        LifePattern pattern = Samples.pattern(rle).withRule(Rule.parse(rule));
        return Life.analyse(pattern).objects();
    }

    @Test
    void underAHexagonalRuleAnObjectIsOneKindInAllItsTurns() {
        assertThat(census("2o8bo9bo$10bo10bo!", "B/S1H"))
                .extracting(ObjectCount::count)
                .containsExactly(3L);
    }

    @Test
    void objectsWithNoCodeAreToldApartByTheirSize() {
        // On these triangles every cell survives and none is born.
        assertThat(census("o9bo10bo9b2o!", "R1,C0,S0-12,B12,NL"))
                .allMatch(kind -> kind.apgcode().isEmpty())
                .extracting(ObjectCount::count)
                .containsExactly(3L, 1L);
    }
}

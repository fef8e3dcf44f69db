package dev.lifekit.internal.analysis.fate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Identity;
import dev.lifekit.Life;
import dev.lifekit.LifePattern;
import dev.lifekit.ObjectCount;
import dev.lifekit.Rule;
import dev.lifekit.Samples;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Tag;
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

    @Test
    @Tag("slow")
    void underARuleThatStrobesACodeSpellsAnEvenGeneration() {
        Rule rule = Rule.parse("B026/S1");
        Random random = new Random(26);
        Set<String> codes = new HashSet<>();
        for (int soup = 0; soup < 12; soup++) {
            LifePattern start = LifePattern.of(Samples.cells(Samples.soup(random, 0, 0, 6, 6)))
                    .withRule(rule);
            for (ObjectCount kind : Life.analyse(Life.evolve(start, soup % 2)).objects()) {
                String code = kind.apgcode().orElseThrow();
                LifePattern spelt = LifePattern.of(Specimens.coded(code)).withRule(rule);
                codes.add(code);

                assertThat(Life.identify(spelt).kind())
                        .as(code)
                        .isIn(Identity.Kind.OSCILLATOR, Identity.Kind.SPACESHIP);
            }
        }
        assertThat(codes).hasSizeGreaterThan(2);
    }
}

package dev.lifekit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Oracle.Law;
import dev.lifekit.Scenario.Background;
import dev.lifekit.Scenario.Surface;
import dev.lifekit.Stepper.Engine;
import dev.lifekit.internal.rule.Transition;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.GenerationMode;
import net.jqwik.api.Property;
import net.jqwik.api.Tag;
import org.junit.jupiter.api.Test;

/** Isotropic rules and rules with B0, against oracles that need no other program. */
class RuleFamiliesTest {
    private static void assertAllEnginesFollow(Scenario scenario, Random random) {
        LifePattern start = scenario.pattern();
        for (Engine engine : Engine.values()) {
            try (Evolution evolution = Stepper.standard().withEngine(engine).start(start)) {
                int first = random.nextInt(scenario.generations());
                evolution.advance(first);
                assertThat(evolution.advance(scenario.generations() - first).cells())
                        .as("%s on %s", engine, scenario)
                        .isEqualTo(scenario.expected());
            }
        }
    }

    @Test
    void everyLetterMeansItsPicture() {
        assertThat(IsotropicOracle.names()).hasSize(51);
        for (String name : IsotropicOracle.names()) {
            Transition transition = ((Transition) Rule.parse("B" + name + "/S").automaton);
            Law law = IsotropicOracle.law(Set.of(name), Set.of());
            for (int number = 0; number < 512; number++) {
                boolean[] block = new boolean[9];
                for (int i = 0; i < 9; i++) {
                    block[i] = (number & (256 >> i)) != 0;
                }
                assertThat(transition.lives(number))
                        .as("block %d under B%s/S", number, name)
                        .isEqualTo(law.lives(block));
            }
        }
    }

    @Property(generation = GenerationMode.EXHAUSTIVE)
    @Tag("slow")
    void isotropicRulesAgreeWithTheOracle(@ForAll Background background, @ForAll Surface surface) {
        Random random =
                new Random(1000L * background.name().hashCode() + surface.name().hashCode());

        assertAllEnginesFollow(Scenario.isotropic(background, surface, random), random);
    }

    @Property(seed = "20", tries = 30)
    void rulesWithB0AgreeWithTheOracle(@ForAll long seed, @ForAll boolean strobes, @ForAll Surface surface) {
        Random random = new Random(seed);

        assertAllEnginesFollow(
                Scenario.counting(strobes ? Background.STROBING : Background.ALIVE, surface, random), random);
    }
}

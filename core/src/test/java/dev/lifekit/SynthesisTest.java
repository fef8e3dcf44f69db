package dev.lifekit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

/** Whether gliders could have come from infinitely far away. */
class SynthesisTest {
    private static final LifePattern GLIDER = Samples.pattern(Samples.GLIDER);
    private static final LifePattern BLOCK = Samples.pattern("2o$2o!");

    private static LifePattern both(LifePattern one, LifePattern other) {
        return one.withCells(one.cells().union(other.cells()));
    }

    @Test
    void theCostIsTheNumberOfGliders() {
        Analysis headOn = Life.analyse(both(GLIDER, GLIDER.rotate(180).translate(10, 11)));

        assertThat(headOn.gliders()).hasValue(2);
        assertThat(headOn.toString()).endsWith("It is a synthesis with 2 gliders.");
        assertThat(Life.analyse(both(GLIDER, BLOCK.translate(10, 10))).gliders())
                .hasValue(1);
    }

    @Test
    void glidersMayJustHaveComeToTouch() {
        assertThat(Life.analyse(Samples.pattern("b3o$bo$2bo7$bobo$2b2o$2bo$bo$b2o$obo!"))
                        .gliders())
                .hasValue(3);
    }

    @Test
    void glidersThatWouldHaveMetAreNamed() {
        Analysis analysis = Life.analyse(Samples.pattern("7bo$bo6bo$o5b3o$3o4$13b3o$13bo$14bo!"));

        assertThat(analysis.gliders()).isEmpty();
        assertThat(analysis.whyNoSynthesis().orElseThrow())
                .startsWith("the glider at 0,1 and the glider at 6,0 would have met");
    }

    @Test
    void aGliderCannotHaveComeThroughABlock() {
        LifePattern target = both(GLIDER, BLOCK.translate(10, 10));

        assertThat(Life.analyse(both(target, BLOCK.translate(-500, -500)))
                        .whyNoSynthesis()
                        .orElseThrow())
                .startsWith("the glider at 0,0 and the object at -500,-500 would have met");
        assertThat(Life.analyse(both(target, BLOCK.translate(-500, -480))).gliders())
                .hasValue(1);
    }

    @Test
    void whatIsNoGliderMustBePeriodicAndStayInPlace() {
        assertThat(Life.analyse(both(GLIDER, Samples.pattern("bo$3o!").translate(10, 10)))
                        .gliders())
                .isEmpty();
        assertThat(Life.analyse(both(GLIDER, Samples.pattern("bo2bo$o$o3bo$4o!").translate(30, 10)))
                        .gliders())
                .isEmpty();
    }

    /** The definition, taken at its word: the gliders are wound back a long way, and run forward. */
    @Test
    void theVerdictIsWhatWindingBackGives() {
        Random random = new Random(8);
        int[] verdicts = new int[2];
        while (Math.min(verdicts[0], verdicts[1]) < 15) {
            LifePattern now = LifePattern.of(Cells.empty());
            LifePattern earlier = now;
            for (int i = 0; i < 3; i++) {
                // The corners of a coarse grid keep the gliders from touching at the start.
                LifePattern glider = Life.evolve(GLIDER, random.nextInt(4))
                        .rotate(90 * random.nextInt(4))
                        .translate(9L * i + random.nextInt(2), random.nextInt(16));
                Analysis motion = Life.analyse(glider);
                now = both(now, glider);
                earlier = both(earlier, glider.translate(-50 * motion.dx(), -50 * motion.dy()));
            }
            Analysis analysis = Stepper.standard().analyse(now, 256);
            if (analysis.lifespan().orElse(1) > 0) {
                boolean isValid = Life.evolve(earlier, 200).cells().equals(now.cells());
                verdicts[isValid ? 1 : 0]++;
                assertThat(analysis.gliders().isPresent()).as("%s", now).isEqualTo(isValid);
            }
        }
    }
}

package dev.lifekit.internal.analysis.fate;

import static dev.lifekit.internal.analysis.fate.Specimens.GUN;
import static dev.lifekit.internal.analysis.fate.Specimens.driver;
import static dev.lifekit.internal.analysis.fate.Specimens.trajectory;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Life;
import dev.lifekit.LifePattern;
import dev.lifekit.Rule;
import dev.lifekit.internal.bridge.Trees;
import dev.lifekit.internal.tree.Tree;
import java.math.BigInteger;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrajectoryTest {
    @ParameterizedTest
    @CsvSource({"B3/S23, 0", "B026/S1, 0", "B026/S1, 1"})
    void generationsComeRightInAnyOrder(String text, int parity) {
        Rule rule = Rule.parse(text);
        LifePattern start = LifePattern.of(GUN).withRule(rule).withGeneration(BigInteger.valueOf(parity));
        Trajectory trajectory = new Trajectory(driver(rule), Trees.of(GUN), 0, parity);
        Random random = new Random(56);

        for (int look = 0; look < 30; look++) {
            if (look == 15) {
                trajectory.leapWith(driver(rule));
            }
            long generation = random.nextInt(90);
            Tree cells = look % 3 == 0 ? trajectory.keep(generation) : trajectory.at(generation);
            assertThat(Trees.toCells(cells))
                    .isEqualTo(Life.evolve(start, generation).cells());
        }
        assertThat(Trees.toCells(trajectory.branch(driver(rule), 33).at(50)))
                .isEqualTo(Life.evolve(start, 50).cells());
    }

    @Test
    void itOffersTheLatestKeptGenerationStrictlyBetweenTwo() {
        Trajectory trajectory = trajectory(GUN);
        trajectory.keep(10);
        trajectory.keep(20);
        trajectory.at(25);

        assertThat(trajectory.keptBetween(0, 30)).hasValue(20);
        assertThat(trajectory.keptBetween(0, 20)).hasValue(10);
        assertThat(trajectory.keptBetween(10, 20)).isEmpty();
        assertThat(trajectory.keptBetween(-1, 0)).isEmpty();
    }

    @Test
    void itGoesOnFromTheNearestGenerationThatItHas() {
        Odometer engine = new Odometer(Rule.LIFE);
        Trajectory trajectory = new Trajectory(engine.driver, Trees.of(GUN), 0, 0);
        trajectory.keep(100);
        trajectory.at(130);
        trajectory.at(130);
        trajectory.keep(150);
        assertThat(engine.read()).isEqualTo(150);

        trajectory.at(105);
        assertThat(engine.read()).isEqualTo(5);
    }

    @Test
    void theOtherEngineTakesLongStepsAndLeapsFromWhatWasKept() {
        Odometer engine = new Odometer(Rule.LIFE);
        Odometer leaper = new Odometer(Rule.LIFE);
        Trajectory trajectory = new Trajectory(engine.driver, Trees.of(GUN), 0, 0);
        trajectory.keep(100);
        trajectory.leapWith(leaper.driver);
        trajectory.at(115);
        trajectory.at(131);
        trajectory.keep(164);

        assertThat(engine.read()).isEqualTo(100 + 15);
        assertThat(leaper.read()).isEqualTo(16 + 64);
    }
}

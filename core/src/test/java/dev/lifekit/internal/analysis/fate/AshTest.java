package dev.lifekit.internal.analysis.fate;

import static dev.lifekit.internal.analysis.fate.Specimens.BLINKER;
import static dev.lifekit.internal.analysis.fate.Specimens.BLOCK;
import static dev.lifekit.internal.analysis.fate.Specimens.GLIDER;
import static dev.lifekit.internal.analysis.fate.Specimens.LIFE;
import static dev.lifekit.internal.analysis.fate.Specimens.SPACESHIP;
import static dev.lifekit.internal.analysis.fate.Specimens.after;
import static dev.lifekit.internal.analysis.fate.Specimens.objectsOf;
import static dev.lifekit.internal.analysis.fate.Specimens.sieve;
import static dev.lifekit.internal.analysis.fate.Specimens.trajectory;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Cells;
import dev.lifekit.Oracle;
import dev.lifekit.Oracle.Cell;
import dev.lifekit.Samples;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class AshTest {
    private static Optional<Ash> ash(long generation, Cells one, Cells other) {
        return Ash.of(
                Stream.concat(objectsOf(one).stream(), objectsOf(other).stream())
                        .toList(),
                generation,
                sieve(),
                LIFE);
    }

    /** The first generation at which two patterns together are not what they would be apart. */
    private static Optional<Long> firstEffect(Cells one, Cells other) {
        List<Set<Cell>> now = List.of(Samples.set(one), Samples.set(other), Samples.set(one.union(other)));
        for (long generation = 0; generation < 160; generation++) {
            Set<Cell> apart = new HashSet<>(now.get(0));
            apart.addAll(now.get(1));
            if (!apart.equals(now.get(2))) {
                return Optional.of(generation);
            }
            now = now.stream()
                    .map(cells -> Oracle.evolve(cells, Oracle.CONWAY, Oracle.PLANE, 1))
                    .toList();
        }
        return Optional.empty();
    }

    @Property(seed = "57", tries = 60)
    void objectsMeetJustWhenTheOracleShowsAnEffect(@ForAll long seed) {
        Random random = new Random(seed);
        Cells other = List.of(BLOCK, BLINKER, GLIDER.rotate(180), SPACESHIP.rotate(90))
                .get(random.nextInt(4))
                .translate(10 + random.nextInt(16), 18);
        Ash ash = ash(0, GLIDER, other).orElseThrow();

        assertThat(ash.firstMeeting(trajectory(GLIDER.union(other)), 0))
                .isEqualTo(firstEffect(GLIDER, other).map(when -> new Ash.Meeting(when, true)));
        assertThat(ash.hasOneVelocity()).isFalse();
    }

    @Test
    void objectsThatWereFoundLaterCountFromThePatternsStart() {
        Cells block = BLOCK.translate(30, 30);
        Ash ash = ash(20, after(20, GLIDER), block).orElseThrow();
        long effect = firstEffect(GLIDER, block).orElseThrow();

        assertThat(ash.firstMeeting(trajectory(GLIDER.union(block)), 20)).contains(new Ash.Meeting(effect, true));
        // The glider would be clear of the block about ten cells further on.
        assertThat(ash.lastEncounter()).isBetween(effect, effect + 40);
    }

    @Test
    void objectsThatArePartingHaveNoEncounterToCome() {
        assertThat(ash(500, GLIDER, BLOCK.translate(-30, -30)).orElseThrow().lastEncounter())
                .isEqualTo(500);
        assertThat(ash(500, GLIDER, BLOCK.translate(99, 0)).orElseThrow().lastEncounter())
                .isEqualTo(500);
    }

    @Test
    void aMeetingTooFarOffToFollowIsNotRuledOut() {
        Cells block = BLOCK.translate(1L << 59, 1L << 59);
        Ash ash = ash(0, GLIDER, block).orElseThrow();

        assertThat(ash.firstMeeting(trajectory(GLIDER.union(block)), 0)).contains(new Ash.Meeting(1L << 58, false));
        assertThat(ash.lifespan(trajectory(GLIDER.union(block)))).isEmpty();
    }

    @Test
    void objectsOfOneVelocityMustNotSpoilEachOther() {
        assertThat(ash(0, BLOCK, BLOCK.translate(3, 0)).orElseThrow().objects).hasSize(2);
        assertThat(ash(0, BLOCK, BLOCK.translate(3, 0)).orElseThrow().hasOneVelocity())
                .isTrue();
        assertThat(ash(0, BLOCK, BLINKER.translate(3, 1))).isEmpty();
    }
}

package dev.lifekit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lifekit.internal.limits.Deadline;
import dev.lifekit.internal.limits.OutOfTime;
import java.math.BigInteger;
import java.time.Duration;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** No test here measures time: each gives work a deadline that has all but passed, or work that would never end. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class TimeLimitTest {
    private static final Duration INSTANT = Duration.ofNanos(1);

    /** Blocks four cells apart, filling a square of 2^level cells a side. */
    private static Cells blocks(int level) {
        Cells cells = Samples.cells("2o$2o!");
        for (int done = 2; done < level; done++) {
            cells = cells.union(cells.translate(1L << done, 0));
            cells = cells.union(cells.translate(0, 1L << done));
        }
        return cells;
    }

    @Test
    void aVastStillLifeIsHashedAndIdentified() {
        Cells blocks = blocks(40);

        assertThat(blocks.population()).isEqualTo(BigInteger.TWO.pow(78));
        assertThat(blocks.hashCode())
                .isEqualTo(blocks.translate(3, 5).translate(-3, -5).hashCode());
        assertThat(Life.identify(LifePattern.of(blocks)).kind()).isEqualTo(Identity.Kind.STILL);
    }

    @Property(seed = "31", tries = 200)
    void theShapeHashFollowsTheShapeAlone(@ForAll long seed) {
        Random random = new Random(seed);
        Set<Oracle.Cell> soup = Samples.soup(random, 0, 0, 1 + random.nextInt(70), 1 + random.nextInt(70));
        soup.add(new Oracle.Cell(random.nextInt(), random.nextInt(99)));
        long dx = random.nextLong() / 4;
        long dy = random.nextInt(99);
        Set<Oracle.Cell> moved = soup.stream()
                .map(cell -> new Oracle.Cell(cell.x() + dx, cell.y() + dy))
                .collect(Collectors.toCollection(HashSet::new));
        long hash = Samples.cells(soup).tree.shapeHash();

        assertThat(Samples.cells(moved).tree.shapeHash()).isEqualTo(hash);
        moved.add(new Oracle.Cell(dx + 35, dy + 100));
        assertThat(Samples.cells(moved).tree.shapeHash()).isNotEqualTo(hash);
    }

    @Test
    void combiningTreesKeepsToTheDeadline() {
        Cells soup = Samples.cells(Samples.soup(new Random(1), 0, 0, 600, 600));

        assertThatThrownBy(() -> Deadline.after(INSTANT).enforce(() -> soup.minus(soup.translate(1, 1))))
                .isInstanceOf(OutOfTime.class);
        assertThat(soup.minus(soup.translate(1, 1)).isEmpty())
                .as("the deadline ends with its work")
                .isFalse();
    }

    @Test
    void layingOutTilesKeepsToTheLimit() {
        Stepper stepper = Stepper.standard()
                .withEngine(Stepper.Engine.TILES)
                .withMaxMemory(16 << 20)
                .withTimeout(INSTANT);

        assertThatThrownBy(() -> stepper.evolve(LifePattern.of(blocks(40)), 1))
                .isInstanceOf(LimitException.class)
                .hasMessageContaining("time limit");
    }

    @Test
    void factorisingAPeriodKeepsToTheLimit() {
        long twoLargePrimes = 2_147_483_647L * 4_294_967_291L;
        Stepper stepper = Stepper.standard().withTimeout(Duration.ofMillis(200));

        assertThatThrownBy(() -> stepper.identifyWithPeriod(Samples.pattern("2o$2o!"), twoLargePrimes))
                .isInstanceOf(LimitException.class)
                .hasMessage("the time limit of 0.2 s was reached");
    }

    @Test
    void theEarlierOfTwoDeadlinesHolds() {
        Deadline late = Deadline.after(Duration.ofHours(1));
        Deadline early = Deadline.after(INSTANT);
        Deadline.Work<String, RuntimeException> work = () -> {
            Deadline.check();
            return "done";
        };

        assertThatThrownBy(() -> late.enforce(() -> early.enforce(work))).isInstanceOf(OutOfTime.class);
        assertThatThrownBy(() -> early.enforce(() -> late.enforce(work))).isInstanceOf(OutOfTime.class);
        assertThatThrownBy(() -> early.enforce(() -> Deadline.NONE.enforce(work)))
                .isInstanceOf(OutOfTime.class);
        assertThat(early.leavingAtLeast(Duration.ofHours(1)).enforce(work)).isEqualTo("done");
        assertThat(late.leavingAtLeast(INSTANT).enforce(work)).isEqualTo("done");
        assertThat(Deadline.after(Duration.ofSeconds(Long.MAX_VALUE)).enforce(work))
                .isEqualTo("done");
    }
}

package dev.lifekit.internal.analysis.fate;

import static dev.lifekit.internal.analysis.fate.Specimens.BLOCK;
import static dev.lifekit.internal.analysis.fate.Specimens.LIFE;
import static dev.lifekit.internal.analysis.fate.Specimens.piece;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.lifekit.internal.bridge.Trees;
import dev.lifekit.internal.limits.Deadline;
import dev.lifekit.internal.limits.OutOfTime;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** No engine runs in these parts of an analysis, so each must look at the clock itself. */
class DeadlinesTest {
    private static DynamicTest stops(String name, Runnable work) {
        return dynamicTest(
                name,
                () -> assertThatThrownBy(
                                () -> Deadline.after(Duration.ofMillis(1)).enforce(() -> {
                                    Thread.sleep(2);
                                    work.run();
                                    return "finished";
                                }))
                        .isInstanceOf(OutOfTime.class));
    }

    @TestFactory
    Stream<DynamicTest> workThatGrowsWithThePatternStopsAtTheTimeLimit() {
        Piece block = piece(BLOCK);
        return Stream.of(
                stops("islands", () -> Islands.of(Trees.of(BLOCK), LIFE)),
                stops("stepping", () -> LIFE.step(block, 0)),
                stops("grouping", () -> Track.groups(List.of(block), Piece::box, 2)),
                stops("encounters", () -> Ash.forEachEncounter(List.of(block.box()), 2, near -> {})));
    }
}

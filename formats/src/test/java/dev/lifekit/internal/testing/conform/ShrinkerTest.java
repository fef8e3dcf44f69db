package dev.lifekit.internal.testing.conform;

import static dev.lifekit.internal.testing.conform.Runs.board;
import static dev.lifekit.internal.testing.conform.Runs.failed;
import static dev.lifekit.internal.testing.conform.Runs.plane;
import static dev.lifekit.internal.testing.conform.Runs.withExtra;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.internal.testing.Limits;
import dev.lifekit.internal.testing.Sample;
import dev.lifekit.internal.testing.Sample.Point;
import dev.lifekit.internal.testing.program.Answer;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShrinkerTest {
    private static final Sample BUSY = board("O.O..O.O./.O.OO...O/..O...O../O..O.OOO./.O..O..../O.O...O.O/..OO.O.O.");

    private final List<Sample> tried = new ArrayList<>();

    /** A program that crashes on any three cells in a row, and is otherwise right. */
    private Observation crashingOnARow(Trial trial) {
        Sample world = trial.input();
        tried.add(world);
        return world.alive().stream()
                        .anyMatch(cell -> world.alive()
                                .containsAll(
                                        Set.of(new Point(cell.x() + 1, cell.y()), new Point(cell.x() + 2, cell.y()))))
                ? failed(world, Answer.Mishap.CRASH)
                : withExtra(world);
    }

    private Sample shrunk(Sample start, Limits limits) throws IOException {
        return Shrinker.shrink(failed(start, Answer.Mishap.CRASH), limits, this::crashingOnARow)
                .input();
    }

    @Test
    void aBoardLosesAllThatTheFailureDoesNotNeed() throws IOException {
        assertThat(shrunk(BUSY, Limits.NONE)).isEqualTo(board("OOO"));
        assertThat(tried).doesNotHaveDuplicates().doesNotContain(BUSY);
    }

    @Test
    void onThePlaneTheCellsStayWhereTheyAre() throws IOException {
        assertThat(shrunk(Sample.plane(BUSY.alive()), Limits.NONE)).isEqualTo(plane("OOO", 5, 3));
    }

    @Test
    void itKeepsToTheProgramsLimits() throws IOException {
        assertThat(shrunk(BUSY, Limits.NONE.withSize(7, 9)))
                .isEqualTo(BUSY.with(plane("OOO", 5, 3).alive()));
        assertThat(shrunk(board("OOO.../.O..../....O./....../O...../..O..O"), Limits.NONE.withSquareOnly()))
                .isEqualTo(board("OOO/.../..."));
        assertThat(shrunk(board("O..O../.O..../....O./....../O...../...OOO"), Limits.NONE.withSquareOnly()))
                .isEqualTo(board(".../.../OOO"));
    }

    @Test
    void theFirstCutIsRoundTheFirstWrongCell() throws IOException {
        Shrinker.shrink(withExtra(BUSY, new Point(5, 2), new Point(0, 4)), Limits.NONE, this::crashingOnARow);

        assertThat(tried.get(0)).isEqualTo(board("O../..O/.OO"));
    }

    @Test
    void aFailureOfAnotherKindIsNoSmallerCase() throws IOException {
        Observation wrong = withExtra(BUSY, new Point(1, 0));

        assertThat(Shrinker.shrink(wrong, Limits.NONE, trial -> failed(trial.input(), Answer.Mishap.CRASH)))
                .isEqualTo(wrong);
        assertThat(Shrinker.shrink(
                                failed(BUSY, Answer.Mishap.CRASH),
                                Limits.NONE,
                                trial -> failed(trial.input(), Answer.Mishap.HANG))
                        .input())
                .isEqualTo(BUSY);
        assertThat(Shrinker.shrink(failed(BUSY, Answer.Mishap.HANG), Limits.NONE, this::crashingOnARow)
                        .input())
                .isEqualTo(BUSY);
        assertThat(tried).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"0, 150", "1, 9"})
    void itStopsAfter150RunsOrEightSeconds(int secondsEach, int runs) throws IOException {
        Shrinker.shrink(
                failed(board(("O".repeat(20) + "/").repeat(19) + "O".repeat(20)), Answer.Mishap.CRASH),
                Limits.NONE,
                trial -> {
                    Observation right = withExtra(trial.input());
                    tried.add(trial.input());
                    return new Observation(
                            trial, right.expected(), right.answer(), right.actual(), Duration.ofSeconds(secondsEach));
                });

        assertThat(tried).hasSize(runs);
    }
}

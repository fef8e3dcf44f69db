package dev.lifekit.internal.testing.conform;

import static dev.lifekit.internal.testing.conform.Runs.answered;
import static dev.lifekit.internal.testing.conform.Runs.empty;
import static dev.lifekit.internal.testing.conform.Runs.failed;
import static dev.lifekit.internal.testing.conform.Runs.plane;
import static dev.lifekit.internal.testing.conform.Runs.spec;
import static dev.lifekit.internal.testing.conform.Runs.withExtra;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Edges;
import dev.lifekit.internal.testing.Limits;
import dev.lifekit.internal.testing.Sample;
import dev.lifekit.internal.testing.Sample.Point;
import dev.lifekit.internal.testing.program.Answer;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which groups a failure counts against. */
class MarkingTest {
    private static final Point INSIDE = new Point(2, 2);
    private static final Point ON_THE_EDGE = new Point(0, 2);

    /** The initials of the results in interior, edges, shapes and sizes. */
    private static String marks(Limits limits, Observation... cases) {
        return Marking.of(spec(Edges.DEAD, limits), List.of(cases), List.of(), null).values().stream()
                .map(result -> result.toString().substring(0, 1))
                .collect(Collectors.joining());
    }

    private static String marks(Observation... cases) {
        return marks(Limits.NONE, cases);
    }

    private static Observation crash(int width, int height) {
        return failed(empty(width, height), Answer.Mishap.CRASH);
    }

    @ParameterizedTest
    @CsvSource({"2, 2, upuu", "3, 3, ppuu", "2, 9, uppu", "20, 20, ppuu", "21, 21, ppup", "21, 4, ppup"})
    void aBoardTestsWhatItHas(int width, int height, String marks) {
        assertThat(marks(withExtra(empty(width, height)))).isEqualTo(marks);
    }

    @Test
    void aWrongCellCountsAgainstItsPlace() {
        assertThat(marks(withExtra(empty(5, 5), INSIDE))).isEqualTo("fpuu");
        assertThat(marks(withExtra(empty(5, 7), INSIDE))).isEqualTo("fpfu");
        assertThat(marks(withExtra(empty(30, 7), INSIDE, ON_THE_EDGE))).isEqualTo("ffuf");
        assertThat(marks(withExtra(empty(30, 7), ON_THE_EDGE))).isEqualTo("pfup");
        assertThat(marks(Limits.NONE.withSize(7, 30), withExtra(empty(30, 7), INSIDE)))
                .isEqualTo("fpuu");
    }

    @Test
    void aBoardWithNoAnswerCountsAgainstWhatIsSpecialAboutIt() {
        assertThat(marks(crash(5, 5))).isEqualTo("ffuu");
        assertThat(marks(crash(30, 7), withExtra(empty(5, 7)))).isEqualTo("pppf");
        assertThat(marks(crash(30, 7), crash(5, 7))).isEqualTo("uufu");
        assertThat(marks(crash(30, 30), crash(5, 7))).isEqualTo("uuff");
        assertThat(marks(crash(30, 7), crash(5, 5))).isEqualTo("ffuf");
        assertThat(marks(Limits.NONE.withSize(7, 5), crash(5, 7))).isEqualTo("ffuu");
    }

    @Test
    void aWrongBoardThatIsAllEdgeShowsNothingElse() {
        Sample board = empty(5, 7);
        Trial longRun = new Trial("long", board, 3, Group.INTERIOR);

        assertThat(marks(answered(longRun, board, board.with(Set.of(INSIDE))))).isEqualTo("ufuu");
        assertThat(marks(answered(longRun, board, board))).isEqualTo("pppu");
    }

    @Test
    void onThePlaneACaseCountsAgainstItsOwnGroup() {
        Sample dot = plane("O", 0, 0);
        assertThat(marks(answered(new Trial("far", dot, 1, Group.SIZES), dot, plane("O", 1, 0)), withExtra(dot)))
                .isEqualTo("puuf");
    }
}

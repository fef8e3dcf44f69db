package dev.lifekit.internal.compare;

import static dev.lifekit.Samples.GLIDER;
import static dev.lifekit.Samples.cells;
import static dev.lifekit.Samples.pattern;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Bounds;
import dev.lifekit.Cells;
import dev.lifekit.LifePattern;
import dev.lifekit.Match;
import dev.lifekit.Rule;
import dev.lifekit.States;
import dev.lifekit.Stepper;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A cause is named if it fits exactly, and only then. */
class CausesTest {
    private static List<String> ofGolden(Cells golden, LifePattern input, Bounds rectangle, long generations) {
        return Causes.ofStepping(
                States.of(golden),
                Match.EXACT,
                new Causes.Origin(input, Optional.ofNullable(rectangle), generations, Stepper.standard(), false));
    }

    private static List<String> saying(String subject, String cause) {
        return Stream.ofNullable(cause).map(text -> subject + " " + text).toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2$5b3o$5bo! | shifted by (5,2)
            3o$2bo!     | mirrored left to right
            o$3o!       | mirrored top to bottom
            2o$o$o!     | with rows and columns swapped
            2o$bo$bo!   | rotated a quarter turn clockwise
            o$o$2o!     | rotated a quarter turn anticlockwise
            2bo$3o!     | rotated a half turn
            bo$bo$2o!   | mirrored in the rising diagonal
            3o$o!       |
            3o$bo!      |
            3o!         |
            """)
    void aShiftATurnOrAMirrorIsNamed(String actual, String cause) {
        assertThat(Causes.geometric(States.of(cells("3o$o!")), States.of(cells(actual))).stream())
                .containsExactlyElementsOf(saying("the actual cells are the expected ones", cause));
    }

    /** Every four generations Richard K. Guy's glider is one cell further right and down. */
    @ParameterizedTest
    @CsvSource({"0, 1, true", "4, 0, true", "12, 20, true", "12, 21, false", "28, 20, true", "28, 19, false"})
    void aGenerationIsNamedIfItIsWithinEight(long shown, long wanted, boolean isNamed) {
        assertThat(ofGolden(cells(GLIDER).translate(shown / 4, shown / 4), pattern(GLIDER), null, wanted))
                .isEqualTo(
                        saying("the expected cells", isNamed ? "are generation " + shown + ", not " + wanted : null));
    }

    @ParameterizedTest
    @CsvSource({"21, 20", "1, 0", "9223372036854775807, 9223372036854775806"})
    void ofTheGenerationsThatFitABlinkerTheNearestEarlierOneIsNamed(long wanted, long named) {
        assertThat(ofGolden(cells("3o!"), pattern("3o!"), null, wanted))
                .containsExactly("the expected cells are generation " + named + ", not " + wanted);
    }

    /** A blinker lies along the top of a rectangle of 5 by 4, so one cell of its next phase is beyond the edge. */
    @ParameterizedTest
    @CsvSource({"2bo$2bo!, match with edges dead", "2bo$2bo2$2bo!, match with edges joined", "2bo!,"})
    void edgesAreTriedRoundTheInputsRectangle(String golden, String cause) {
        LifePattern input = LifePattern.of(cells("b3o!").translate(10, 20));

        assertThat(ofGolden(cells(golden).translate(10, 20), input, new Bounds(10, 20, 14, 23), 1))
                .isEqualTo(saying("the expected cells", cause));
    }

    /** A result on the plane may have been written whole, or cut down to the board. */
    @ParameterizedTest
    @CsvSource({"o$o$o!, -3", "o$o!, -2"})
    void theEdgesOfABoardAreTriedAbsent(String golden, long top) {
        LifePattern input = LifePattern.of(cells("3o!").translate(-1, -2)).withRule(Rule.parse("B3/S23:T5,4"));

        // Dead edges would have killed the blinker by generation 3.
        assertThat(ofGolden(cells(golden).translate(0, top), input, null, 3))
                .containsExactly("the expected cells match with edges absent");
    }

    @Test
    void aRectangleTooLargeForABoardIsNotTried() {
        assertThat(ofGolden(cells("bo$bo!"), pattern("3o!"), new Bounds(0, 0, 1L << 40, 3), 1))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            bo$bo$bo! | are right, and the golden file is wrong
            $3o!      | are generation 0, not 1
            o!        |
            """)
    void anotherProgramsCellsAreJudgedAgainstTheInput(String actual, String cause) {
        Causes.Origin origin = new Causes.Origin(pattern("$3o!"), Optional.empty(), 1, Stepper.standard(), true);

        assertThat(Causes.ofStepping(States.of(cells(actual)), Match.EXACT, origin))
                .isEqualTo(saying("the actual cells", cause));
    }

    @Test
    void aSearchThatMeetsALimitNamesNoCause() {
        LifePattern atTheEnd = LifePattern.of(cells(GLIDER).translate(Long.MAX_VALUE - 2, 0));

        assertThat(ofGolden(cells("o!"), atTheEnd, null, 1)).isEmpty();
    }
}

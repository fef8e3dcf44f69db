package dev.lifekit.internal.compare;

import static dev.lifekit.Samples.cells;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Bounds;
import dev.lifekit.Cells;
import dev.lifekit.Match;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The picture that a failure shows: the cells that differ, and three more on each side. */
class DifferencePictureTest {
    private static Difference ofMissing(Cells missing) {
        return TwoStates.between(missing, Cells.empty(), Match.EXACT);
    }

    @Test
    void eachCellIsMarkedAndEachRowIsNumbered() {
        Difference difference =
                TwoStates.between(cells("2o!").translate(5, 8), cells("b2o!").translate(5, 8), Match.EXACT);

        assertThat(difference.picture(Optional.empty()))
                .containsExactly(
                        "       x = 2 to 10",
                        "y =  5 .........",
                        "     6 .........",
                        "     7 .........",
                        "     8 ...-O+...",
                        "     9 .........",
                        "    10 .........",
                        "    11 .........",
                        "O in both, - missing, + extra");
    }

    @Test
    void thePictureStopsAtTheEdgesOfABoard() {
        assertThat(ofMissing(cells("o!")).picture(Optional.of(new Bounds(-2, -1, 1, 0))))
                .containsExactly("      columns 0 to 3", "row 0 ....", "    1 ..-.", "O in both, - missing, + extra");
    }

    @Test
    void aCellOffTheBoardIsStillShown() {
        assertThat(ofMissing(cells("o3bo!")).picture(Optional.of(new Bounds(-2, -1, 1, 0))))
                .contains("     1 ...-...-...");
    }

    @Test
    void whatDoesNotFitInTwentyRowsOfSixtyIsCounted() {
        List<String> picture = ofMissing(cells("100o$".repeat(30))).picture(Optional.empty());

        // 17 rows of 57 are shown, of 30 rows of 100.
        assertThat(picture)
                .hasSize(22)
                .startsWith("       x = -3 to 56")
                .endsWith(
                        "    16 ..." + "-".repeat(57), "O in both, - missing, + extra; 2031 more outside this picture");
    }

    @ParameterizedTest
    @CsvSource({"13bo$o!, -3, 16", "14bo$o!, 4, 17", "50bo$o99bo!, 40, 59", "2bo$o99bo!, -3, 16"})
    void aWindowTooNarrowForAllDifferencesIsCentredOnTheFirst(String missing, long left, long right) {
        assertThat(ofMissing(cells(missing)).window(20, 10)).isEqualTo(new Bounds(left, -3, right, 4));
    }

    @Test
    void aWindowStopsWhereTheCoordinatesEnd() {
        long min = Long.MIN_VALUE;
        long max = Long.MAX_VALUE;

        assertThat(ofMissing(Cells.builder().add(min + 1, max - 1).build()).window(20, 10))
                .isEqualTo(new Bounds(min, max - 4, min + 4, max));
        assertThat(ofMissing(Cells.builder().add(max, min).build()).window(20, 10))
                .isEqualTo(new Bounds(max - 3, min, max, min + 3));
    }
}

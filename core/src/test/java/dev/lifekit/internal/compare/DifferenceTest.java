package dev.lifekit.internal.compare;

import static dev.lifekit.Samples.cells;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Bounds;
import dev.lifekit.Cells;
import dev.lifekit.Match;
import dev.lifekit.States;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which cells count as missing and extra under each kind of match. The counts were worked out on paper. */
class DifferenceTest {
    /** A shape that no turn or mirror leaves as it is. */
    private static final String HOOK = "3o$o!";

    @ParameterizedTest
    @CsvSource({
        "3o$o!,    true,  true,  true",
        "$b3o$bo!, false, true,  true",
        "3o$2bo!,  false, false, true",
        "2o$o$o!,  false, false, true",
        "3o$bo!,   false, false, false",
        "3o!,      false, false, false",
        "!,        false, false, false"
    })
    void eachMatchForgivesMoreThanTheOneBefore(String actual, boolean exact, boolean moved, boolean turned) {
        assertThat(TwoStates.matches(cells(HOOK), cells(actual), Match.EXACT)).isEqualTo(exact);
        assertThat(TwoStates.matches(cells(HOOK), cells(actual), Match.TRANSLATION))
                .isEqualTo(moved);
        assertThat(TwoStates.matches(cells(HOOK), cells(actual), Match.SYMMETRY))
                .isEqualTo(turned);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            3o$o! | b3o$bo!  | EXACT       | 2 cells missing, 2 extra
            3o$o! | 3o$2bo!  | TRANSLATION | 1 cell missing, 1 extra
            3o$o! | 4o$3bo!  | TRANSLATION | 1 cell missing, 2 extra
            3o$o! | 4o$3bo!  | SYMMETRY    | 0 cells missing, 1 extra
            3o$o! | !        | SYMMETRY    | 4 cells missing, 0 extra
            !     | 3o!      | TRANSLATION | 0 cells missing, 3 extra
            """)
    void theCountsAreThoseOfTheBestOverlayThatTheMatchAllows(
            String expected, String actual, Match match, String counts) {
        assertThat(TwoStates.between(cells(expected), cells(actual), match).counts())
                .isEqualTo(counts);
    }

    @ParameterizedTest
    @CsvSource({"90, 40", "110, 40", "90, 60", "110, 60"})
    void aStrayCellOnAnySideIsTheOnlyDifference(long x, long y) {
        Cells stray = Cells.builder().add(x, y).build();
        Cells moved = cells(HOOK).translate(100, 50);

        Difference difference = TwoStates.between(cells(HOOK).translate(-7, 3), moved.union(stray), Match.TRANSLATION);

        assertThat(difference.expected().occupied()).isEqualTo(moved);
        assertThat(difference.missing()).isEqualTo(Cells.empty());
        assertThat(difference.extra()).isEqualTo(stray);
    }

    @Test
    void aMillionCellsAreLaidOnlyAtTheTopLeftAndAreNotTurned() {
        Cells upright = cells("o$".repeat(3) + "499996o!");
        Cells mirrored = cells("499995bo$".repeat(3) + "499996o!");

        assertThat(TwoStates.between(upright, mirrored, Match.SYMMETRY).counts())
                .isEqualTo("0 cells missing, 0 extra");
        assertThat(TwoStates.between(upright, mirrored.union(cells("o$o!")), Match.SYMMETRY)
                        .counts())
                .isEqualTo("1 cell missing, 3 extra");
        assertThat(TwoStates.between(upright, upright.union(cells("9$600000b2o!")), Match.SYMMETRY)
                        .counts())
                .isEqualTo("0 cells missing, 2 extra");
    }

    @Test
    void noOverlayReachesPastTheLastCoordinate() {
        Cells last = cells("o!").translate(Long.MAX_VALUE, 0);

        assertThat(TwoStates.between(cells("3o!"), last, Match.TRANSLATION).missing())
                .isEqualTo(cells("2o!").translate(Long.MAX_VALUE - 2, 0));
    }

    @Test
    void aCellInTheWrongStateIsAThirdKindOfDifference() {
        Difference difference = Difference.between(
                States.of(cells("4o!")).with(2, cells("bo!")),
                States.of(cells("3obo!")).with(3, cells("bo!")),
                Match.EXACT);

        assertThat(difference.counts()).isEqualTo("1 cell missing, 1 extra, 1 in the wrong state");
        assertThat(difference.picture(Optional.of(new Bounds(0, 0, 4, 0))))
                .endsWith(
                        "row 0 O!O-+",
                        "O in both, - missing, + extra, ! wrong state",
                        "The cell in row 0, column 1 is in state 3, where 2 is expected.");
    }
}

package dev.lifekit.formats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Bounds;
import dev.lifekit.Edges;
import dev.lifekit.Rule;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Where the cells go, on what grid, and what rectangle the file is said to have. */
class PlacingTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            x=5,y=4~o!                         | 0                    | 0  | 4                   | 3
            x=1,y=1~3o$o!                      | 0                    | 0  | 2                   | 1
            `#P -7 2~x=2,y=3~!`                | -7                   | 2  | -6                  | 4
            x=3,y=2,rule=B3/S23:T10,10~o!      | -1                   | -1 | 1                   | 0
            `#Life 1.06~-3 4~5 6`              | -3                   | 4  | 5                   | 6
            [[0,0,0],[0,0,0]]                  | -1                   | -1 | 1                   | 0
            [M2]~.*$*$~                        | -4                   | -3 | -3                  | -2
            `#Life 1.06~9223372036854775807 0` | 9223372036854775807  | 0  | 9223372036854775807 | 0
            `#P -9223372036854775808 0~x=18446744073709551615,y=1~o!` | -9223372036854775808 | 0  | 9223372036854775806 | 0
            """)
    void theRectangleHoldsTheCellsAndTheStatedMargins(String text, long minX, long minY, long maxX, long maxY) {
        assertThat(Texts.read(text).rectangle()).contains(new Bounds(minX, minY, maxX, maxY));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"x=0,y=3~!", "x=3,y=0~!", "#Life 1.06", "[]", "[[]]", "#P 9223372036854775807 0~x=2,y=1~o!"})
    void thereIsNoRectangleWithoutAnAreaOrBeyondTheRange(String text) {
        PatternFile file = Texts.read(text);

        assertThat(file.rectangle()).isEmpty();
        assertThat(file.pattern().rule()).isEqualTo(Rule.LIFE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            x=1,y=1~o!                    | false | false
            `#P 0 0~x=1,y=1,rule=Life~o!` | true  | true
            `#Life 1.06~0 0`              | true  | false
            `#Life 1.05~*`                | false | false
            `#Life 1.05~#P~*`             | true  | false
            [M2]~*$~                      | true  | false
            """)
    void tellsWhatTheFileStatedFromWhatWasAssumed(String text, boolean position, boolean rule) {
        PatternFile file = Texts.read(text);

        assertThat(file.statesPosition()).isEqualTo(position);
        assertThat(file.statesRule()).isEqualTo(rule);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            x=1,y=1,rule=B3/S23:T8,6~o! | DEAD | B3/S23:P8,6          | 0,0
            x=3,y=3,rule=B3/S23:T8,6~o! | NONE | B3/S23               | 0,0
            x=4,y=2,rule=B3/S23:T0,6~o! | DEAD | B3/S23:P4,2          | -2,-1
            `#Life 1.06~10 20~12 21`    | WRAP | B3/S23:T3,2          | -1,-1 1,0
            x=0,y=0~!                   | WRAP | B3/S23               | ``
            x=2000000000,y=1~o!         | WRAP | B3/S23:T2000000000,1 | -1000000000,0
            """)
    void givenEdgesGoRoundTheGridOrElseTheRectangle(String text, Edges edges, String rule, String places)
            throws IOException {
        PatternFile file = Texts.read(PatternReader.standard().withEdges(edges), "f", text);

        assertThat(file.pattern().rule()).hasToString(rule);
        assertThat(Texts.places(file)).isEqualTo(places);
    }

    @Test
    void aRectangleMayBeTooLargeForABoard() {
        assertThat(Texts.refusal(PatternReader.standard().withEdges(Edges.WRAP), "x=2000000001,y=1~o!"))
                .isEqualTo("f:1:1: expected a board of at most 2000000000 cells a side, found 2000000001 x 1");
    }

    @Test
    void aGivenRuleWithAGridReplacesTheFilesGrid() throws IOException {
        PatternReader reader = PatternReader.standard().withRule(Rule.parse("B2/S:T9,9"));

        assertThat(Texts.read(reader, "f", "x=1,y=1,rule=B3/S23:P4,4~o!")
                        .pattern()
                        .rule())
                .hasToString("B2/S:T9,9");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            `#P 0 0~x=3,y=1,rule=B3/S23:P2,2~3o!` | 0,0 1,0 2,0 | f:2:1: the grid of B3/S23:P2,2 leaves out 2 cells
            """)
    void cellsOutsideTheGridAreKeptWithAWarning(String text, String places, String warning) {
        PatternFile file = Texts.read(text);

        assertThat(Texts.places(file)).isEqualTo(places);
        assertThat(Texts.warnings(file)).singleElement().asString().startsWith(warning);
    }
}

package dev.lifekit.formats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Cells;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A root of level L has its top left at (-2^(L-1), 1 - 2^(L-1)), from which the places here are worked. */
class MacrocellReadingTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            [M2]~                              | ``
            ~[m2] (mine)~~.*$$..*$~           | -3,-3 -2,-1
            [M2]~$$$$$$$.......*~              | 3,4
            [M2]~*$~4 0 1 0 0                  | 0,-7
            [M2]~*$~4 0 0 1 0~5 0 2 2 0        | 0,-7 -16,9
            [M2]~1 0 1 1 0                     | 0,0 -1,1
            [M2]~1 1 0 0 0~2 1 1 1 1           | -2,-1 0,-1 -2,1 0,1
            [M2]~1 1 0 0 0~2 1 0 0 0~3 2 2 2 2 | -4,-3 0,-3 -4,1 0,1
            """)
    void putsEachCellInItsPlace(String text, String places) {
        PatternFile file = Texts.read(text);

        assertThat(Texts.places(file)).isEqualTo(places);
        assertThat(file.warnings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            My pattern~[M2]~#N a~more words~*$~ | a//[My pattern, more words]
            """)
    void keepsTheNameAuthorAndComments(String text, String words) {
        PatternFile file = Texts.read(text);

        assertThat(Texts.words(file)).isEqualTo(words);
        assertThat(file.warnings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            [M2] *$                           | f:1:1: expected a line break after the header, found lines joined into one
            [M2] #R B3/S23                    | f:1:1: expected a line break after the header, found lines joined into one
            [M2]~#FRAMES 2                    | f:2:1: expected one pattern, not a timeline
            [M2]~*o$                          | f:2:2: expected '.', '*', '$' or a square's level, found 'o'
            [M2]~*$~some words                | f:3:1: expected '.', '*', '$' or a square's level, found 's'
            [M2]~........*$                   | f:2:9: expected a leaf of 8 x 8 cells, found a larger one
            [M2]~$$$$$$$$*                    | f:2:9: expected a leaf of 8 x 8 cells, found a larger one
            [M2]~$$$$$$*                      | f:2:8: expected '$' to end the leaf's row, found the end of the line
            [M2]~*$ *$                        | f:2:4: expected the end of the line, found '*'
            [M2]~0 0 0 0 0                    | f:2:2: expected a level from 1 to 128, found 0
            [M2]~129 0 0 0 0                  | f:2:4: expected a level from 1 to 128, found 129
            [M2]~*$~4 1 0 0                   | f:3:8: expected four numbers after the level, found the end of the line
            [M2]~*$~4 0 2 0 0                 | f:3:5: expected the number of an earlier square of level 3, found 2
            [M2]~4 18446744073709551615 0 0 0 | f:2:3: expected the number of an earlier square of level 3, found 18446744073709551615
            [M2]~1 0 0 0 255                  | f:2:12: expected a state from 0 to 1 under "B3/S23", found a cell in state 255
            [M2]~1 0 0 0 4294967297           | f:2:19: expected a state from 0 to 1 under "B3/S23"
            """)
    void refusesWithThePlaceAndTheCause(String text, String message) {
        assertThat(Texts.refusal(text)).startsWith(message);
    }

    @Test
    void aSquareMayBeOfLevel128() {
        assertThat(Texts.pattern("[M2]~128 0 0 0 0").cells()).isEqualTo(Cells.empty());
    }

    @Test
    void theHeaderIsNeededEvenIfTheFormatIsGiven() {
        assertThat(Texts.refusal(PatternReader.standard().withFormat(Format.MACROCELL), "*$"))
                .startsWith("f:1:3: expected [M2]");
    }
}

package dev.lifekit.formats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Bounds;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The formats that spell out rows: plaintext, grid and dblife. A board is centred on (0,0). */
class RowReadingTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            !a~~!b~O            | 0,0
            !Name: a~O~!note~O  | 0,0 0,1
            !a~O~!Name: b~O     | 0,0 0,1
            .O~####~O.          | 1,0 0,1
            ~~0;1;0~1;0;0~~     | 0,-1 -1,0
            . # .~# . .         | 0,-1 -1,0
            010~100             | 0,-1 -1,0
            1 1 1~1 1 1         | -1,-1 0,-1 1,-1 -1,0 0,0 1,0
            1x3~.*.             | 0,0
            1 2~##              | -1,0 0,0
            !a~h2j@!~O          | -1,2
            !a~3lk@!~~2O~~o . * | 3,-1 4,-1 3,1 5,1
            !a~11.O             | 11,0
            """)
    void putsEachCellInItsPlace(String text, String places) {
        PatternFile file = Texts.read(text);

        assertThat(Texts.places(file)).isEqualTo(places);
        assertThat(file.warnings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Title~#O b~.O~!c      | /b/[Title, c]
            My board~010          | //[My board]
            !Name2~some words~2.O | //[Name2, some words]
            """)
    void keepsTheNameAuthorAndComments(String text, String words) {
        PatternFile file = Texts.read(text);

        assertThat(Texts.words(file)).isEqualTo(words);
        assertThat(file.warnings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            .O O                         | f:1:3: expected a separator between all cells of a row or between none
            . OO                         | f:1:4: expected a separator between all cells of a row or between none
            .O~#.#                       | f:2:1: expected a row of '.' and 'O', found "#.#"
            O O~O O                      | f:1:1: expected a picture with a dead cell such as '.', found only 'O' and spaces
            .,OO                         | f:1:4: expected a separator between all cells of a row or between none
            .O .O~.O .O                  | f:1:3: expected a separator between all cells of a row or between none
            .O~first words~more words~O. | f:2:1: expected a row of cells, found "first words"
            010~0?0                      | f:2:2: expected '0' or '1', found '?'
            1~11                         | f:2:3: expected 1 cell in the row, as in the first, found 2
            2 4~.*.~***                  | f:1:1: expected 2 rows of 4 cells, as this line says, found 2 rows of 3
            !a~2O~2k@!                   | f:3:1: expected a row of cells, found a command that moves between rows
            !a~2O~2?O                    | f:3:2: expected '.', 'O' or a count, found '?'
            !a~2O~02O                    | f:3:1: expected '.', 'O' or a count, found '0'
            !a~.0O                       | f:2:2: expected '.' or 'O', found '0'
            !Name: a~2O                  | f:2:1: expected '.' or 'O', found '2'
            """)
    void refusesWithThePlaceAndTheCause(String text, String message) {
        assertThat(Texts.refusal(text)).startsWith(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Only words | f:1:11: expected a row of cells, found the end of the file
            """)
    void aBoardNeedsARow(String text, String message) {
        assertThat(Texts.refusal(PatternReader.standard().withFormat(Format.GRID), text))
                .startsWith(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            O~~~                    | 1 | 3
            O.~~~                   | 2 | 1
            .O~~O~                  | 2 | 3
            ~~OO~O                  | 2 | 4
            """)
    void blankLinesAtTheEndAreRowsUnlessDeadMarginsAreSpeltOut(String text, long width, long height) {
        assertThat(Texts.read(text).rectangle()).contains(new Bounds(0, 0, width - 1, height - 1));
    }
}

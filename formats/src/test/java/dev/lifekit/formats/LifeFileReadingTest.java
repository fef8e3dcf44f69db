package dev.lifekit.formats;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Life 1.05, Life 1.06 and XLife. */
class LifeFileReadingTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            `#Life 1.06 (by me)~(1; 2),~+3,-4`               | 3,-4 1,2
            `#Life 1.06`                                     | ``
            `#Life 1.06~#P 5 5~1 1~#R~2 2~#R 1 1~2 2~#A~0 0` | 0,0 2,2 3,3 6,6
            `#Life 1.05~#P 5 5~*~#A note~*~#P~.X`            | 1,0 5,5 5,6
            `#Life 1.05~#P 0 0~*~#P 5 0~  *~  *`             | 0,0 5,0 5,1
            `#Life 1.05~#B block~#I2~*`                      | 0,0
            `#B2~#P 1 1~*`                                   | 1,1
            `#P 9223372036854775807 -9223372036854775808~*`  | 9223372036854775807,-9223372036854775808
            `#Life 1.05~#P 1 2`                              | ``
            `#Life 1.06~#C from 1 2~3 4`                     | 3,4
            """)
    void putsEachCellInItsPlace(String text, String places) {
        PatternFile file = Texts.read(text);

        assertThat(Texts.places(file)).isEqualTo(places);
        assertThat(file.warnings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            `#Life 1.05~#N a~#O b~#C c~#D Author: d~#P 0 0~*~#E~#A` | a/b/[c, d]
            `#Life 1.05~#U two words~#E end~#A note~*`              | //[U two words, E end, A note]
            My cells~x y~1 2                                        | //[My cells, x y]
            X,Y~1,2                                                 | //[]
            """)
    void keepsTheNameAuthorAndComments(String text, String words) {
        PatternFile file = Texts.read(text);

        assertThat(Texts.words(file)).isEqualTo(words);
        assertThat(file.warnings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            `#C a~#B one~*~#B two~*`            | f:2:1: expected one pattern, found an XLife library of named blocks
            `#P 0 0~#I`                         | f:2:1: expected cells, found an XLife include
            `#P 0 0`                            | f:1:7: expected cells, found the end of the file
            `#Life 1.06~1 2~#Life 1.06`         | f:3:1: expected one pattern, found a second pattern
            `#Life 1.05 #P 0 0 *`               | f:1:12: expected a line break after the header, found lines joined into one
            `#Life 1.06 1 2 3`                  | f:1:17: expected a y coordinate
            `#Life 1.06 1 2 the end`            | f:1:16: expected an x coordinate
            `#Life 1.06~5`                      | f:2:2: expected a y coordinate, found the end of the line
            `#Life 1.06~1 2~the end`            | f:3:1: expected two coordinates, or a row of '.' and '*', found 't'
            `#Life 1.05~*~*?`                   | f:3:2: expected an unbroken row of '.' and '*', found '?'
            `#P 9223372036854775808 0~*`        | f:1:4: expected a position within the 64-bit range
            `#P 0 -9223372036854775809~*`       | f:1:4: expected a position within the 64-bit range
            `#P 9223372036854775807 0~.*`       | f:2:2: expected a cell within the 64-bit range
            `#Life 1.06~9223372036854775808 0`  | f:2:1: expected a coordinate that fits 64 bits, found 9223372036854775808
            `#Life 1.06~0 -9223372036854775809` | f:2:3: expected a coordinate that fits 64 bits, found -9223372036854775809
            """)
    void refusesWithThePlaceAndTheCause(String text, String message) {
        assertThat(Texts.refusal(text)).startsWith(message);
    }
}

package dev.lifekit.formats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Cells;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The header, the runs and the trailer of RLE. */
class RleReadingTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            x=6,y=1~BOXYZ!                                           | 1,0 2,0 3,0 4,0
            x=4,y=1~.A.A!                                            | 1,0 3,0
            x=13,y=1~1~2bo!                                          | 12,0
            x=129,y=1~63bo64bo!                                      | 63,0 128,0
            x=66,y=1~31b31b3o!                                       | 62,0 63,0 64,0
            x=4,y=1,rule=Table~oAzA!                                 | 0,0 1,0 2,0 3,0
            x=3,y=1,rule=Table~yZy!                                  | 0,0 1,0 2,0
            X = 2; Y = 4; RULE: B3/S23:T10,10~o!                     | -1,-2
            x = 2,~y = 4,~rule = B3/S23:T10,10~o!                    | -1,-2
            x = 2, y =~4, rule = B3/S23:T10,10;~o!                   | -1,-2
            x = 2, y = 1 ; bo!                                       | 1,0
            x = -2, y = 2, rule = B3/S23:T10,10~o!                   | -5,-5
            x = 18446744073709551618, y = 2, rule = B3/S23:T10,10~o! | -5,-5
            Glider~~b2o!                                             | 1,0 2,0
            2o!                                                      | 0,0 1,0
            bo$o!                                                    | 1,0 0,1
            .~....~O~x=1,y=1~bo!                                     | 1,0
            x=2,y=2~#C a~#C b~bo$~1~2bo!                             | 1,0 12,1
            x=1,y=1~o!~#P 3 4~#R 5 6                                 | 0,0
            """)
    void putsEachCellInItsPlace(String text, String places) {
        PatternFile file = Texts.read(text);

        assertThat(Texts.places(file)).isEqualTo(places);
        assertThat(file.warnings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            !Name: a~! b~x=1,y=1~o!              | a//[b]
            Title~x=1,y=1~o!                     | //[Title]
            12~x=1,y=1~o!                        | //[12]
            Title~!Name: a~bo$o!                 | a//[Title]
            2o~x=1,y=1~o!                        | //[2o]
            Title~2o!                            | //[Title]
            `#N a #O b #C c x = 1, y = 1 o!`     | a/b/[c]
            My dot #O b x = 1, y = 1 o!          | /b/[My dot]
            x = 1, y = 1, colour = 3~o!          | //[colour = 3]
            x=2,y=1~o#C between~o!               | //[between]
            x=1,y=1~o! end~~#N a~#P 1 2~costs $5 | a//[end, #P 1 2, costs $5]
            x=1,y=1~o!~2o                        | //[2o]
            """)
    void keepsTheNameAuthorAndComments(String text, String words) {
        PatternFile file = Texts.read(text);

        assertThat(Texts.words(file)).isEqualTo(words);
        assertThat(file.warnings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            x=1,y=3~o$o                       | f:2:4: expected more cells or '!', found the end of the file after 2 of 3 rows: the pattern is cut off
            x=1,y=3~o$o$                      | f:2:5: expected more cells or '!', found the end of the file after 2 of 3 rows
            x=1,y=1~o3                        | f:2:3: expected more cells or '!', found the end of the file after a count
            x=1,y=2~o~X=1,Y=1~o!              | f:3:1: expected more cells or '!', found a second header after 1 of 2 rows
            x=1,y=a~o!                        | f:1:7: expected a number after y =, found 'a'
            x=1,y=1~O.!                       | f:2:2: expected a state from 0 to 1 under "B3/S23", found a cell in state 15
            x=1,y=1~18446744073709551616bo!   | f:2:1: expected a number that fits 64 bits, found a larger one
            x=1,y=1~18446744073709551615b2o!  | f:2:22: expected a row within the 64-bit range
            x=1,y=1~18446744073709551615bo o! | f:2:24: expected a row within the 64-bit range
            x=1,y=1~18446744073709551615$$o!  | f:2:22: expected rows within the 64-bit range
            """)
    void refusesWithThePlaceAndTheCause(String text, String message) {
        assertThat(Texts.refusal(text)).startsWith(message);
    }

    @Test
    void anInputOfOnlyCommentsHasNoHeader() {
        assertThat(Texts.refusal(PatternReader.standard().withFormat(Format.RLE), "#C a"))
                .isEqualTo("f:1:5: expected a header such as x = 3, y = 3, found the end of the file");
    }

    /** The runs are spelt here, not by the writer, and their lengths lie on both sides of a 64-bit word's. */
    @Test
    void runsOfAnyLengthLandWhereTheirCountsSay() {
        Random random = new Random(7);
        StringBuilder text = new StringBuilder("x = 0, y = 0~");
        Cells.Builder expected = Cells.builder();
        for (int y = 0; y < 60; y++) {
            for (int run = 0, x = 0; run < 30; run++) {
                int length = 1 + random.nextInt(random.nextInt(4) == 0 ? 140 : 9);
                boolean alive = random.nextBoolean();
                text.append(length == 1 ? "" : String.valueOf(length)).append(alive ? 'o' : 'b');
                if (alive) {
                    expected.addRun(y, x, x + length - 1);
                }
                x += length;
            }
            text.append("$~");
        }

        assertThat(Texts.pattern(text + "!").cells()).isEqualTo(expected.build());
    }
}

package dev.lifekit.formats;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Damage that leaves a file well formed, and the sound files that look like it. */
class DamageNoticedTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            x = 5, y = 4~bo2bo$o$o3bo$4!o | f:2:15: expected b, o or $ after the count 4, found '!'
            x = 3, y = 3~bo$2bo$3!        | f:2:9: expected b, o or $ after the count 3, found '!'
            x = 3, y = 3~bo$2bo$o2!o      | f:2:10: expected b, o or $ after the count 2, found '!'
            `#N Ship~#C note~x `          | f:3:1: expected the rest of the header, found the end of the file
            `#N Ship~x =`                 | f:2:1: expected the rest of the header
            `#N Ship~x = 3, y`            | f:2:8: expected the rest of the header
            x = 3, y = 3, ru              | f:1:15: expected the rest of the header
            `#r 23/3~6~x=1,y=1~o!`        | f:2:1: expected a rule on one line, found "6"
            [M2] (gol                     | f:1:1: expected a square, found the end of the file: the pattern is cut off
            [M2]~#R B3/S23~#C a com       | f:3:9: expected a square, found the end of the file

            """)
    void refusesWithThePlaceAndTheCause(String text, String message) {
        assertThat(Texts.refusal(text)).startsWith(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            x = 3, y = 2~3o$o2!                    | B3/S23       | f:2:6: the count 2 before '!' has no tag
            x=2,y=1,rule=B3/S2~3~2o!               | B3/S23       | f:2:1: took "3" for the end of the rule
            x=2,y=1,rule=B36/S~23 2o!              | B36/S23      | f:2:1: took "23" for the end of the rule
            x=2,y=1,rule=B3/S23:T10,1~2~2o!        | B3/S23:T10,12 | f:2:1: took "2" for the end of the rule
            x=2,y=1,rule=B3/S2~3:T8,6~2o!          | B3/S23:T8,6  | f:2:1: took "3:T8,6" for the end of the rule
            !Rule: B3/S23:T7,6~.......~..O..O.~.O  | B3/S23:T7,6  | f:1:1: the grid of B3/S23:T7,6 has 6 rows, and the file only 3
            [M2]~#R B3/S23~.*$..*$                 | B3/S23       | f:3:8: the file stops here with no line break
            [M2]~#R B3/S2                          | B3/S2        | f:2:9: the file stops here with no line break
            !Rule: B3/S23:T4,3~.O..~..O.~OO        | B3/S23:T4,3  | f:4:3: the last row stops short
            x=3,y=3,rule=B3/S2~3bo$2bo$3o!         | B3/S2        | f:2:1: took the digits here for a count
            !Rule: B3/S23:T7,6~....                | B3/S23:T7,6  | f:1:1: the grid of B3/S23:T7,6 has 6 rows, and the file only 1
            """)
    void warnsWhereItGuesses(String text, String rule, String warning) {
        PatternFile file = Texts.read(text);

        assertThat(file.pattern().rule()).hasToString(rule);
        assertThat(Texts.warnings(file)).singleElement().asString().startsWith(warning);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "x=3,y=3~bo$2bo$3o2!",
                "x=3,y=3,rule=B3/S23~1bo$2bo$3o$2!",
                "#RLE file made by hand~#P46~#R Smith 1995~x=3,y=3~bo$2bo$3o!",
                "x=3,y=3~bo$2bo$~#RLE~3o!~#r is for rule",
                "!Rule: B3/S23:T20,20~.O.~..O~OOO",
                "[M2]~.*$..*$***$~",
                "[M2]~.*$..*$***$~4 0 0 0 1",
                ".O.\n\r..O\n\rOOO\n\r"
            })
    void aSoundGliderIsReadInSilence(String text) {
        PatternFile file = Texts.read(text);

        assertThat(Texts.shape(file.pattern())).isEqualTo(Texts.GLIDER);
        assertThat(file.pattern().rule().onPlane()).hasToString("B3/S23");
        assertThat(file.warnings()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"O.\n\r\n\r.O", "O.\n\r\n.O", "O.\r\n\r\n.O"})
    void aBlankRowStaysOneRowWhateverTheLineEnds(String text) {
        assertThat(Texts.places(Texts.read(text))).isEqualTo("0,0 1,2");
    }
}

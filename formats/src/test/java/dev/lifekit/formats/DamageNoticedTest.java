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
            [M2] (gol                     | f:1:10: expected a last square that holds all the others, found the end of the file: the pattern is cut off
            [M2]~#R B3/S23~#C a com       | f:3:9: expected a last square that holds all the others, found the end of the file

            """)
    void refusesWithThePlaceAndTheCause(String text, String message) {
        assertThat(Texts.refusal(text)).startsWith(message);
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

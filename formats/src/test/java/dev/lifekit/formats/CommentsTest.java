package dev.lifekit.formats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Rule;
import java.io.IOException;
import java.math.BigInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the lines round the cells say of the name, author, rule, position and generation. */
class CommentsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            `#N a~#N b~#O c~#O d~o!`       | a/c/[b, d]
            `#n a~#o b~#c c~#D d~o!`       | a/b/[c, d]
            `#C a~#C~#~#C b~o!`            | //[a, , , b]
            `# a~#Period 3~#1 b~o!`        | //[a, Period 3, 1 b]
            `#P46 gun~#Z other~o!`         | //[P46 gun, Z other]
            `#N-bit~#C-1~#C-~o!`           | //[N-bit, -1, -]
            `#No~#\u00c9 a~o!`             | //[No, \u00c9 a]
            `#C\u00a0a~o!`                 | //[a]
            `#R~#CXRLE Other=1~o!`         | //[]
            !Name: a~!AUTHOR = b~!c~!  d~O | a/b/[c,  d]
            !  Name: a~O                   | //[Name: a]
            """)
    void keepsTheNameAuthorAndComments(String text, String words) {
        PatternFile file = Texts.read(text);

        assertThat(Texts.words(file)).isEqualTo(words);
        assertThat(file.warnings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            `#Rule B36/S23~o!`              | B36/S23
            `#rule = B2/S~o!`               | B2/S
            `#RB36/S23~o!`                  | B36/S23
            `#rs23/b36~o!`                  | B36/S23
            rule: B2/S~o!                   | B2/S
            `#r B2/S~The rule = B36/S23~o!` | B2/S
            `#Life 1.05~#U B2/S~*`          | B2/S
            `#Life 1.05~#D Rule: B2/S~*`    | B2/S
            `#Life 1.05~#N~*`               | B3/S23
            """)
    void findsTheRuleWhereverItIsStated(String text, String rule) {
        PatternFile file = Texts.read(text);

        assertThat(file.pattern().rule()).hasToString(rule);
        assertThat(file.statesRule()).isTrue();
        assertThat(file.warnings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            `#CXRLE Gen=1,000 Pos = 1 , 2~o!`                       | 1000
            x = 1, y = 1, gen = 7~o!                                | 7
            [M2]~#G 12~*$~                                          | 12
            ! "a" (cells 3 length 1 width 3 generation 9)~! more~3O | 9
            Generation 4:~1 3~.*.                                   | 4
            {"generation": 5, "board": [[1]]}                       | 5
            """)
    void findsTheGenerationWhereverItIsStated(String text, long generation) {
        assertThat(Texts.pattern(text).generation()).isEqualTo(generation);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            `#P  1~x=1,y=1~o!`         | f:1:5: expected a position such as -3 4, found "1"
            `#CXRLE Gen=,~o!`          | f:1:12: expected a generation number, found ","
            `#CXRLE Pos=1,2  Gen=x~o!` | f:1:17: expected Pos=x,y or Gen=n, found "Gen=x"
            `#Rule: B3/S29~o!`         | f:1:8: expected neighbour counts
            !Rule:  B3/S29~O           | f:1:9: expected neighbour counts
            The rule = B3/S29~o!       | f:1:12: expected neighbour counts
            [M2]~#G~*$                 | f:2:3: expected a generation number, found the end of the line
            """)
    void refusesWithThePlaceAndTheCause(String text, String message) {
        assertThat(Texts.refusal(text)).startsWith(message);
    }

    @Test
    void aGenerationMayHaveAThousandDigits() {
        assertThat(Texts.pattern("#CXRLE Gen=1" + "0".repeat(999) + "~o!").generation())
                .isEqualTo(BigInteger.TEN.pow(999));
        assertThat(Texts.refusal("#CXRLE Gen=1" + "0".repeat(1000) + "~o!"))
                .startsWith("f:1:12: expected a generation number");
    }

    @Test
    void aRuleThatMakesNoSenseIsPassedOverIfAnotherIsGiven() throws IOException {
        PatternReader reader = PatternReader.standard().withRule(Rule.parse("B2/S"));

        assertThat(Texts.read(reader, "f", "x=1,y=1,rule=B3/S29~o!").pattern().rule())
                .hasToString("B2/S");
    }
}

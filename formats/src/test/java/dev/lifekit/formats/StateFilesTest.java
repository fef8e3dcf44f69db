package dev.lifekit.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lifekit.LifePattern;
import dev.lifekit.Rule;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Reading and writing cells in several states. */
class StateFilesTest {
    private static final String HISTORY = "x=4,y=1,rule=LifeHistory~ABCF!";

    /** The states of the top row from (0,0) on. */
    private static String topRow(LifePattern pattern) {
        return LongStream.rangeClosed(0, pattern.states().bounds().orElseThrow().maxX())
                .mapToObj(x -> Integer.toString(pattern.states().at(x, 0)))
                .collect(Collectors.joining(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            x=7,y=1,rule=/2/256~.AX2pAyOo!                   | 0 1 24 25 25 255 1 | /2/256
            x=3,y=1,rule=Unknown~xApb!                       | 217 1              | Unknown
            `[M2]~#R Codd~1 0 200 0 0`                       | 200                | Codd
            `#MCell 4~#RULE 1/2/30~#L .Aa~#L B2~#L C`        | 0 1 26 3 3         | 1/2/30
            `#MCell 4~#GOLLY WireWorld~#RULE 1,0,0~#L ABC`   | 1 2 3              | WireWorld
            `#MCell 4~#RULE 1,0,1,0,0,0,1,0,0,0,0,0,0,2,2,1,1,2,2,2,2,2,0,2,2,2,1,2,2,2,2,2,0~#L CEH` | 5 3 4 | LifeHistory
            """)
    void readsEachWayToSpellAState(String text, String states, String rule) {
        PatternFile file = Texts.read(text + "~");

        assertThat(file.warnings()).isEmpty();
        assertThat(file.pattern().rule()).hasToString(rule);
        assertThat(topRow(file.pattern())).isEqualTo(states);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            x=1,y=1,rule=/2/3~C!                 | f:2:1: expected a state from 0 to 2 under "/2/3", found a cell in state 3
            x=1,y=1,rule=Codd~yP!                | f:2:2: expected a state from 0 to 255
            `[M2]~#R LifeHistory~1 0 7 0 0`      | f:3:6: expected a state from 0 to 6
            `#MCell 4~#RULE 23/3`                | f:2:11: expected a line of cells
            `#MCell 4~#L 2A3`                    | f:2:7: expected a letter after the last count
            `#MCell 4~#L 2A?`                    | f:2:6: expected '.', a letter
            `#MCell 4~#L 2A~#RULE /2/3`          | f:3:1: expected the rule and the board before the cells
            x=1,y=1,rule=One~A!~@RULE Two        | f:3:1: expected @RULE One, as in the header
            @RULE One~@TABLE                     | f:1:1: expected a pattern, found a rule file
            """)
    void refusesWithThePlaceAndTheCause(String text, String message) {
        assertThat(Texts.refusal(text)).startsWith(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            `#MCell 4~#RULE /2/3~#L AD`          | took state 4 for 1
            `#MCell 4~#RULE 1,1,0,1~#L AB`       | this rule is not understood
            x=1,y=1,rule=R5,C0,S1,B1:T4,4~o!     | was enlarged to that of R5,C0,S1,B1:T10,10
            """)
    void warnsWhereGollyAltersAFileToo(String text, String warning) {
        assertThat(Texts.warnings(Texts.read(text))).singleElement().asString().contains(warning);
    }

    @Test
    void aLongRunOfOneStateIsWrittenAtOnce() {
        String text = "x = 2000000000003, y = 1, rule = /2/30\n1000000000000pA3.1000000000000B!\n";

        assertThat(Texts.write(Texts.pattern(text), Format.RLE)).isEqualTo(text);
    }

    @Test
    void aFormatOfTwoStatesTakesTheLiveCellsOfHistory() throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();

        assertThatThrownBy(() -> PatternWriter.standard().write(Texts.pattern(HISTORY), Format.PLAINTEXT, out))
                .hasMessageContaining("state 6");
        assertThat(PatternWriter.standard()
                        .write(Texts.pattern("x=3,y=1,rule=LifeHistory~ABC!"), Format.PLAINTEXT, out))
                .containsExactly("markings");
        assertThat(out.toString(UTF_8)).isEqualTo("O.O\n");
    }

    @Test
    void itRefusesAnyOtherStates() {
        assertThatThrownBy(() -> Texts.write(Texts.pattern("x=2,y=1,rule=/2/3~AB!"), Format.JSON))
                .hasMessage(
                        "json holds only two states, and the pattern has a cell in state 2; it would fit as rle or macrocell");
    }

    @Test
    void aTwoStateRuleInPlaceOfHistoryLeavesTheLiveCells() throws IOException {
        assertThat(Texts.read(PatternReader.standard().withRule(Rule.LIFE), "f", HISTORY)
                        .pattern())
                .isEqualTo(Texts.pattern("obo!"));
    }

    @Test
    void aPictureHasTheColoursOfItsRuleFile() throws IOException {
        LifePattern pattern = Texts.pattern(
                "x=3,y=1,rule=T~ABC!~@RULE T~@TABLE~n_states:4~neighborhood:Moore~symmetries:none~@COLORS~0 0 0 200 0 0~3 1 2 3 blueish~0 9 9 9");
        BufferedImage image = ImageIO.read(new ByteArrayInputStream(Texts.bytes(pattern, Format.PNG)));

        assertThat(IntStream.range(0, 4).map(x -> image.getRGB(12 + 24 * x, 36) & 0xFFFFFF))
                .containsExactly(0x090909, 0, 0x640000, 0x010203);
        assertThat(Texts.write(pattern, Format.SVG)).contains("#090909", "#640000", "#010203");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/2/7", "LifeHistory", "LifeSuper", "Codd"})
    void otherwiseEachStateHasAColourOfItsOwn(String rule) throws IOException {
        byte[] file = Texts.bytes(Texts.pattern("x=6,y=1,rule=" + rule + "~ABCDEF!"), Format.PNG);
        BufferedImage image = ImageIO.read(new ByteArrayInputStream(file));

        assertThat(IntStream.range(0, 7).map(x -> image.getRGB(12 + 24 * x, 36)))
                .doesNotHaveDuplicates();
        assertThatThrownBy(() -> Texts.read(PatternReader.standard(), file))
                .hasMessageContaining("colours stand for states");
    }
}

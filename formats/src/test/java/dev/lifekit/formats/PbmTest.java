package dev.lifekit.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lifekit.LifePattern;
import dev.lifekit.Rule;
import java.io.IOException;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PbmTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "P1~4 3~0 1 0 0~0 0 1 0~1 1 1 0~",
                "P1 4 3 010000101110",
                "P1~# By hand~4~3 # rows~01000~0101110~",
                "P1# tight~4 3~0100~0010~1110~# The end"
            })
    void theWidthAloneSaysWhereAPlainRowEnds(String text) {
        PatternFile file = Texts.read(text);

        assertThat(file.format()).isEqualTo(Format.PBM);
        assertThat(file.pattern().rule()).hasToString("B3/S23:P4,3");
        assertThat(Texts.shape(file.pattern())).isEqualTo(Texts.GLIDER);
        assertThat(file.warnings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "P4~3 3~, 4020e0, bo$2bo$3o!",
        "P4~# By hand~3 3~, 5f3fff0a, bo$2bo$3o!",
        "P4 10 3~, 804000000a00, o8bo2$4bobo!"
    })
    void aRawRowIsPaddedToWholeBytes(String header, String pixels, String cells) {
        PatternFile file = raw(header, pixels);

        assertThat(Texts.shape(file.pattern())).isEqualTo(cells);
        assertThat(file.warnings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            P1~2 2~1 1~1     | expected 0 or 1 in row 2 of a bitmap of 2 x 2, found the end of the file
            P1~2 2~1 1~1 2   | expected 0 or 1 in row 2 of a bitmap of 2 x 2, found '2'
            P1~2 1~1 1~1 1   | expected the end of a bitmap of 2 x 1, found '1'
            P1~0 1           | expected a width from 1 to 2000000000, found 0
            P2~1 1~1~1       | found a grey or coloured one
            P4~8 3~ab        | found one that is cut off in row 3
            P4~8 1~ab        | found more bytes
            P4~8             | expected a width from 1 to 2000000000, found the end of the file
            """)
    void damageIsRefused(String text, String message) {
        assertThatThrownBy(() -> Texts.read(PatternReader.standard(), "a.pbm", text))
                .hasMessageStartingWith("a.pbm:")
                .hasMessageEndingWith(message);
    }

    @Test
    void halfOfALineEndIsNeverTakenForPixels() {
        assertThatThrownBy(() -> raw("P4\r~8 2\r~", "ff0a")).hasMessageEndingWith("found more bytes");
    }

    @Test
    void aSecondBitmapIsRefused() {
        assertThat(Texts.refusal("P1 1 1 1~P1 1 1 0")).contains("a second pattern");
        assertThat(Texts.refusal("P4 8 1~aP4 8 1~b")).contains("a second pattern");
    }

    @ParameterizedTest
    @ValueSource(strings = {"P1 block~x = 2, y = 2~2o$2o!", "P4 thing~x = 2, y = 2~2o$2o!", "#C P1 2 2 1~2o$2o!"})
    void aPeriodInATitleIsNoSignature(String text) throws IOException {
        assertThat(Texts.read(PatternReader.standard(), "a.txt", text).format()).isEqualTo(Format.RLE);
    }

    @Test
    void theWidthIsWrittenFirst() {
        assertThat(Texts.write(Texts.pattern("101"), Format.PBM)).isEqualTo("P1\n3 1\n1 0 1\n");
    }

    @Test
    void noLineHasMoreThan70Characters() {
        LifePattern wide = Texts.pattern("o70bo!")
                .withRule(Rule.parse("MAP"
                        + "ARYXfhYofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAQ"));
        String text = Texts.write(wide, Format.PBM);

        assertThat(text.lines()).allMatch(line -> line.length() <= 70).hasSize(8);
        assertThat(Texts.pattern(text)).isEqualTo(wide);
    }

    private static PatternFile raw(String header, String pixels) {
        String file = header.replace('~', '\n') + new String(HexFormat.of().parseHex(pixels), ISO_8859_1);
        return Texts.read(PatternReader.standard(), file.getBytes(ISO_8859_1));
    }
}

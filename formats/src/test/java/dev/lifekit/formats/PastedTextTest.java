package dev.lifekit.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lifekit.Bounds;
import java.nio.charset.Charset;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Encodings, line ends, and what mail, forums and word processors do to a text. */
class PastedTextTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            '.O'~'O.'                             | 1,0 0,1
            \u2018.O~O.\u2019                     | 1,0 0,1
            <pre class="life">.O~O.</pre>         | 1,0 0,1
            [quote=me][code].O~O.[/code] [/quote] | 1,0 0,1
            > .O~>~> O.                           | 1,0 0,2
            ".O~"~O.                              | 1,0 0,1
            \u2026\u2026\u2217\u00b7O             | 6,0 8,0
            `#Life 1.06~\u20131\u2003\u22122`     | -1,-2
            """)
    void wrappingAndTypographyAreNotCells(String text, String places) {
        PatternFile file = Texts.read(text);

        assertThat(Texts.places(file)).isEqualTo(places);
        assertThat(file.warnings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            `#C it is 'b'~o!`                   | //[it is 'b']
            `#C see [/code]~o!`                 | //[see [/code]]
            `#C a\u2026 \u2212\u201cb\u201d~o!` | //[a\u2026 \u2212\u201cb\u201d]
            `#C \ud83d\ude00 x = 1, y = 1 o!`   | //[\ud83d\ude00]
            """)
    void commentsStayAsTheyWereWritten(String text, String words) {
        PatternFile file = Texts.read(text);

        assertThat(Texts.words(file)).isEqualTo(words);
        assertThat(file.warnings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            \ufeff.O?        | f:1:3: expected '.' or 'O', found '?'
            .O~\u2026\u00b7? | f:2:3: expected '.' or 'O', found '?'
            .O~.\u00e9...    | f:2:2: expected '.' or 'O', found '\u00e9'
            .O~.\ud83d\ude00 | f:2:2: expected '.' or 'O', found '\ud83d\ude00'
            .O~"O."          | f:2:1: expected '.' or 'O', found '"'
            """)
    void aColumnCountsTheCharactersThatAnEditorShows(String text, String message) {
        assertThat(Texts.refusal(text)).startsWith(message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"x-UTF-16LE-BOM", "UTF-16", "windows-1252", "UTF-8"})
    void wordsSurviveEveryEncoding(String encoding) {
        byte[] bytes = "#N \u00c9t\u00e9 \u20ac\n#O \u00a9\n#C Caf\u00e9\no!".getBytes(Charset.forName(encoding));

        assertThat(Texts.words(Texts.read(PatternReader.standard(), bytes)))
                .isEqualTo("\u00c9t\u00e9 \u20ac/\u00a9/[Caf\u00e9]");
    }

    @ParameterizedTest
    @CsvSource({
        "504b0304, a zip archive",
        "474946383761, a binary picture",
        "474946383961, a binary picture",
        "ffd8ff, a binary picture",
        "00, binary data",
        "4f004f, binary data",
        "4f4f4f00, binary data"
    })
    void aBinaryFileIsRefusedAsWhatItIs(String hex, String kind) {
        assertThatThrownBy(() ->
                        Texts.read(PatternReader.standard(), HexFormat.of().parseHex(hex)))
                .hasMessageStartingWith("f:1:1: expected a pattern, found " + kind);
    }

    /** The text is read 16 KB at a time, so the padding carries each byte of the later lines across that boundary. */
    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r", "\r\r\n"})
    void aLineEndCountsOnceWhereverItFalls(String end) {
        for (int padding = 16_360; padding < 16_390; padding++) {
            assertThat(Texts.refusal("!" + "a".repeat(padding) + end + "\u2026O" + end + "O" + end + ".?"))
                    .startsWith("f:4:2:");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void twoLineEndsLeaveOneBlankRow(String end) {
        assertThat(Texts.read("O" + end + end + "O" + end + end).rectangle()).contains(new Bounds(0, 0, 0, 3));
    }

    @Test
    void aLongRowOfTypographicDotsKeepsEveryCell() {
        assertThat(Texts.places(Texts.read("[code]" + "\u2026".repeat(12_000) + "O~O[/code]")))
                .isEqualTo("36000,0 0,1");
    }

    @Test
    void aLongCommentKeepsEveryCharacter() {
        String comment = "\u20ac\u00e9".repeat(9_000);

        assertThat(Texts.pattern("#C " + comment + "~o!").comments()).containsExactly(comment);
    }
}

package dev.lifekit.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lifekit.LimitException;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A board as a JSON matrix, and the members beside it. */
class JsonReadingTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            [[0.0, 1.0, 1e0,],] // as Python or JavaScript prints it | 0,0 1,0
            [~[true, false],~~  [false, true]]                       | -1,-1 0,0
            {"board": []}                                            | ``
            {"comments": [], "board": [], "name": null}              | ``
            {"list": [1, [2]], "board": [[1]]}                       | 0,0
            """)
    void putsEachCellInItsPlace(String text, String places) {
        PatternFile file = Texts.read(text);

        assertThat(Texts.places(file)).isEqualTo(places);
        assertThat(file.warnings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {"Name": "a", "author": "b", "description": "c", "comment": "d", "m": [[1]]} | a/b/[c, d]
            {"title": "a", "comments": ["b", "c"], "m": [[1]]}      | a//[b, c]
            {"title": "b", "name": "a", "m": [[1]]}                 | a//[b]
            {"title": "a", "name": "a", "author": null, "m": [[1]]} | a//[]
            {"inner": {"name": "a", "comments": ["b"]}, "m": [[1]]} | //[]
            My board~~[[1]]                                         | //[My board]
            """)
    void keepsTheNameAuthorAndComments(String text, String words) {
        PatternFile file = Texts.read(text);

        assertThat(Texts.words(file)).isEqualTo(words);
        assertThat(file.warnings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {"a": 1}                        | f:1:8: expected a matrix of 0 and 1, found none
            {"a": [], "b": []}              | f:1:18: expected a matrix of 0 and 1, found none
            [[1]]~  7                       | f:2:3: expected the end of the file, found "7"
            [[1], 0]                        | f:1:7: expected '[' to start a row, found "0"
            [[[1]]]                         | f:1:3: expected 0, 1, true or false, found '['
            [[1, null]]                     | f:1:6: expected 0, 1, true or false, found "null"
            [[1, 0.5]]                      | f:1:6: expected 0, 1, true or false, found "0.5"
            [[1, 99999999999]]              | f:1:6: expected 0, 1, true or false, found "99999999999"
            > [[1],~>~>   [2]]              | f:3:6: expected 0, 1, true or false, found "2"
            {"m": [[1]],~ "rule": "B3/S29"} | f:2:10: expected neighbour counts
            """)
    void refusesWithThePlaceAndTheCause(String text, String message) {
        assertThat(Texts.refusal(text)).startsWith(message);
    }

    @Test
    void nestingMayReachItsLimitButNotPassIt() throws IOException {
        String text = "{\"a\": {\"b\": [[1]]}}";

        assertThat(Texts.places(Texts.read(PatternReader.standard().withMaxNesting(4), "f", text)))
                .isEqualTo("0,0");
        assertThatThrownBy(() -> Texts.read(PatternReader.standard().withMaxNesting(3), "f", text))
                .isInstanceOf(LimitException.class)
                .hasMessageContaining("limit of 3 (max-nesting)");
    }

    @Test
    void commentsCountTowardsTheirLimit() {
        String text = "{\"m\": [[1]], \"comments\": [" + ("\"" + "a".repeat(100) + "\",").repeat(600) + "]}";

        assertThatThrownBy(() -> Texts.read(PatternReader.standard().withMaxComments(50_000), "f", text))
                .isInstanceOf(LimitException.class)
                .hasMessageContaining("max-comments");
    }

    @Test
    void aValueOfOverAMegabyteIsNoPartOfABoard() {
        assertThat(Texts.refusal("{\"name\": \"" + "a".repeat(1_200_000) + "\"}"))
                .isEqualTo("f:1:10: expected a board, found a JSON value too long to belong to one");
    }
}

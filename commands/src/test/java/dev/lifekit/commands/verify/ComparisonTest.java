package dev.lifekit.commands.verify;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.commands.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** How a golden is held against a result, and how a mismatch is put into words. */
class ComparisonTest {
    private final Workspace workspace;

    ComparisonTest(@TempDir Path folder) {
        workspace = new Workspace(folder);
    }

    private String verify(String input, String golden, String options) throws IOException {
        workspace.write("a.txt", input);
        workspace.write("a.gen1.txt", golden);
        return workspace.run("verify @a.txt " + options).out();
    }

    @ParameterizedTest
    @CsvSource({
        "exact, exact positions",
        "translation, up to translation",
        "symmetry, up to symmetry",
        "auto, up to translation"
    })
    void aVerdictSaysHowTheCellsWereCompared(String match, String how) throws IOException {
        assertThat(verify("2o$2o!", "2o$2o!", "--match " + match)).contains("generation 1 matches (" + how + ")~");
    }

    @Test
    void aSecondCauseIsOfferedAsAnAlternative() throws IOException {
        assertThat(verify("3o!", "3o!", ""))
                .contains("~Likely cause: the actual cells are the expected ones with rows and columns swapped."
                        + "~Or: the expected cells are generation 0, not 1.~If the change");
    }

    @ParameterizedTest
    @ValueSource(strings = {"x=2,y=2,rule=B36/S23~2o$2o!", "#CXRLE Pos=7,7~x=2,y=2,rule=B36/S23~2o$2o!"})
    void anotherRuleIsAllThatIsSaidOfTheRightShape(String golden) throws IOException {
        assertThat(verify("2o$2o!", golden, "")).contains("expected the rule B36/S23, found B3/S23~If the change");
    }

    @Test
    void aBoardWithRowsAndColumnsSwappedIsExplainedWithoutAPicture() throws IOException {
        assertThat(verify("0000~0110~0110", "000~011~011~000", ""))
                .contains("expected a board of 4 rows and 3 columns, found 3 rows and 4 columns~")
                .doesNotContain("O in both");
        assertThat(verify("01100~10010~01100", "010~101~101~010~000", ""))
                .contains(
                        "columns~Likely cause: the actual cells are the expected ones with rows and columns swapped.");
    }

    /** The block is in the second and third rows and columns of a board of 6 by 4, whose top left is (-3,-2). */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '\'', textBlock = """
            ...~.OO~.OO                            | matches (exact positions)
            ....~..OO~..OO                         | shifted by (-1,0)
            x=6,y=4~$b2o$b2o!                      | matches (exact positions)
            x=4,y=2~2o$2o!                         | matches (exact positions)
            x=4,y=4~2o$2o!                         | shifted by (0,1)
            '#CXRLE Pos=-2,-1~x=2,y=2~2o$2o!'      | matches (exact positions)
            OO~OO                                  | matches (up to translation)
            x=6,y=4,rule=B3/S23:T6,4~$b2o$b2o!     | expected the rule B3/S23:T6,4, found B3/S23:P6,4
            x=2,y=2,rule=B3/S23:P8,8~2o$2o!        | expected the rule B3/S23:P8,8, found B3/S23:P6,4
            """)
    void rowsLieAtABoardsTopLeftAndARectangleInItsMiddle(String golden, String verdict) throws IOException {
        assertThat(verify("000000~011000~011000~000000", golden, "")).contains(verdict);
    }
}

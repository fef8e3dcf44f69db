package dev.lifekit.commands.verify;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.commands.Workspace;
import dev.lifekit.internal.testing.golden.Claim;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What verify says of a claim. */
class ClaimsTest {
    private final Workspace workspace;

    ClaimsTest(@TempDir Path folder) {
        workspace = new Workspace(folder);
    }

    private String verify(String claim, String cells) throws IOException {
        workspace.write("a.rle", "#C " + claim + "~x = 0, y = 0~" + cells);
        return workspace.run("verify @a.rle").out();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            !   | expect: dies at 0         | holds
            o!  | expect: dies at 1         | holds
            o!  | expect: dies at 0         | does not hold: it still has 1 cell then; found dies at generation 1
            o!  | expect: dies at 5         | does not hold: it is already empty at generation 4; found dies at generation 1
            3o! | expect: dies at 5         | does not hold: it still has 3 cells then; found oscillator of period 2, xp2_7
            3o! | expect: population 4 at 5 | does not hold: the population then is 3
            """)
    void theVerdictQuotesTheClaimAndSaysWhatIsSo(String cells, String claim, String verdict) throws IOException {
        assertThat(verify(claim, cells)).contains("@a.rle: \"" + claim + "\" " + verdict + "~");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    bo$2bo$3o8$10b2o$10b2o!              | 1 | holds
    bo$2bo$3o8$10b2o$10b2o!              | 2 | does not hold
    7bo$bo6bo$o5b3o$3o4$13b3o$13bo$14bo! | 3 | does not hold: the glider at 0,1 and the glider at 6,0 would have met
    """)
    void aSynthesisHasItsCostAndGlidersThatCouldHaveArrived(String cells, int cost, String verdict) throws IOException {
        assertThat(verify("expect: synthesis " + cost, cells)).contains("synthesis " + cost + "\" " + verdict);
    }

    @Test
    void aLongApgcodeIsLeftOutOfTheVerdict() throws IOException {
        String blocks = "2ob".repeat(100);

        assertThat(verify("expect: period 2", blocks + "$" + blocks + "!")).contains("found still life~");
    }

    @ParameterizedTest
    @CsvSource({"expect period 4 moves 1 1, is misspelt", "expect period doubling in the next phase, no cases found"})
    void aFewWordsAreAMisspeltClaimButASentenceIsNone(String comment, String verdict) throws IOException {
        assertThat(verify(comment, "3o!")).contains(verdict);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Exact period 2",
                "Exact: period 2",
                "Except period 3",
                "Except: still lifes near the edge",
                "Expected period 30 gun",
                "Expected population is 116",
                "Expect still more gliders",
                "Expect periodic sparks",
                "Effect: period doubling",
                "Export still"
            })
    void anEnglishCommentIsNoClaim(String comment) {
        assertThat(Claim.in(comment)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "expct: period 3",
                "expct period 3",
                "exepct: period three",
                "excpet: gun 30",
                "except: period 3",
                "expected: period 3",
                "expects: dies at generation 130",
                "expect = still",
                "expect census 1 xs4_33 2 xq4_153"
            })
    void aSlipFails(String comment) throws IOException {
        assertThat(verify(comment, "3o!")).contains("is misspelt");
    }

    @Test
    void aSuiteWrittenUnderAnotherRuleLosesItsClaimsAndKeepsItsOtherWords() throws IOException {
        workspace.write("a.rle", "#N Blinker~#C A note~#C expect: period 2~x = 3, y = 1~3o!");

        assertThat(workspace
                        .run("evolve @a.rle -g 1 --every 1 --rule B2/S -o @out")
                        .err())
                .contains("left out the claim");
        assertThat(workspace.read("out/a.rle"))
                .contains("#N Blinker~", "#C A note~")
                .doesNotContain("expect");
    }
}

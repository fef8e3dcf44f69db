package dev.lifekit.commands.convert;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.commands.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Cropping, flipping, turning and moving on the way to an output. */
class TransformTest {
    private final Workspace workspace;

    TransformTest(@TempDir Path folder) {
        workspace = new Workspace(folder);
    }

    /** The input has the cells (0,0), (1,0) and (4,2). */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --crop 1,0,4,3                                   | 1 0~4 2~
            --flip x                                         | -1 0~0 0~-4 2~
            --flip y                                         | 4 -2~0 0~1 0~
            --rotate 90                                      | 0 0~0 1~-2 4~
            --rotate 180                                     | -4 -2~-1 0~0 0~
            --rotate 270                                     | 2 -4~0 -1~0 0~
            --move 1e3,-1                                    | 1000 -1~1001 -1~1004 1~
            --move 7,0 --rotate 90 --flip x --crop 1,0,4,3   | 5 -4~7 -1~
            """)
    void theStepsComeInOneOrder(String flags, String cells) {
        assertThat(workspace.run("convert rle:2o2$4bo! --to life106 " + flags).out())
                .isEqualTo("#Life 1.06~" + cells);
    }

    @Test
    void itComesAfterSteppingAndKeepsStatesAndWords() {
        Workspace.Result result = workspace.pipe(
                "#N Wire~#C Short~x=3,y=1,rule=WireWorld~BAC!", "evolve - -g 1 --rotate 90 --crop 1,0,2,1");

        assertThat(result)
                .isEqualTo(new Workspace.Result(
                        0, "#CXRLE Pos=0,1 Gen=1~#N Wire~#C Short~x = 1, y = 2, rule = WireWorld~B$A!~", ""));
    }

    @Test
    void aBoardIsTurnedInItsOwnFile() throws IOException {
        workspace.write("board.grid", "1100~0001~0000~");

        assertThat(workspace
                        .run("convert @board.grid --rotate 90 -o @board.grid")
                        .code())
                .isZero();
        assertThat(workspace.read("board.grid")).isEqualTo("001~001~000~010~");
        assertThat(workspace.run("convert @board.grid --move 1,0").err())
                .contains("would take cells off the grid P3,4");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            B2/S34H          | --flip x             | B2/S34H is not symmetric under this turn
            B2/S34H          | --flip x --rotate 90 |
            B3/S23:S8        | --rotate 90          | B3/S23:S8 is not symmetric
            B3/S23:P8,8      | --move 1,0           |
            Unheard          | --rotate 180         | Unheard may not be symmetric
            R1,C0,S3,B4,NL   | --move 1,0           | under this move
            """)
    void anAsymmetricRuleIsWarnedOf(String rule, String flags, String warning) {
        String err =
                workspace.run("convert rle:2o! --rule " + rule + " " + flags).err();

        assertThat(warning == null ? err.isEmpty() : err.contains(warning))
                .as(err)
                .isTrue();
    }

    @Test
    void aClaimThatNoLongerHoldsIsLeftOutAndNamed() {
        String glider = "#C expect: period 4 moves 1,1~#C expect: apgcode xq4_153~" + Workspace.GLIDER;

        assertThat(workspace.pipe(glider, "convert - --rotate 90").err())
                .contains("left out the claim \"expect: period 4 moves 1,1\"", "moves -1,1")
                .doesNotContain("expect: apgcode");
        assertThat(workspace.pipe(glider, "convert - --rotate 90").out())
                .contains("expect: apgcode")
                .doesNotContain("moves");
        assertThat(workspace.pipe(glider, "convert - --move 5,5").err()).isEmpty();
    }

    @Test
    void aSuiteIsWrittenOnlyIfItWillVerify() throws IOException {
        workspace.write("in/a.rle", "#C expect: period 4 moves 1,1~" + Workspace.GLIDER);
        String evolve = "evolve @in/a.rle -g 8 --every 4 ";

        assertThat(workspace.run(evolve + "--flip y --move 3,3 -o @s/").err()).contains("left out the claim");
        assertThat(workspace.run("verify @s").out()).contains("2 passed, 0 failed");
        assertThat(workspace.run(evolve + "--crop 0,0,3,3 -o @t/").err()).contains("would not verify");
        assertThat(workspace.run(evolve + "--flip y --rule B2/S34H -o @t/").err())
                .contains("would not verify");
        assertThat(workspace.run(evolve + "--flip y -o @in/").err()).contains("would not verify");
        assertThat(workspace.files("in")).containsExactly("a.rle");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--crop 1,2,3",
                "--crop 0,0,0,1",
                "--crop 9223372036854775807,0,2,1",
                "--flip z",
                "--rotate 45",
                "--move 1",
                "--move a,b"
            })
    void aBadValueIsRefusedByName(String flag) {
        assertThat(workspace.run("convert rle:o! " + flag).err())
                .startsWith("error: " + flag.split(" ", -1)[0] + ": expected ");
    }

    @Test
    void marginsTurnWithAFileAndAMoveIsAlwaysStated() throws IOException {
        workspace.write("a.cells", ".....~.OO..~.O...~.....~");

        workspace.run("convert @a.cells --rotate 180 -o @a.cells");

        assertThat(workspace.read("a.cells")).isEqualTo(".....~...O.~..OO.~.....~");
        assertThat(workspace.run("convert rle:bo! --move -1,0").out()).startsWith("#CXRLE Pos=0,0~");
    }
}

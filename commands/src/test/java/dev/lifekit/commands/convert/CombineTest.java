package dev.lifekit.commands.convert;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.commands.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CombineTest {
    private final Workspace workspace;

    CombineTest(@TempDir Path folder) {
        workspace = new Workspace(folder);
    }

    /** The first part is one cell far away. The second starts as the cells (0,0), (1,0) and (4,2), or as a blinker. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rle:2o2$4bo!                       | 0 0~1 0~4 2~
            rle:2o2$4bo!AT-3,5                 | -3 5~-2 5~1 7~
            rle:2o2$4bo!AT0,0,flipx            | 3 0~4 0~0 2~
            rle:2o2$4bo!AT0,0,flipy,rot90      | 0 0~0 1~2 4~
            rle:3o!AT7,7,gen1                  | 7 7~7 8~7 9~
            rle:3o!AT7,7,gen1e3,rot270         | 7 7~7 8~7 9~
            """)
    void aPartIsEvolvedFlippedTurnedAndPlaced(String part, String cells) {
        assertThat(workspace.run("combine --to life106 rle:o!AT0,-9 " + part))
                .isEqualTo(new Workspace.Result(0, "#Life 1.06~0 -9~" + cells, ""));
    }

    @Test
    void anOverlapIsWarnedOfAndTheLaterStateStays() {
        Workspace.Result result = workspace.run("combine rle:3C! rle:C!AT0,2 rle:2A!AT2,0 --rule WireWorld");

        assertThat(result.out()).endsWith("2C2A2$C!~");
        assertThat(result.err()).isEqualTo("warning: rle:2A!@2,0 overlaps rle:3C! in 1 cell, within 1 x 1 at 2,0~");
    }

    @Test
    void rulesMustAgreeUnlessOneIsChosen() throws IOException {
        workspace.write("high.rle", "#N High~#O Nathan Thompson~#C expect: dies at 1~x=1,y=1,rule=B36/S23:T9,9~o!");
        workspace.write("board@2.json", "[[1,1,1]]");

        assertThat(workspace.run("combine rle:o!AT5,5 @high.rle").err())
                .contains("has B36/S23:T9,9; choose one with --rule");
        assertThat(workspace.run("combine rle:o!AT2,0 @high.rle --rule B38/S23").out())
                .isEqualTo("#C With High, by Nathan Thompson~x = 3, y = 1, rule = B38/S23~obo!~");
        assertThat(workspace
                        .run("combine @boardAT2.json @boardAT2.jsonAT5,0,gen1 --to life106")
                        .out())
                .isEqualTo("#Life 1.06~-1 0~0 0~1 0~5 0~5 1~5 2~");
    }

    @Test
    void writtenOverAPartItKeepsThatFilesWords() throws IOException {
        workspace.write("a.rle", "#N Mine~#C expect: still~x=2,y=2~2o$2o!");

        assertThat(workspace.run("combine @a.rle rle:3o!AT6,0 -o @a.rle").err()).contains("left out the claim");
        assertThat(workspace.read("a.rle")).isEqualTo("#N Mine~x = 9, y = 2, rule = B3/S23~2o4b3o$2o!~");
    }

    @Test
    void aBlinkingBackgroundKeepsItsPhase() {
        assertThat(workspace
                        .run("combine rle:o!AT0,0,gen1 rle:o!AT9,0,gen3 --rule B0/S")
                        .out())
                .contains("Gen=1");
        assertThat(workspace
                        .run("combine rle:o!AT0,0,gen1 rle:o!AT9,0 --rule B0/S")
                        .err())
                .contains("the background blinks");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rle:o!AT1                           | expected X,Y[,genN]
            rle:o!AT1,1,rot90,flipx             | in that order
            rle:o!AT1,1,rot45                   | expected 90, 180 or 270
            rle:o!AT9,9 --rule B3/S23:P8,8      | runs from -4,-4 to 3,3
            rle:2o!AT1,0 --rule R1,C0,S3,B4,NL  | under this move
            rle:2o!AT0,0,flipx --rule B2/S34H   | is not symmetric
            @none.rleAT0,0                      | @none.rle: no such file
            @                                   | found a folder
            rle:o! -o @out/                     | expected a file as the output
            """)
    void aMistakeIsNamed(String request, String message) {
        assertThat(workspace.run("combine " + request).err()).contains(message);
    }

    @Test
    void aPartWrapsRoundATorus() {
        assertThat(workspace
                        .run("combine rle:2o$o!AT1,1 --rule B3/S23:T4,4 --to grid")
                        .out())
                .endsWith("0001~0000~0000~1001~");
    }

    @Test
    void twoRuleFilesOfOneNameMustSayTheSame() throws IOException {
        String file = "x=1,y=1,rule=Foo~o!~@RULE Foo~@TABLE~n_states:2~neighborhood:vonNeumann~symmetries:permute~";
        workspace.write("a.rle", file + "0,1,0,0,0,1~");
        workspace.write("same.rle", file + "0, 1, 0, 0, 0, 1 # birth~");
        workspace.write("other.rle", file + "1,0,0,0,0,0~");

        assertThat(workspace.run("combine @a.rle @same.rleAT9,9").code()).isZero();
        assertThat(workspace.run("combine @a.rle @other.rleAT9,9").err()).contains("different rule files for Foo");
        assertThat(workspace.run("diff @a.rle @other.rle").out()).contains("their rule files for Foo differ");
    }
}

package dev.lifekit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlayCommandTest {
    private final Shell shell;

    PlayCommandTest(@TempDir Path folder) {
        shell = new Shell(folder);
    }

    @Test
    void showsCellsAndCountsInOneLayout() {
        assertThat(shell.pipe("set 2 1~set 2 2~set 2 3~set 1 1~clear 1 1~~neighbours", "play --size 3x4")
                        .out())
                .endsWith("  1 2 3 4~1 . O . .~2 . O . .~3 . O . .~generation 1, population 3~"
                        + "  1 2 3 4~1 2 1 2 0~2 3 2 3 0~3 2 1 2 0~generation 1, population 3~");
    }

    @Test
    void aMistakeGetsOneLineAndLosesNothing() {
        Shell.Result result = shell.pipe(
                "set 1 1~set 4 1~sett 1 2~set x~step -1~load @none.rle~save @a.doc~undo~undo~quit~set 1 1",
                "play --size 3x4");

        assertThat(result.code()).isZero();
        assertThat(result.err().split("~", -1))
                .hasSize(8)
                .contains(
                        "error: row 4, column 1 is off the board, which has 3 rows and 4 columns",
                        "error: there is nothing to undo");
        assertThat(result.err()).contains("did you mean set?");
        assertThat(result.out()).contains("population 1").endsWith("generation 0, population 0~");
    }

    @Test
    void theWindowFollowsAGliderOnRequest() throws IOException {
        shell.write("g.rle", Shell.GLIDER);

        assertThat(shell.pipe("step 400", "play @g.rle").out())
                .contains(" 1  2  3", "~20  .")
                .endsWith("population 5 (5 outside the window)~");
        assertThat(shell.pipe("step 400~view", "play @g.rle").out())
                .contains("~103 ")
                .endsWith("generation 400, population 5~");
        assertThat(shell.pipe("view -5 2", "play @g.rle").out()).endsWith("population 5 (1 outside the window)~");
    }

    @Test
    void runStopsAtTheNextLineAndUndoTakesItBack() throws IOException {
        shell.write("g.rle", Shell.GLIDER);

        assertThat(shell.pipe("load @g.rle~run~~undo~save @out.rle", "play").out())
                .contains("generation 1,");
        assertThat(shell.read("out.rle")).isEqualTo(Shell.GLIDER);
    }

    @Test
    void aWideWindowFitsATerminal() {
        assertThat(shell.run("play --size 2x38").out())
                .startsWith(" ".repeat(20) + "10" + " ".repeat(18) + "20")
                .contains("~  1 2 3 4 5 6 7 8 9 0 1 ");
        assertThat(shell.run("play --size 2x60").out().split("~", -1)).allMatch(line -> line.length() <= 80);
    }

    @Test
    void savingOverALoadedFileLosesNothing() throws IOException {
        String two = "x=1,y=1~o!~x=2,y=1~2o!";
        shell.write("two.rle", two);
        shell.write("b.json", "{\"id\": 7, \"board\": [[0,0]]}");

        assertThat(shell.pipe("save @two.rle", "play @two.rle#1").err()).contains("a second pattern");
        assertThat(shell.read("two.rle")).isEqualTo(two);
        assertThat(shell.pipe("set 1 2~save @b.json", "play @b.json").err()).isEmpty();
        assertThat(shell.read("b.json")).isEqualTo("{\"id\": 7, \"board\": [[0,1]]}");
    }

    @Test
    void aCellMayBeSetToAState() {
        Shell.Result result =
                shell.pipe("set 1 1 2~set 1 2~set 1 3 3~set 1 4 4~step", "play --size 1x4 --rule WireWorld");

        assertThat(result.out()).contains("~1 2 1 3 .~").endsWith("~1 3 2 1 .~generation 1, population 3~");
        assertThat(result.err()).contains("expected a state from 0 to 3, found 4");
    }
}

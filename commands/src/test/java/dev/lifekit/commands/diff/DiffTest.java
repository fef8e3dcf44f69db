package dev.lifekit.commands.diff;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.commands.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DiffTest {
    private final Workspace workspace;

    DiffTest(@TempDir Path folder) {
        workspace = new Workspace(folder);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            POS=0,0~x=3,y=1~3o!          | .....~.OOO.                  |                  | 0 | up to translation
            POS=0,0~x=3,y=1~3o!          | POS=2,1~x=3,y=1~3o!          |                  | 1 | shifted by (2,1)
            3o!                          | obo$o!                       |                  | 1 | 1 cell missing, 1 extra
            2o$o!                        | 2o$bo!                       | --match symmetry | 0 | up to symmetry
            bo$3o!                       | 3o$3o$bo!                    |                  | 1 | the actual cells are generation 1, not 0
            3o$3o$bo!                    | bo$3o!                       |                  | 1 | the expected cells are generation 1, not 0
            x=1,y=1,rule=B3/S23~o!       | x=1,y=1,rule=B36/S23~o!      |                  | 1 | the rules differ: B3/S23 and B36/S23
            x=1,y=1,rule=B36/S23~o!      | O                            | | 1 | the rules differ
            100~000~000                  | 000~000~001                  |                  | 1 | exact positions
            O..~...~...                  | x=3,y=3,rule=Life:T3,3~2$2bo! | --edges wrap | 1 | exact positions
            x=2,y=1,rule=/2/3~AB!        | x=2,y=1,rule=/2/3~2A!        |                  | 1 | 1 in the wrong state
            3o!                          | o$o$o!                       | --any-phase      | 0 | phase 1 of 2
            OO                           | x=2,y=1,rule=B2/S~2o!        | --any-phase --rule B2/S      | 0 | match
            O.~.O                        | x=2,y=2,rule=B2/S~bo$o!      | --any-phase --rule B2/S      | 0 | phase 1 of 2
            x=3,y=1,rule=LifeHistory~3A! | x=3,y=3,rule=LifeHistory~.A$DAD$.A! | --any-phase | 0 | phase 1 of 2, live cells only
            3o!                          | 2o$2o!                       | --any-phase      | 1 | Its period is 2.
            2o$o!                        | 2o$2o!                       | --any-phase      | 1 | it stabilises at generation 1 with period 1
            3o!                          | 3q                           |                  | 2 |
            """)
    void twoFilesAreComparedAsAGoldenIs(String first, String second, String flags, int code, String shown)
            throws IOException {
        workspace.write("a", first.replace("POS", "#CXRLE Pos") + "~");
        workspace.write("b", second.replace("POS", "#CXRLE Pos") + "~");

        Workspace.Result result = workspace.run("diff @a @b " + Objects.toString(flags, ""));

        assertThat(result.out()).contains(Objects.toString(shown, ""));
        assertThat(result.code()).isEqualTo(code);
    }

    @Test
    void inAnyPhaseASpaceshipMustStayOnItsTrack() throws IOException {
        workspace.write("a.rle", "#CXRLE Pos=0,0~" + Workspace.GLIDER);
        workspace.run("evolve @a.rle -g 1001 -o @later.rle");
        workspace.run("convert @later.rle --move 1,0 -o @aside.rle");

        assertThat(workspace.run("diff @a.rle @later.rle --any-phase").code()).isZero();
        assertThat(workspace.run("diff @later.rle @a.rle --any-phase").code()).isZero();
        assertThat(workspace.run("diff @a.rle @aside.rle --any-phase").code()).isEqualTo(1);
        assertThat(workspace
                        .run("diff @a.rle @aside.rle --any-phase --match translation")
                        .code())
                .isZero();
    }

    @Test
    void foldersAreComparedNameByName() throws IOException {
        workspace.write("in/deep/a.1.rle", "3o!");
        workspace.write("in/x.rle", "2o!");
        workspace.write("in/x.cells", "OO~O.~");
        workspace.write("in/notes.md", "Words");
        workspace.run("convert @in -o @in/out --to macrocell");

        assertThat(workspace.run("diff @in @in/out").out())
                .contains("@in/x.rle and @in/out/x.rle.mc match", "3 checks: 3 passed, 0 failed; 1 file skipped");

        workspace.write("in/x.rle", "obo!");
        workspace.write("in/new.rle", "o!");
        workspace.write("in/out/old.rle", "o!");

        assertThat(workspace.run("diff @in @in/out").out())
                .contains(
                        "FAIL @in/x.rle and",
                        "@in/new.rle: there is no pattern of this name in @in/out",
                        "@in/out/old.rle: there is no pattern of this name in @in~",
                        "5 checks: 2 passed, 3 failed");
    }

    @Test
    void theDifferenceIsDrawnButNeverOverAnInput() throws IOException {
        workspace.run("convert rle:3o! -o @a.png");

        assertThat(workspace.run("diff @a.png rle:obo$o! -o @d.svg").code()).isEqualTo(1);
        assertThat(workspace.read("d.svg")).contains("#0072b2", "#d55e00");
        assertThat(workspace.run("diff @a.png rle:3o! -o @d.svg").code()).isZero();
        assertThat(workspace.read("d.svg")).contains("#000000").doesNotContain("#0072b2", "#d55e00");
        assertThat(workspace.run("diff @a.png rle:o! -o @a.png").err()).contains("would overwrite");
    }

    @ParameterizedTest
    @ValueSource(strings = {"rle:o!", "rle:o! rle:o! rle:o!", "- -", "@ rle:o!"})
    void itTakesTwoOfAKind(String operands) {
        assertThat(workspace.run("diff " + operands).err()).contains("expected two files or two folders");
    }

    @Test
    void aFileHasAtMostOneTwin() throws IOException {
        for (String name :
                List.of("a/x.rle", "a/x.cells", "b/x.rle", "a/y.mc.rle", "b/y.mc.mc", "a/z.rle", "b/z.rle")) {
            workspace.run("convert rle:3o! -o @" + name);
        }
        workspace.run("convert rle:o! -o @a/z.rle.gz");
        workspace.run("convert rle:o! -o @b/z.rle.gz");

        assertThat(workspace.run("diff @a @b").out())
                .contains("@a/x.cells: there is no pattern of this name", "5 checks: 4 passed, 1 failed");
    }
}

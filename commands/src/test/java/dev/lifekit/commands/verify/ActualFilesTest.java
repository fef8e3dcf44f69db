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

/** Another program's files are checked against the goldens, with or without inputs. */
class ActualFilesTest {
    private final Workspace workspace;

    ActualFilesTest(@TempDir Path folder) {
        workspace = new Workspace(folder);
    }

    private Workspace.Result verify(String golden, String actual) throws IOException {
        workspace.write("s/a.gen1.txt", golden);
        workspace.write("out/a.gen1.txt", actual);
        return workspace.run("verify @s --actual @out");
    }

    @Test
    void noInputIsNeededAndAFailureNamesBothFiles() throws IOException {
        assertThat(verify("3o!", "OOO").out())
                .startsWith("ok   @out/a.gen1.txt: generation 1 matches (up to translation)~");
        assertThat(verify("3o!", "OO").out())
                .startsWith("FAIL @out/a.gen1.txt: generation 1: 1 cell missing, 0 extra (compared up to translation)~")
                .contains("~The golden is @s/a.gen1.txt.~");
    }

    @ParameterizedTest
    @ValueSource(strings = {"x=1,y=1,rule=Codd~o!", "#CXRLE Pos=50,50~x=3,y=1,rule=B3/S23:P5,5~3o!"})
    void anInputThatCannotBeSteppedExplainsNothing(String input) throws IOException {
        workspace.write("s/a.rle", input);

        Workspace.Result result = verify("3o!", "2o!");

        assertThat(result.code()).isEqualTo(1);
        assertThat(result.out()).contains("1 cell missing").doesNotContain("Likely cause");
    }

    @Test
    void aWrongGoldenIsToldFromAWrongProgram() throws IOException {
        workspace.write("s/a.rle", "3o!");

        assertThat(verify("2o!", "o$o$o!").out())
                .contains("Likely cause: the actual cells are right, and the golden file is wrong.");
    }

    /** The file is of generation 4, at which a glider has moved by (1,1) and a blinker is back. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            bo$2bo$3o!  | `#CXRLE Pos=1,1~bo$2bo$3o!` | bo$2bo$3o!                  | false
            bo$2bo$3o!  | .O.~..O~OOO                 | .O.~..O~OOO                 | false
            bo$2bo$3o!  | bo$2bo$3o!                  | `#CXRLE Pos=0,0~bo$2bo$3o!` | false
            bo$2bo$3o!  | bo$2bo$3o!                  | `#CXRLE Pos=1,1~bo$2bo$3o!` | true
            .O..~..O.~OOO.~.... | ....~..O.~...O~.OOO | ....~..O.~...O~.OOO         | true
            3o!         | 3o!                         | 3o!                         | true
            2o$2o!      | 2o$2o!                      | `#CXRLE Pos=7,7~2o$2o!`     | true
                        | bo$2bo$3o!                  | bo$2bo$3o!                  | false
                        | .O.~..O~OOO                 | .O.~..O~OOO                 | false
                        | `#CXRLE Pos=1,1~bo$2bo$3o!` | `#CXRLE Pos=1,1~bo$2bo$3o!` | true
                        | 3o!                         | 3o!                         | true
            """)
    void aFileThatCouldBeTheUntouchedInputPassesOnlyIfThatIsRight(
            String input, String golden, String actual, boolean passes) throws IOException {
        if (input != null) {
            workspace.write("s/a.txt", input);
        }
        workspace.write("s/a.gen4.txt", golden);
        workspace.write("out/a.gen4.txt", actual);

        Workspace.Result result = workspace.run("verify @s --actual @out");

        assertThat(result.code()).as("%s", result).isEqualTo(passes ? 0 : 1);
        assertThat(result.out().contains("--match translation")).isEqualTo(!passes);
        assertThat(workspace.run("verify @s --actual @out --match translation").code())
                .isZero();
    }

    @Test
    void anotherGenerationShowsThatTheProgramSteps() throws IOException {
        workspace.write("s/a.rle", "bo$2bo$3o!");
        for (String folder : new String[] {"s", "out"}) {
            workspace.write(folder + "/a.gen4.rle", "bo$2bo$3o!");
            workspace.write(folder + "/a.gen5.rle", "obo$b2o$bo!");
        }

        assertThat(workspace.run("verify @s --actual @out").code()).isZero();
    }

    @Test
    void twoFilesForOneGoldenAreNotChosenBetween() throws IOException {
        workspace.write("out/a.gen1.rle", "3o!");

        assertThat(verify("3o!", "3o!").out())
                .contains("expected one file @out/a.gen1.*, found [@out/a.gen1.rle, @out/a.gen1.txt]");
    }

    /** The input is five columns by three rows, on the plane. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            00100~00100~00100 | 010~010~010 | expected a board of 3 rows and 5 columns, found 3 rows and 3 columns
            10000~10000~10001 | 100010~100010~100011 | (compared up to translation)
            0100~0100~0100    | 010~010~010 | matches (up to translation)
            ..O..~..O..~..O.. | 010~010~010 | matches (up to translation)
            """)
    void aGoldenThatIsTheInputsBoardAsksForThatBoard(String golden, String actual, String verdict) throws IOException {
        workspace.write("s/a.cells", ".....~.OOO.~.....");

        assertThat(verify(golden, actual).out()).contains(verdict);
    }
}

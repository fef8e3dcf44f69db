package dev.lifekit.internal.check.golden;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.internal.task.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Another program's files are checked against the goldens, and inputs serve only to explain. */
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

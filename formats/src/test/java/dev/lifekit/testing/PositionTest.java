package dev.lifekit.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** When a file has a position, and so is compared exactly. In the texts, {@code ~} stands for a line break. */
class PositionTest {
    private static final String GLIDER_ON_TORUS = "x=3,y=3,rule=B3/S23:T10,10~bo$2bo$3o!";

    @TempDir
    Path folder;

    private void write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), text.replace('~', '\n'));
    }

    private static boolean passes(GoldenSuite suite) {
        return catchThrowable(suite.checks().findFirst().orElseThrow()::run) == null;
    }

    /** After 4 generations the glider's top left is at (0,0), which is row 5 and column 5 of the board. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '\'', textBlock = """
            .O.~..O~OOO                                | true
            .O~..O~OOO~~                               | true
            .O~..O~OOO~~~~~~~~                         | false
            .O..~..O.~OOO.                             | false
            bo$2bo$3o!                                 | true
            x=3,y=3,rule=B3/S23~bo$2bo$3o!             | true
            O.O~.OO~.O.                                | false
            .~.~.~.~.~......O~.......O~.....OOO        | true
            .~.~.~.~......O~.......O~.....OOO          | false
            x=10,y=10~5$6bo$7bo$5b3o!                  | true
            x=10,y=10~bo$2bo$3o!                       | false
            x=3,y=3,rule=B3/S23:T10,10~bo$2bo$3o!      | false
            '#CXRLE Pos=0,0~x=3,y=3~bo$2bo$3o!'        | true
            '#CXRLE Pos=1,0~x=3,y=3~bo$2bo$3o!'        | false
            010~001~111                                | false
            """)
    void onABoardOnlyACroppedPictureIsAShape(String golden, boolean passes) throws IOException {
        write("g.rle", GLIDER_ON_TORUS);
        write("g.gen4.txt", golden);

        assertThat(passes(GoldenSuite.in(folder))).isEqualTo(passes);
    }

    @Test
    void aPictureOfTheBoardsSizeIsPlacedThoughItHasNoMargin() throws IOException {
        write("b.txt", "101~000~101");
        write("b.gen0.cells", "O.O~...~O.O");

        assertThat(GoldenSuite.in(folder).checks()).singleElement().satisfies(Check::run);
        write("b.gen0.cells", "O.O~...~O..");
        assertThatThrownBy(GoldenSuite.in(folder).checks().findFirst().orElseThrow()::run)
                .hasMessageContaining("exact positions");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            !Rule: B3/S23:P5,5~.O...~.O...~.O...~.....~..... | 01000~01000~01000~00000~00000  | true
            !Rule: B3/S23:P5,5~.O...~.O...~.O...~.....~..... | 00000~00000~00010~00010~00010  | false
            !Rule: B3/S23:P5,5~.O...~.O...~.O...~.....~..... | .....~.....~...O.~...O.~...O.  | false
            !Rule: B3/S23:P5,5~.O...~.O...~.O...~.....~..... | 010~010~010                    | false
            !Rule: B3/S23:P5,5~.O...~.O...~.O...~.....~..... | O~O~O                          | true
            x=5,y=5,rule=B3/S23:P5,5~bo$bo$bo!               | 00000~00000~00010~00010~00010  | false
            x=5,y=5,rule=B3/S23:P5,5~bo$bo$bo!               | x=5,y=5~bo$bo$bo!              | true
            01000~01000~01000~00000~00000                    | 00000~00000~00010~00010~00010  | false
            01000~01000~01000~00000~00000                    | .O...~.O...~.O...~.....~.....  | true
            .O...~.O...~.O...~.....~.....                    | .....~.....~...O.~...O.~...O.  | false
            .O...~.O...~.O...~.....~.....                    | 00000~00000~00010~00010~00010  | false
            .O...~.O...~.O...~.....~.....                    | 01000~01000~01000~00000~00000  | true
            .O...~.O...~.O...~.....~.....                    | ...~.O.~.O.~.O.                | true
            01000~01000~01000~00000~00000                    | 01000~01000~01000~00000        | false
            1~1~1                                            | 00000~00000~00010~00010~00010  | true
            """)
    void aGoldensOwnBoardCountsAgainstAnotherProgram(String golden, String actual, boolean passes) throws IOException {
        write("suite/b.cells", ".....~OOO..~.....~.....~.....");
        write("suite/b.gen1.txt", golden);
        write("actual/b.gen1.txt", actual);

        assertThat(passes(GoldenSuite.in(folder.resolve("suite")).withActual(folder.resolve("actual"))))
                .isEqualTo(passes);
    }
}

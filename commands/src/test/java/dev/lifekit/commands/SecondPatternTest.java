package dev.lifekit.commands;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.formats.PatternReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SecondPatternTest {
    private final Workspace workspace;

    SecondPatternTest(@TempDir Path folder) {
        workspace = new Workspace(folder);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a.rle   | x=1,y=1~o!~x=2,y=1~2o!                          | o!     | 2o!
            a.rle   | x=1,y=1~o~x=2,y=1~2o!                           | o!     | 2o!
            a.rle   | bo$o!~x=1,y=1~o!                                | bo$o!  | o!
            a.rle   | `x=1,y=1~o!~#N Next~  x=2,y=1~2o!~x=3,y=1~3o!`  | o!     | 2o!
            a.cells | !Name: a~O~~! name : b~OO                       | o!     | 2o!
            a.txt   | 010~001~111~~000~101~011                        | bo$2bo$3o! | obo$b2o!
            a.csv   | 0,1,0~0,0,1~1,1,1~,,~0,0,1~0,0,1                | bo$2bo$3o! | o$o!
            a.txt   | Step 0~0 1 0~0 1 0~Step 1~0 0 0~1 1 1           | o$o!   | 3o!
            a.txt   | `# gen 0~.O.~.O.~# gen 1~...~OOO`               | o$o!   | 3o!
            a.csv   | Step 0~0,1,0~0,1,0~Step 1~0,0,0~1,1,1           | o$o!   | 3o!
            a.txt   | Generation 0:~5 4~5 5~Generation 1:~4 5~5 5     | o$o!   | 2o!
            a.lif   | `#Life 1.06~1 2~#Life 1.06~1 2~2 2`             | o!     | 2o!
            a.mc    | `[M2]~*$~4 0 0 0 1~[M2]~**$~4 0 0 0 1`          | o!     | 2o!
            a.json  | [[1,0,0]]~[[1,1,0]]                             | o!     | 2o!
            a.pbm   | P1~1 1~1~P1~2 1~1 1                             | o!     | 2o!
            """)
    void isRefusedUnlessOneOrAllAreAskedFor(String name, String text, String first, String second) throws IOException {
        workspace.write(name, text + "~");

        for (String command : List.of("convert @", "verify @", "diff rle:o! @", "update -g 1 @", "analyse @")) {
            Workspace.Result result = workspace.run(command + name);
            assertThat(result.code()).as(command).isEqualTo(2);
            assertThat(result.err()).as(command).contains("a second pattern", "--all", "FILE#N");
        }
        assertThat(workspace.run("convert --to rle @" + name + "#1").out()).endsWith("~" + first + "~");
        assertThat(workspace.run("convert --to rle @" + name + "#2").out()).endsWith("~" + second + "~");
        assertThat(workspace.run("diff --all @" + name + " @" + name).code()).isZero();
        assertThat(PatternReader.standard().readAll(workspace.folder().resolve(name)))
                .hasSizeGreaterThan(1);
    }

    @Test
    void aFalseClaimInItFails() throws IOException {
        workspace.write("a.rle", "#C expect: still~x=2,y=2~2o$2o!~~#C expect: still~x=3,y=1~3o!~");

        assertThat(workspace.run("verify @a.rle#1").code()).isZero();
        assertThat(workspace.run("verify @a.rle#2").code()).isEqualTo(1);
        assertThat(workspace.run("verify @a.rle --all").out()).contains("1 passed, 1 failed");
        assertThat(workspace.run("verify @a.rle#2 -g 2 --expected @a.rle#2").code())
                .isZero();
    }

    @Test
    void aFileOfThatVeryNameWinsAndAWrongNumberIsRefused() throws IOException {
        workspace.write("a.rle", "x=1,y=1~o!~x=2,y=1~2o!~");
        workspace.write("a.rle#2", "3o!");

        assertThat(workspace.run("convert @a.rle#2").out()).endsWith("3o!~");
        assertThat(workspace.run("convert @a.rle#3").err()).contains("from 1 to 2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"convert", "evolve -g 1", "combine"})
    void onePatternNeverReplacesItsWholeFile(String command) throws IOException {
        String text = "x=1,y=1~o!~x=2,y=1~2o!~";
        workspace.write("a.rle", text);

        assertThat(workspace.run(command + " @a.rle#2 -o @a.rle").err()).contains("its other patterns");
        assertThat(workspace.read("a.rle")).isEqualTo(text);
    }

    @Test
    void theRleOfALifeViewerScriptIsNone() {
        assertThat(workspace.pipe("x=1,y=1~o!~[[~RLE b~2o$2o!~]]~", "convert -").code())
                .isZero();
    }
}

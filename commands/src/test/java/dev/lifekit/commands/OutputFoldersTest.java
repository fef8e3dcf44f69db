package dev.lifekit.commands;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What an output in a folder may replace, and what it must take along. */
class OutputFoldersTest {
    private static final String SPARK =
            "@RULE Spark~@TABLE~n_states:3~neighborhood:vonNeumann~symmetries:rotate4~0,1,0,0,0,%d~";

    private final Workspace workspace;

    OutputFoldersTest(@TempDir Path folder) {
        workspace = new Workspace(folder);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        json | {"name": "site", "version": "1.0"}
        json | {"id": 7, "board": [[1]]}
        svg  | <svg xmlns="http://www.w3.org/2000/svg"/>
        png  | not really a picture
        txt  | Read me first
        """)
    void aFileOfSomebodyElseIsKept(String extension, String text) throws IOException {
        workspace.write("in/a.rle", "x=3,y=1,rule=Life:P3,1~3o!");
        workspace.write("out/a." + extension, text);

        assertThat(workspace.run("convert @in -o @out --to " + extension).err())
                .contains("which lifekit did not write");
        assertThat(workspace.read("out/a." + extension)).isEqualTo(text);
    }

    @ParameterizedTest
    @ValueSource(strings = {"json", "svg", "png", "gif", "grid", "csv"})
    void anEarlierOutputIsReplaced(String format) throws IOException {
        for (String cells : List.of("2o$o!", "o$2o!")) {
            workspace.write("in/a.rle", "x=2,y=2,rule=Life:P2,2~" + cells);

            assertThat(workspace.run("convert @in -o @out --to " + format).err())
                    .endsWith("1 written, 0 unchanged, 0 failed~");
        }
    }

    @Test
    void aGoldenKeepsTheWordsThatItWasGivenLater() throws IOException {
        workspace.write("a.rle", Workspace.GLIDER);
        workspace.write("out/a.gen1.rle", "#C Checked on paper.~o!");

        workspace.run("evolve @a.rle -g 1 --every 1 -o @out");

        assertThat(workspace.read("out/a.gen1.rle")).contains("#C Checked on paper.", "obo$b2o$bo!");
    }

    @Test
    void anOutputTakesItsRuleFileAlongOrSaysSo() throws IOException {
        workspace.write("in/a.rle", "x=1,y=1,rule=Spark~A!");
        workspace.write("in/Spark.rule", SPARK.formatted(1));
        workspace.write("other/Spark.rule", SPARK.formatted(2));

        workspace.run("convert @in -o @out");

        assertThat(workspace.run("evolve @out/a.rle -g 1").out()).contains(".A$3A$.A!");
        assertThat(workspace.run("convert @in -o @out --to mc").err()).contains("until Spark.rule is copied");
        assertThat(workspace.run("convert @in -o @other --to mc").err()).contains("no room for the rule file");
    }

    @Test
    void aGoldenIsNotFilledWithoutTheRuleThatAFlagGave() throws IOException {
        workspace.write("s/b.txt", "000~111~000~");
        workspace.write("s/b.gen1.txt", "");
        workspace.write("s/b.gen2.json", "{\"board\": [[1]]}");
        workspace.write("s/b.gen3.json", "[[1]]");

        assertThat(workspace.run("update @s --rule B36/S23").err())
                .contains("b.gen1.txt: left as it is", "cannot state the rule");
        assertThat(workspace.read("s/b.gen2.json")).startsWith("{\"rule\": \"B36/S23\",\"board\": [[0,0,0],");
        assertThat(workspace.read("s/b.gen3.json")).contains("\"rule\": \"B36/S23\"");
    }

    @Test
    void aMisnamedGoldenIsNeverMadeAnInput() throws IOException {
        workspace.write("s/g.rle", "#C expect: still~2o$2o!");
        workspace.write("s/g_gen8.rle", "o!");

        assertThat(workspace.run("verify @s").out()).contains("FAIL @s/g_gen8.rle");
        assertThat(workspace.run("update @s -g 4").err()).contains("g_gen8.rle: expected a golden's name");
    }
}

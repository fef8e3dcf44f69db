package dev.lifekit.commands.convert;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.commands.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In a folder of outputs, no two meet and none takes the place of an input. */
class OutputNamesTest {
    private final Workspace workspace;

    OutputNamesTest(@TempDir Path folder) {
        workspace = new Workspace(folder);
    }

    private void writeAll(String names) throws IOException {
        for (String name : names.split(" ", -1)) {
            workspace.write(name, "2o$2o!");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            s/a.rle s/deep/b.txt      | convert @s --to mc                 | a.mc deep/b.mc
            s/a.RLE s/b.rle.gz        | convert @s                         | a.RLE b.rle.gz
            s/a s/b.rle               | convert @s/a @s/b.rle              | a.rle b.rle
            s/a.rle s/a.txt s/b.rle   | convert @s --to mc                 | a.rle.mc a.txt.mc b.mc
            s/a.rle s/A.txt           | convert @s --to mc                 | A.txt.mc a.rle.mc
            s/d/a.rle t/d/a.rle       | convert @s @t                      | s/d/a.rle t/d/a.rle
            s/a.rle t/a.rle           | convert @s/a.rle @t/a.rle --to mc  | s/a.rle.mc t/a.rle.mc
            s/a.rle s/a.txt           | evolve @s -g 1                     | a.rle a.txt
            s/a.rle s/a.txt           | evolve @s -g 1 --every 1           | a.rle.gen1.rle a.rle.rle a.txt.gen1.rle a.txt.rle
            s/a.gen1.rle s/a-gen1.txt | evolve @s -g 0 --every 1           | a-gen1.txt.rle a.gen1.rle.rle
            """)
    void aNameGrowsOnlyAsFarAsItMustToStayApart(String inputs, String command, String outputs) throws IOException {
        writeAll(inputs);

        assertThat(workspace.run(command + " -o @out").code()).isZero();
        assertThat(workspace.files("out")).containsExactly(outputs.split(" "));
    }

    @Test
    void inputsThatNoNameTellsApartAreBothRefused() throws IOException {
        writeAll("one/s/a.rle two/s/a.rle two/s/b.rle");

        assertThat(workspace.run("convert @one/s @two/s -o @out").err())
                .contains("another input has the same output", "3 inputs: 1 written, 0 unchanged, 2 failed");
        assertThat(workspace.files("out")).containsExactly("b.rle");
    }

    @ParameterizedTest
    @CsvSource({"s/a.rle, convert @s/a.rle -o @s", "s/a.gen1.rle, evolve @a.rle @s/a.gen1.rle -g 1 --every 1 -o @s"})
    void anInputInTheOutputFolderIsNotOverwritten(String input, String command) throws IOException {
        workspace.write("a.rle", "3o!");
        workspace.write(input, "o!");

        assertThat(workspace.run(command).err()).contains("its output would overwrite the input @s");
        assertThat(workspace.read(input)).isEqualTo("o!");
    }

    @Test
    void aSecondRunCountsOnlyWhatChangedAsWritten() throws IOException {
        writeAll("s/a.rle s/b.rle s/c.rle");
        assertThat(workspace.run("convert @s -o @out").err()).isEqualTo("3 inputs: 3 written, 0 unchanged, 0 failed~");

        workspace.write("s/b.rle", "3o!");
        assertThat(workspace.run("convert @s -o @out").err()).isEqualTo("3 inputs: 1 written, 2 unchanged, 0 failed~");
    }

    @Test
    void aGenerationIsLostUnlessTheFilesNameCarriesIt() throws IOException {
        writeAll("a.rle");

        assertThat(workspace.run("evolve @a.rle -g 1 -o @a.cells").err()).contains("cannot hold the generation");
        assertThat(workspace
                        .run("evolve @a.rle -g 1 --every 1 --to cells -o @out")
                        .err())
                .isEqualTo("1 input: 2 written, 0 unchanged, 0 failed~");
    }
}

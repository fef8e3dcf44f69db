package dev.lifekit.commands.verify;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.commands.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a user is told besides the verdict. */
class AdviceTest {
    private final Workspace workspace;

    AdviceTest(@TempDir Path folder) {
        workspace = new Workspace(folder);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '\'', textBlock = """
            'x=1,y=1~o!'              | false
            '#N Dot~x=1,y=1~o!'       | true
            '#O Someone~x=1,y=1~o!'   | true
            '#C A note~x=1,y=1~o!'    | true
            """)
    void onlyAnExpectedFileThatHoldsMoreThanCellsIsWorthCopyingFirst(String expected, boolean warns)
            throws IOException {
        workspace.write("a.rle", "3o!");
        workspace.write("a.gen1.rle", expected);
        String advice = "That replaces the whole file";

        assertThat(workspace
                        .run("verify @a.rle -g 1 --expected @a.gen1.rle")
                        .out()
                        .contains(advice))
                .isEqualTo(warns);
        assertThat(workspace.run("verify @a.rle").out())
                .contains("update the golden")
                .doesNotContain(advice);
    }

    @ParameterizedTest
    @ValueSource(strings = {"verify", "update"})
    void eachUntidyFileIsWarnedOfOnce(String command) throws IOException {
        String untidy = "x = 2, y = 2, rule = R5,C0,S3,B9:T4,4~2o$2o!";
        for (String name : List.of("a.rle", "a.gen1.rle", "a.gen2.rle", "a.gen3.rle")) {
            workspace.write(name, untidy);
        }

        assertThat(List.of(workspace.run(command + " @a.rle").err().split("~")))
                .map(line -> line.split(":", -1)[1].strip())
                .containsExactly("@a.rle", "@a.gen1.rle", "@a.gen2.rle", "@a.gen3.rle");
    }
}

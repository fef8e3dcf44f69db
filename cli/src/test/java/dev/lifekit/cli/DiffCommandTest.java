package dev.lifekit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What {@code diff} and {@code combine} print. Their tasks have tests of their own. */
class DiffCommandTest {
    @Test
    void ofTwoFoldersOnlyTheMismatchesAreListed(@TempDir Path folder) throws IOException {
        Shell shell = new Shell(folder);
        shell.write("a/same.rle", "3o!");
        shell.write("a/other.rle", "3o!");
        shell.write("b/same.cells", "OOO~");
        assertThat(shell.run("combine rle:2o! rle:o! -o @b/other.rle").err())
                .startsWith("warning: rle:o! overlaps rle:2o!");

        Shell.Result result = shell.run("diff @a @b");

        assertThat(result.code()).isEqualTo(1);
        assertThat(result.out())
                .startsWith("FAIL @a/other.rle and @b/other.rle: 1 cell missing, 0 extra")
                .endsWith("2 checks: 1 passed, 1 failed~")
                .doesNotContain("same");
    }
}

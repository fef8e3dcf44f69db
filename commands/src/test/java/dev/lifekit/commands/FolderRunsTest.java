package dev.lifekit.commands;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A folder run leaves no file unchecked in silence, and takes none for what it is not. */
class FolderRunsTest {
    private final Workspace workspace;

    FolderRunsTest(@TempDir Path folder) {
        workspace = new Workspace(folder);
    }

    /** Writes a file whose name is spelt as in a URI, and so may hold any byte. */
    private Path writeRaw(String name, String text) throws IOException {
        Path file = Path.of(URI.create(workspace.folder().toUri() + name));
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    @ParameterizedTest
    @ValueSource(strings = {"verify @s", "update @s", "info @s", "convert @s -o @out", "evolve @s -g 1"})
    void theSummaryCountsWhatWasSkipped(String command) throws IOException {
        workspace.write("s/a.rle", "2o$2o!");
        workspace.write("s/a.gen1.rle", "2o$2o!");
        for (String other : List.of("b.lua", "c.zip", "deep/d.zip", "README", ".hidden.rle", ".gitignore")) {
            workspace.write("s/" + other, "o!");
        }
        Workspace.Result result = workspace.run(command);

        assertThat(result.code()).isZero();
        assertThat(result.out() + result.err()).contains("; 5 files skipped (.lua, .rle, .zip, README)~");
    }

    @Test
    void aFolderOfOtherFilesSaysWhatItHolds() throws IOException {
        workspace.write("s/b.zip", "PK");

        assertThat(workspace.run("info @s").err())
                .isEqualTo("error: found no pattern files in @s; 1 file skipped (.zip)~");
    }

    @Test
    void notesAndBackupsAreNoGoldens() throws IOException {
        workspace.write("a.rle", "2o$2o!");
        workspace.write("a.gen1.md", "");
        workspace.write("a.gen2.bak", "3o!");
        workspace.write("a.gen3.rle.orig", "3o!");

        assertThat(workspace.run("update @. -g 1").out()).contains("1 golden: 1 created");
        assertThat(workspace.run("verify @.").out())
                .endsWith("1 check: 1 passed, 0 failed; 3 files skipped (.bak, .md, .orig)~");
        assertThat(workspace.read("a.gen1.md")).isEmpty();
        assertThat(workspace.read("a.gen2.bak")).isEqualTo("3o!");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void namesThatAreNotUtf8StayApart() throws IOException {
        writeRaw("s/%FD/a%E8.rle", "2o$2o!");
        writeRaw("s/%FD/a%E9.rle", "3o!");
        writeRaw("s/%FD/a%E8.gen1.rle", "o!");
        writeRaw("s/%FD/a%E9.gen1.rle", "o$o$o!");
        writeRaw("actual/%FD/a%E8.gen1.cells", "O");
        writeRaw("actual/%FD/a%E9.gen1.cells", "O");

        assertThat(workspace.run("verify @s").out())
                .contains("FAIL @s/\ufffd/a\ufffd.gen1.rle")
                .endsWith("2 checks: 1 passed, 1 failed~");
        assertThat(workspace.run("verify @s --actual @actual").out()).endsWith("2 checks: 1 passed, 1 failed~");
        assertThat(workspace.run("update @s -g 2").out()).contains("2 created, 1 updated, 1 unchanged");
        assertThat(workspace.run("verify @s").out()).endsWith("4 checks: 4 passed, 0 failed~");
        assertThat(workspace.run("convert @s -o @out --to mc").err()).contains("6 written");
        assertThat(Path.of(URI.create(workspace.folder().toUri() + "out/%FD/a%E9.gen2.mc")))
                .exists();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void twoPathsThatOnlyLookAlikeAreTwoFiles() throws IOException {
        workspace.write("a.rle", "#C expect: still~2o$2o!");
        workspace.write("far/a.rle", "#C expect: still~3o!");
        Files.createSymbolicLink(
                workspace.folder().resolve("link"),
                Files.createDirectory(workspace.folder().resolve("far/below")));

        assertThat(workspace.run("verify @a.rle @link/../a.rle").out()).endsWith("2 checks: 1 passed, 1 failed~");
    }
}

package dev.lifekit.commands.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.lifekit.commands.Workspace;
import dev.lifekit.internal.formats.files.AtomicFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A file is written whole or not at all, and nothing else is left behind. */
class AtomicFileTest {
    private final Workspace workspace;

    AtomicFileTest(@TempDir Path folder) {
        workspace = new Workspace(folder);
    }

    private boolean write(String name, String text) throws IOException {
        return AtomicFile.write(workspace.folder().resolve(name), out -> out.write(text.getBytes(UTF_8)));
    }

    @Test
    void aNewFileGetsItsFolders() throws IOException {
        assertThat(write("a/b/c.rle", "o!")).isTrue();
        assertThat(workspace.files(".")).containsExactly("a/b/c.rle");
        assertThat(workspace.read("a/b/c.rle")).isEqualTo("o!");
    }

    @ParameterizedTest
    @ValueSource(strings = {"3o!", "2b!", "2o", "2o!!", ""})
    void anyOtherBytesReplaceTheFile(String text) throws IOException {
        workspace.write("a.rle", "2o!");

        assertThat(write("a.rle", text)).isTrue();
        assertThat(workspace.read("a.rle")).isEqualTo(text);
    }

    @Test
    void theSameBytesLeaveTheFileUntouched() throws IOException {
        FileTime longAgo = FileTime.fromMillis(1_000_000_000_000L);
        Path file = Files.setLastModifiedTime(workspace.write("a.rle", "2o!"), longAgo);

        assertThat(write("a.rle", "2o!")).isFalse();
        assertThat(Files.getLastModifiedTime(file)).isEqualTo(longAgo);
        assertThat(workspace.files(".")).containsExactly("a.rle");
    }

    @Test
    void aFailureHalfWayKeepsTheOldFileAndNamesIt() throws IOException {
        Path file = workspace.write("a.rle", "2o!");
        IOException full = new IOException("No space left on device");

        assertThatThrownBy(() -> AtomicFile.write(file, out -> {
                    out.write('3');
                    throw full;
                }))
                .hasMessage(file + ": cannot write: no space left on device")
                .hasCause(full);
        assertThat(workspace.read("a.rle")).isEqualTo("2o!");
        assertThat(workspace.files(".")).containsExactly("a.rle");
    }

    @Test
    void aNameThatEndsInGzIsCompressed() throws IOException {
        write("a.rle.GZ", "2o!");

        try (InputStream in =
                new GZIPInputStream(Files.newInputStream(workspace.folder().resolve("a.rle.GZ")))) {
            assertThat(in).hasContent("2o!");
        }
    }

    @Test
    void neitherAFolderNorAFileIsTakenForTheOther() throws IOException {
        workspace.write("folder/file", "kept");

        assertThatThrownBy(() -> write("folder", "o!")).hasMessageEndingWith("folder: is a folder");
        assertThatThrownBy(() -> write("folder/file/a.rle", "o!")).hasMessageEndingWith("file is not a folder");
        assertThat(workspace.read("folder/file")).isEqualTo("kept");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aReplacedFileKeepsItsPermissions() throws IOException {
        Path file = Files.setPosixFilePermissions(
                workspace.write("a.rle", "o!"), PosixFilePermissions.fromString("rwxr-----"));

        write("a.rle", "2o!");

        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rwxr-----");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aReadOnlyFileIsNotReplaced() throws IOException {
        Path file = Files.setPosixFilePermissions(
                workspace.write("a.rle", "o!"), PosixFilePermissions.fromString("r--r--r--"));
        assumeFalse(Files.isWritable(file), "root may write to any file");

        assertThatThrownBy(() -> write("a.rle", "2o!")).hasMessageEndingWith("cannot write: permission denied");
        assertThat(workspace.read("a.rle")).isEqualTo("o!");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void fortyLinksAreFollowedAndNoMore() throws IOException {
        for (int i = 1; i <= 41; i++) {
            workspace.link("link" + i, i == 1 ? "a.rle" : "link" + (i - 1));
        }

        assertThatThrownBy(() -> write("link41", "o!")).hasMessageEndingWith("its links go round in a loop");
        write("link40", "2o!");
        assertThat(workspace.read("a.rle")).isEqualTo("2o!");
    }
}

package dev.lifekit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PictureInputTest {
    @TempDir
    Path folder;

    private Shell.Result run(String... arguments) {
        return new Shell(folder).run(Shell.GLIDER, List.of(arguments), false, Map.of());
    }

    @BeforeEach
    void drawAPictureBesideItsPattern() {
        run("convert", "-", "-o", folder.resolve("glider.rle").toString());
        run("convert", "-", "-o", folder.resolve("glider.png").toString());
    }

    @Test
    void aNamedPictureIsReadAndComesOutAsRle() {
        assertThat(run("convert", folder.resolve("glider.png").toString()).out())
                .contains("bo$2bo$3o!");
    }

    @Test
    void aPictureInAFolderIsNoInput() {
        assertThat(run("info", folder.toString()).err()).contains("1 input: 1 read", "1 file skipped (.png)");
    }

    @Test
    void aProgramIsNeverSentPictures() {
        assertThat(run("conform", "--format", "png", "--", "nothing").err()).contains("--format: expected");
    }
}

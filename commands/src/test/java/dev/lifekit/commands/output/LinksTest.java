package dev.lifekit.commands.output;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.commands.Workspace;
import dev.lifekit.internal.formats.files.Links;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which names lead to the same file. */
@DisabledOnOs(OS.WINDOWS)
class LinksTest {
    @ParameterizedTest
    @CsvSource({
        "real/a.rle,       alias/a.rle,         true",
        "real/a.rle,       hard.rle,            true",
        "real/a.rle,       real/b.rle,          false",
        "real/new/c.rle,   alias/new/c.rle,     true",
        "real/new/c.rle,   dangling.rle,        true",
        "real/new/c.rle,   real/other/c.rle,    false"
    })
    void linksAreSeenThroughWhetherOrNotTheFileExistsYet(String one, String other, boolean same, @TempDir Path folder)
            throws IOException {
        Workspace workspace = new Workspace(folder);
        Files.createLink(folder.resolve("hard.rle"), workspace.write("real/a.rle", "o!"));
        workspace.write("real/b.rle", "o!");
        workspace.link("alias", "real");
        workspace.link("dangling.rle", "alias/new/c.rle");

        assertThat(Links.areSameFile(folder.resolve(one), folder.resolve(other)))
                .isEqualTo(same);
    }
}

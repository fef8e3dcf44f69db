package dev.lifekit.commands.catalogue;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.commands.Workspace;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a catalogue may replace in its folder. */
class SiteTest {
    private final Workspace workspace;

    SiteTest(@TempDir Path folder) {
        workspace = new Workspace(folder);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            index.html    | <!DOCTYPE html>~<title>Pattern catalogue</title>~Made with lifekit~
            index.html    | ''
            catalogue.csv | file,name,author~
            catalogue.csv | file,name,author,rule,width,height,population,fate,lifespan,period,dx,dy,apgcode,concerns,my notes~
            """)
    void theUsersOwnFileStaysAndNothingIsWritten(String name, String text) throws IOException {
        workspace.write("docs/" + name, text);

        Workspace.Result result = workspace.run("catalogue rle:3o! -o @docs");

        assertThat(result.code()).isEqualTo(2);
        assertThat(result.err()).contains("@docs/" + name);
        assertThat(workspace.files("docs")).containsExactly(name);
        assertThat(workspace.read("docs/" + name)).isEqualTo(text);
    }

    /** These are the first lines that release 1.1.0 wrote, and the same after Git has changed their ends. */
    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n"})
    void theSiteOfAnEarlierReleaseIsReplaced(String lineEnd) throws IOException {
        workspace.write("site/index.html", """
                <!DOCTYPE html>
                <html lang="en">
                <head>
                <meta charset="utf-8">
                <meta name="viewport" content="width=device-width, initial-scale=1">
                <title>Pattern catalogue</title>
                <link rel="icon" href="data:,">
                <style>
                """.replace("\n", lineEnd));
        workspace.write(
                "site/catalogue.csv",
                "file,name,author,rule,width,height,population,fate,lifespan,period,dx,dy,apgcode,concerns" + lineEnd);

        assertThat(workspace.run("catalogue rle:3o! -o @site").code()).isZero();
        assertThat(workspace.read("site/index.html")).contains("xp2_7");
    }

    @Test
    void aFolderTakesOneCatalogueAtATime() throws IOException {
        workspace.run("catalogue rle:3o! -o @site");
        List<String> files = workspace.files("site");

        try (FileChannel other =
                FileChannel.open(workspace.write("site/.lifekit-lock", ""), StandardOpenOption.WRITE)) {
            other.lock();

            assertThat(workspace.run("catalogue rle:2o! -o @site").err()).contains("another catalogue");
            assertThat(workspace.files("site")).containsAll(files).hasSize(files.size() + 1);
        }
        assertThat(workspace.run("catalogue rle:3o! -o @site").code()).isZero();
        assertThat(workspace.files("site")).isEqualTo(files);
    }
}

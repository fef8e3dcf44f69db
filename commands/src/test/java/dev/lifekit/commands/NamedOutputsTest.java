package dev.lifekit.commands;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A command changes the file that it was told to write, and no other. */
@DisabledOnOs(OS.WINDOWS)
class NamedOutputsTest {
    private final Workspace workspace;

    NamedOutputsTest(@TempDir Path folder) {
        workspace = new Workspace(folder);
    }

    @Test
    void aLinkThatLeadsNowhereYetIsWrittenThrough() throws IOException {
        Path link = workspace.link("link.cells", "second.cells");
        workspace.link("second.cells", "store/real.cells");

        assertThat(workspace.pipe("3o!", "convert - -o @link.cells").code()).isZero();
        assertThat(link).isSymbolicLink();
        assertThat(workspace.read("store/real.cells")).isEqualTo("OOO~");
    }

    @Test
    void aLoopOfLinksIsLeftAsItIs() throws IOException {
        Path link = workspace.link("a.rle", "b.rle");
        workspace.link("b.rle", "a.rle");

        assertThat(workspace.pipe("3o!", "convert - -o @a.rle").err())
                .contains("@a.rle: cannot write: its links go round");
        assertThat(link).isSymbolicLink();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "verify @s --report @s/g.rle",
                "verify @s --report @s/g.gen0.out",
                "verify @s --report @link.xml",
                "verify @s/g.rle --report @s/other.cells",
                "verify @s --actual @actual --report @actual/g.gen0.dat",
                "verify @s/g.rle -g 0 --expected @actual/g.gen0.dat --report @actual/g.gen0.dat",
                "conform --report @life.sh -- sh @life.sh"
            })
    void aReportOverwritesNothingThatIsRead(String command) throws IOException {
        List<String> files = List.of("s/g.rle", "s/g.gen0.out", "s/other.cells", "actual/g.gen0.dat", "life.sh");
        for (String file : files) {
            workspace.write(file, "o!");
        }
        workspace.link("link.xml", "s/g.rle");

        Workspace.Result result = workspace.run(command);

        assertThat(result.code()).isEqualTo(2);
        assertThat(result.err()).contains("the report would overwrite");
        for (String file : files) {
            assertThat(workspace.read(file)).isEqualTo("o!");
        }
    }

    @Test
    void anEarlierReportIsReplaced() throws IOException {
        workspace.write("s/g.rle", "#C expect: still~2o$2o!");
        workspace.write("report.txt", "<testsuite/>");

        assertThat(workspace.run("verify @s --report @report.txt").code()).isZero();
        assertThat(workspace.read("report.txt")).contains("tests=\"1\"");
    }
}

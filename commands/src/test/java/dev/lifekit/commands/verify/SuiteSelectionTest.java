package dev.lifekit.commands.verify;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.commands.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which checks a folder or a file stands for, and what they are called. */
class SuiteSelectionTest {
    private final Workspace workspace;

    SuiteSelectionTest(@TempDir Path folder) {
        workspace = new Workspace(folder);
    }

    private void writeBlocks(String... names) throws IOException {
        for (String name : names) {
            workspace.write(name, "#C expect: still~2o$2o!");
        }
    }

    /** The names of the checks in the report, in order. */
    private List<String> checks(String arguments) throws IOException {
        workspace.run("verify " + arguments + " --report @report.xml");
        return Pattern.compile("<testcase[^>]* name=\"([^\"]*)\"")
                .matcher(workspace.read("report.xml"))
                .results()
                .map(name -> name.group(1))
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            @s                | deep/a.gen2.rle, deep/a.gen10.rle, deep/a.rle expect: still, deep/b.rle expect: still
            @s/deep/a.rle     | a.gen2.rle, a.gen10.rle, a.rle expect: still
            @s/deep/a.gen2.rle | a.gen2.rle
            """)
    void anInputStandsForAllItsChecksAndAGoldenOnlyForItself(String argument, String names) throws IOException {
        writeBlocks("s/deep/a.rle", "s/deep/a.gen10.rle", "s/deep/a.gen2.rle", "s/deep/b.rle");

        assertThat(checks(argument)).containsExactly(names.split(", "));
    }

    @ParameterizedTest
    @CsvSource({"@a.gen1.rle @a.gen2.rle, 2", "@a.gen1.rle @a.rle, 4", "@a.rle @a.gen1.rle, 4"})
    void filesOfOneCaseAddUpInAnyOrder(String arguments, int checks) throws IOException {
        writeBlocks("a.rle", "a.gen1.rle", "a.gen2.rle", "a.gen3.rle");

        assertThat(workspace.run("verify " + arguments).out())
                .endsWith(checks + " checks: " + checks + " passed, 0 failed~");
    }

    @Test
    void amongClaimsAloneAnInputWithNothingToCheckIsCounted() throws IOException {
        writeBlocks("claims.rle");
        workspace.write("idle.rle", "2o$2o!");

        assertThat(workspace.run("verify @.").out())
                .endsWith("1 check: 1 passed, 0 failed; 1 input with nothing to check~");
    }

    @ParameterizedTest
    @CsvSource({"g_gen8.rle, ''", "g.expected.rle, ''", "deep/uncommitted.rle, ''", "g_gen8.rle, --actual @out"})
    void amongGoldensItFails(String name, String flags) throws IOException {
        for (String file : List.of("s/g.rle", "s/g.gen1.rle", "out/g.gen1.rle", "s/" + name)) {
            workspace.write(file, "2o$2o!");
        }

        Workspace.Result result = workspace.run("verify @s " + flags);

        assertThat(result.out())
                .contains(name + ": expected a golden", "update -g", "rename", "--exclude")
                .endsWith("2 checks: 1 passed, 1 failed~");
        assertThat(result.code()).isEqualTo(1);
    }

    @Test
    void anInputWhoseClaimsAreLeftOutIsNotIdle() throws IOException {
        writeBlocks("s/claims.rle");
        for (String file : List.of("s/g.rle", "s/g.gen1.rle", "out/g.gen1.rle")) {
            workspace.write(file, "2o$2o!");
        }

        assertThat(workspace.run("verify @s --actual @out").out())
                .endsWith("1 check: 1 passed, 0 failed; 1 claim left out~");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.gen9223372036854775807.rle | generation 9223372036854775807 matches
            a.GEN1.rle                   | generation 1 matches
            a.gen9223372036854775808.rle | NAME.genN.EXT
            a.gen1e3.rle                 | NAME.genN.EXT
            a.gen-1.out                  | NAME.genN.EXT
            a.gen1                       | NAME.genN.EXT
            a.gen1.png                   | 1 file skipped (.png)
            a.gen_1.md                   | 1 file skipped (.md)
            """)
    void aNameMakesAGoldenASlipOrABystander(String name, String outcome) throws IOException {
        writeBlocks("a.rle", name);

        assertThat(workspace.run("verify @.").out()).contains(outcome);
    }

    @Test
    void aGoldenWithoutItsOneInputSaysWhatWasFound() throws IOException {
        writeBlocks("s/deep/a.gen1.rle", "t/b.rle", "t/b.txt", "t/b.gen1.rle");

        assertThat(workspace.run("verify @s").out())
                .contains("expected an input such as a.rle beside it, found none; update --prune ");
        assertThat(workspace.run("verify @t").out()).contains("expected one input, found @t/b.rle and @t/b.txt~");
    }

    @Test
    void anInputThatIsNoFileIsACaseByItself() {
        assertThat(workspace.pipe("#C expect: still~2o$2o!", "verify -").out())
                .endsWith("1 check: 1 passed, 0 failed~");
        assertThat(workspace.run("verify @absent.rle").err()).contains("@absent.rle: no such file");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aGoldenThatLinksToNothingIsReportedButAFolderIsNoGolden() throws IOException {
        writeBlocks("a.rle", "a.gen2.rle/other.rle");
        workspace.link("a.gen1.rle", "gone.rle");

        Workspace.Result result = workspace.run("verify @a.rle");

        assertThat(result.err()).contains("@a.gen1.rle: no such file");
        assertThat(result.out()).endsWith("2 checks: 1 passed, 1 failed~");
    }
}

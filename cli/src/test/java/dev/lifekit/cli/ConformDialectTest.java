package dev.lifekit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The flags and placeholders that let a real process be judged as it is. */
@DisabledOnOs(OS.WINDOWS)
class ConformDialectTest {
    private final Shell shell;

    ConformDialectTest(@TempDir Path folder) throws IOException {
        shell = new Shell(folder);
        shell.write("life.awk", AwkLife.RIGHT);
    }

    private Shell.Result conform(String flags, String script) {
        return shell.runWithProgram("conform " + flags, "sh", "-c", script);
    }

    private static void assertPasses(Shell.Result result) {
        assertThat(result.out()).endsWith(" passed, 0 failed~");
        assertThat(result.code()).isZero();
    }

    @Test
    void sizesGoInArgumentsAndTheAnswerInAFile() {
        assertPasses(conform(
                "--max-size 20", "echo 1; head -n {rows} {input} | cut -c 1-{columns} | awk -f @life.awk > {output}"));
    }

    @Test
    void anOutputFileIsNotLeftOverFromAnEarlierRun() {
        assertThat(conform("--size 1x1", "test -e @ran || echo 0 > {output}; touch @ran")
                        .out())
                .contains("the program wrote no file at {output}", ": 1 passed, ");
    }

    @Test
    void escapesInFlagsStandForWhiteSpace() {
        assertPasses(
                conform(
                        "--max-size 20 --cells \\s# --separator \\t --header {columns}\\n{rows}",
                        "read c; read r; printf 'Board: '; head -n $r | cut -f 1-$c | tr -d '\\t' | tr ' #' 01 | awk -f @life.awk"));
    }

    @Test
    void theFlagsThatWorkArePrinted() {
        String script = "tr '01.*' 2201 | awk -f @life.awk";

        assertThat(conform("--size 20x20", script).out()).contains("It works with --cells '.*'~");
        assertPasses(conform("--size 20x20 --cells .*", script));
    }

    @Test
    void aFixedSizeIsFoundAndWhatItLeavesOutIsSaid() {
        String script =
                "awk 'length($0) != 12 { exit 1 } END { if (NR != 12) exit 1 }' {input} && awk -f @life.awk {input}";
        Shell.Result result = conform("--size 12x12", script);

        assertPasses(result);
        assertThat(result.out()).contains("~Untested: boards of any size but 12x12.~");
        assertThat(conform("", script).out()).contains("It works with --size 12x12~");
    }

    @Test
    void failingOnlyWhenLargeNamesTheFlag() {
        assertThat(conform("", "head -n 20 | cut -c 1-20 | awk -f @life.awk").out())
                .containsPattern("Only the large cases fail.* --max-size (19|20)~")
                .contains("By group: interior pass, edges pass, shapes pass, sizes fail~");
    }

    @Test
    void theOtherLimitsSayWhatIsUntested() {
        assertThat(shell.run("conform --square --save @a").out()).contains("~Untested: boards that are not square.~");
        assertThat(shell.run("conform --format life106 --coordinates 32 --save @b")
                        .out())
                .contains("~Untested: coordinates beyond 32 bits.~");
    }
}

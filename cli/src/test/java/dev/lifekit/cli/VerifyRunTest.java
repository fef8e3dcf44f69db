package dev.lifekit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code verify --run}, where a program takes the engine's place. */
@DisabledOnOs(OS.WINDOWS)
class VerifyRunTest {
    private final Shell shell;

    VerifyRunTest(@TempDir Path folder) throws IOException {
        shell = new Shell(folder);
        shell.write("life.awk", AwkLife.RIGHT);
        shell.write("suite/glider.rle", Shell.GLIDER);
        shell.write("suite/glider.gen4.rle", "#CXRLE Pos=1,1~" + Shell.GLIDER);
        shell.write("suite/board.txt", "01110~00000~00000~");
        shell.write("suite/board.gen1.txt", "00100~00100~00000~");
    }

    private Shell.Result verify(String flags, String script) {
        return shell.runWithProgram("verify @suite --run " + flags, "sh", "-c", script);
    }

    @Test
    void aProgramThatStepsOnceIsCalledForEachGeneration() throws IOException {
        Shell.Result result = verify("", "printf x >> @calls; awk -f @life.awk");

        assertThat(result.out()).endsWith("2 checks: 2 passed, 0 failed~");
        assertThat(result.code()).isZero();
        assertThat(shell.read("calls")).hasSize(1 + 4);
    }

    @Test
    void aProgramThatCountsGenerationsIsCalledOnce() throws IOException {
        String script =
                "echo {generations} >> @calls; b=$(cat); i=0; while [ $i -lt {generations} ]; do b=$(echo \"$b\" | awk -f @life.awk); i=$((i + 1)); done; echo \"$b\"";

        assertThat(verify("", script).out()).endsWith("2 passed, 0 failed~");
        assertThat(shell.read("calls").split("~")).containsExactlyInAnyOrder("1", "4");
    }

    @Test
    void theProgramIsSentItsDialect() {
        assertThat(verify("--cells .* --header {rows}", "read r; head -n $r | tr '01.*' 2201 | awk -f @life.awk")
                        .out())
                .endsWith("2 passed, 0 failed~");
    }

    @Test
    void aWrongProgramIsExplained() {
        Shell.Result result = verify("", "cat");

        assertThat(result.out())
                .contains("1 cell missing, 2 extra", "the actual cells are generation 0, not 1", "0 passed, 2 failed");
        assertThat(result.code()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.gen4.rle | bo$2bo$3o! | cat                      | generation 1 is not as lifekit's engine has it
            a.gen4.rle | bo$2bo$3o! | cat; : {generations}     | generation 1 is not as lifekit's engine has it
            a.gen0.rle | bo$2bo$3o! | false                    | exit code 1
            a.gen0.rle | bo$2bo$3o! | test {generations} = 1   | generation 0: the program ended with exit code 1
            a.gen9.rle | !          | true {generations}       | generation 1 is not as lifekit's engine has it
            """)
    void aProgramThatDoesNothingFails(String golden, String cells, String script, String reason) throws IOException {
        shell.write("idle/a.rle", "x = 3, y = 3~" + (cells.equals("!") ? "o$bo$2bo!" : cells));
        shell.write("idle/" + golden, "x = 3, y = 3~" + cells);

        Shell.Result result = shell.runWithProgram("verify @idle --run --format rle", "sh", "-c", script);

        assertThat(result.out()).contains(reason);
        assertThat(result.code()).isEqualTo(1);
    }

    @Test
    void aCrashIsAFailure() {
        Shell.Result result = verify("", "echo boom >&2; exit 7");

        assertThat(result.out()).contains("exit code 7", "boom", "0 passed, 2 failed");
        assertThat(result.code()).isEqualTo(1);
    }

    @Test
    void aHangRunsOutOfTime() {
        Shell.Result result = verify("--timeout 100ms", "exec sleep 100");

        assertThat(result.out() + result.err()).contains("time limit", "0 passed, 2 failed");
        assertThat(result.code()).isNotZero();
    }

    @Test
    void aProgramThatCannotStartIsExitCode2() {
        Shell.Result result = shell.runWithProgram("verify @suite --run", "@no-such-program");

        assertThat(result.err()).contains("cannot be started");
        assertThat(result.code()).isEqualTo(2);
    }
}

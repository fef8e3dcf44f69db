package dev.lifekit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@DisabledOnOs(OS.WINDOWS)
class ConformCommandTest {
    /** Life on rows of 0 and 1 for g generations. Cells are kept within a margin m round the board, which should be 0. */
    private static final String BOARD = """
            { w = length($0); for (x = 1; x <= w; x++) if (substr($0, x, 1) == "1") a[x, NR] = 1 }
            END {
              for (; g > 0; g--) {
                split("", n); split("", b)
                for (k in a) { split(k, p, SUBSEP); for (i = 0; i < 9; i++) n[p[1] + i % 3 - 1, p[2] + int(i / 3) - 1]++ }
                for (k in n) { split(k, p, SUBSEP); if ((n[k] == 3 || (n[k] == 4 && k in a)) && p[1] > -m && p[1] <= w + m && p[2] > -m && p[2] <= NR + m) b[k] = 1 }
                split("", a); for (k in b) a[k] = 1
              }
              for (y = 1; y <= NR; y++) { for (x = 1; x <= w; x++) printf "%d", (x, y) in a; print "" }
            }""";

    private static final String PLANE = """
            !/^#/ { a[$1 " " $2] = 1; for (i = 0; i < 9; i++) n[sprintf("%.0f %.0f", $1 + i % 3 - 1, $2 + int(i / 3) - 1)]++ }
            END { for (k in n) if (n[k] == 3 || (n[k] == 4 && k in a)) print k }""";

    private final Shell shell;

    ConformCommandTest(@TempDir Path folder) {
        shell = new Shell(folder);
    }

    private Shell.Result conform(String flags, String... program) {
        return shell.runWithProgram("conform " + flags, program);
    }

    @Test
    void rightProgramsPass() {
        assertThat(conform("", "awk", "-v", "g={generations}", "-v", "m=0", BOARD, "{input}"))
                .isEqualTo(new Shell.Result(
                        0,
                        "29 cases: format grid, rule B3/S23, edges dead, seed 1970~29 checks: 29 passed, 0 failed~",
                        ""));
        assertThat(conform("-g 3 --seed 5", "awk", "-v", "g=3", "-v", "m=0", BOARD)
                        .code())
                .isZero();
        assertThat(conform("--format life106", "awk", PLANE).out()).endsWith("19 passed, 0 failed~");
    }

    @Test
    void birthsBeyondTheEdgeShowOnlyOverSeveralGenerations() throws IOException {
        Shell.Result result =
                conform("--report @r.xml --csv @r.csv", "awk", "-v", "g={generations}", "-v", "m=99", BOARD);

        assertThat(result.code()).isEqualTo(1);
        assertThat(result.out()).contains("Fault: the edges are not dead: cells born beyond them live on.");
        assertThat(shell.read("r.xml")).contains("name=\"50-generations\"", "<failure");
        assertThat(shell.read("r.csv")).contains(",births-beyond-edges,");
    }

    @Test
    void aSlipInCountingGenerationsLeavesOneGenerationRight() {
        assertThat(conform(
                                "--size 16x16",
                                "awk",
                                "-v",
                                "g={generations}",
                                "-v",
                                "m=0",
                                "BEGIN { g += g == 2 }\n" + BOARD)
                        .out())
                .contains("One generation is always right; only runs of several go wrong.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            echo boom >&2; exit 7 | exit code 7.*last words:~  boom~
            echo 012              | unreadable output:1:3: expected '0' or '1'
            true                  | unreadable output:1:1: expected a pattern, found an empty file
            yes                   | endless output
            """)
    void aBrokenProgramFailsItsCases(String script, String report) {
        Shell.Result result = conform("", "sh", "-c", script);

        assertThat(result.code()).isEqualTo(1);
        assertThat(result.out()).containsPattern(report).containsPattern("Every run crashed|No run ");
    }

    @Test
    void aHangEndsTheProgramAndItsChildren() throws Exception {
        assertThat(conform("--timeout 300ms", "sh", "-c", "sleep 100 & echo $! > @pid; wait")
                        .out())
                .contains("no answer within the time limit of 0.3 s", "not run");
        Optional<ProcessHandle> child =
                ProcessHandle.of(Long.parseLong(shell.read("pid").replace("~", "")));
        for (int i = 0;
                i < 100 && child.flatMap(handle -> handle.info().command()).isPresent();
                i++) {
            Thread.sleep(50);
        }
        assertThat(child.flatMap(handle -> handle.info().command())).isEmpty();
    }

    @Test
    void aProgramThatCannotStartIsExitCode2() {
        Shell.Result result = conform("", "@no-such-program");

        assertThat(result.code()).isEqualTo(2);
        assertThat(result.err()).isEqualTo("error: @no-such-program: cannot be started: no such file or directory~");
    }

    @Test
    void savedCasesAreASuiteThatHoldsEveryNeighbourhood() throws IOException {
        assertThat(shell.run("conform --save @cases").code()).isZero();
        String[] rows = shell.read("cases/all-neighbourhoods.txt").split("~", -1);

        assertThat(shell.run("verify @cases").out()).endsWith("25 checks: 25 passed, 0 failed~");
        assertThat(IntStream.range(0, 512)
                        .mapToObj(i -> IntStream.range(0, 3)
                                .mapToObj(y -> rows[i / 32 * 3 + y].substring(i % 32 * 3, i % 32 * 3 + 3))
                                .toList()))
                .doesNotHaveDuplicates();
    }
}

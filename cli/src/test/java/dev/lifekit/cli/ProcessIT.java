package dev.lifekit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What only a real process shows: the launchers, the start-up, and faults. */
@EnabledOnOs(OS.LINUX)
class ProcessIT {
    /** A pattern that takes some 400 MB as plaintext. */
    private static final String WIDE = "echo 'o20000$20000bo!' > wide.rle; echo old > out.cells; ";

    @TempDir
    Path folder;

    private Shell.Result sh(String script) throws IOException, InterruptedException {
        return Scripts.run(folder, script);
    }

    @Test
    void theLauncherWorksThroughALinkInAnyLocale() throws Exception {
        assertThat(sh("""
                        ln -s "$CHECKOUT/lifekit" link && ln -s link again && name=$(printf 'caf\\303\\251.rle') && echo '3o!' > "$name" &&
                        LC_ALL=C JAVA_OPTS='-Duser.language=tr -Duser.country=TR' ./again evolve "$name" -g 2 --engine TILES --to LIFE106; rm -f "$name" link again
                        """).out()).isEqualTo("#Life 1.06\n0 0\n1 0\n2 0\n");
    }

    @Test
    void theZipWorksWhereverItIsUnpacked() throws Exception {
        assumeTrue(System.getProperty("quick") == null);

        assertThat(
                        sh(
                                "mkdir 'a b' && cd 'a b' && \"$JAVA_HOME/bin/jar\" xf \"$CHECKOUT\"/cli/target/lifekit-*.zip && ls */bin && echo '3o!' | sh lifekit-*/bin/lifekit convert - --to cells"))
                .isEqualTo(new Shell.Result(0, "lifekit\nlifekit.cmd\nOOO\n", ""));
    }

    @Test
    void aSmallJobLoadsNothingHeavyAndStartsNoThread() throws Exception {
        Shell.Result result = sh(
                "echo 'bo$2bo$3o!' | JAVA_OPTS='-Xlog:class+load:file=classes' lifekit evolve - -g 1000 -o out.rle && cat classes");

        assertThat(result.out())
                .contains("TileEngine")
                .doesNotContain(
                        "javax.imageio",
                        "java.awt",
                        "jackson",
                        "commons.csv",
                        "commons.compress",
                        "universalchardet",
                        "jdk.incubator",
                        "ThreadPoolExecutor",
                        "WorkerPool$Job");
    }

    @Test
    void theLaunchersLongLoopsGiveTheSameCells() throws Exception {
        String job =
                " evolve \"$CHECKOUT/examples/gun.rle\" -g 99 --rule B2ein3cijn4cnrwy5cnq6e/S1c2-ai3acny4anqy5c6ek8 > ";

        assertThat(sh("lifekit" + job + "a && \"$JAVA_HOME/bin/java\" -jar \"$CHECKOUT/cli/target/lifekit.jar\"" + job
                                + "b && cmp a b")
                        .code())
                .isZero();
    }

    @ParameterizedTest
    @CsvSource({"/dev/stderr, 2", "/dev/stdout, 1", "/dev/fd/3, 3", "/proc/self/fd/2, 2", "link, 2"})
    void aStreamThatIsRedirectedToALogIsAddedTo(String name, int descriptor) throws Exception {
        assertThat(sh("ln -s /dev/stderr link; echo old > log; echo '3o!' | lifekit convert - --to cells -o " + name
                                + " " + descriptor + ">> log; cat log")
                        .out())
                .isEqualTo("old\nOOO\n");
    }

    @Test
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aPipeIsNotWaitedForPastTheTimeLimit() throws Exception {
        assertThat(sh("mkfifo silent; lifekit info silent --timeout 200ms; lifekit info - --timeout 200ms <> silent")
                        .err())
                .isEqualTo("""
                        error: silent: the time limit of 0.2 s was reached
                        error: <stdin>: the time limit of 0.2 s was reached
                        """);
        assertThat(sh("seq 30000 | sed 's/.*/& 0/' | lifekit evolve - -g 0 --to rle --timeout 1m")
                        .out())
                .endsWith("30000o!\n");
    }

    @Test
    void aFullDiskEndsInOneLine() throws Exception {
        assertThat(sh("echo 'o!' | lifekit convert - > /dev/full"))
                .isEqualTo(new Shell.Result(2, "", "error: standard output: no space left on device\n"));
        assertThat(sh(WIDE + "ulimit -f 100; lifekit convert wide.rle -o out.cells; echo $?; cat out.cells; ls -A"))
                .isEqualTo(new Shell.Result(
                        0, "2\nold\nout.cells\nwide.rle\n", "error: out.cells: cannot write: file too large\n"));
    }

    @Test
    void aFolderThatCannotBeWrittenEndsInOneLine() throws Exception {
        Shell.Result result = sh("echo 'o!' | lifekit convert - -o /sys/out.rle");

        assertThat(result.code()).isEqualTo(2);
        assertThat(result.err()).matches("error: /sys/out.rle: cannot write: [a-z -]+\n");
    }

    @Test
    void aClosedPipeEndsInOneLine() throws Exception {
        assertThat(sh(WIDE + "{ lifekit convert wide.rle --to cells; echo $? > code; } | head -c 2; cat code"))
                .isEqualTo(new Shell.Result(0, "O.2\n", "error: standard output: broken pipe\n"));
    }

    /** A shell's background job ignores Ctrl-C, so the watcher goes in the background and the command takes the shell's place. */
    @ParameterizedTest
    @CsvSource({"INT, 130", "TERM, 143", "KILL, 137"})
    void aSignalInMidWriteHarmsNoFile(String signal, int code) throws Exception {
        assumeTrue(!signal.equals("INT")
                || sh("grep -q 'SigIgn:.*[014589cd]$' /proc/self/status").code() == 0);
        Shell.Result result = sh(WIDE + "(until [ -s .lifekit-*.tmp ] || ! kill -0 $$; do sleep 0.01; done; kill -"
                + signal + " $$) 2>/dev/null & exec lifekit convert wide.rle -o out.cells");

        assertThat(result).isEqualTo(new Shell.Result(code, "", ""));
        assertThat(folder.resolve("out.cells")).hasContent("old");
        assertThat(folder.toFile().list()).hasSize(signal.equals("KILL") ? 3 : 2);
    }

    @Test
    void anExhaustedHeapEndsInOneLine() throws Exception {
        Shell.Result result = sh("seq 1 400000 | sed 's/.*/&00 &00/' | JAVA_OPTS=-Xmx32m lifekit convert - -o out.rle");

        assertThat(result.code()).isEqualTo(3);
        assertThat(result.err()).matches("error: <stdin>: the pattern does not fit the Java heap of \\d+ MB.*\n");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void onWindowsHelpAndMessagesShowOnlySafeSpellings() throws Exception {
        Shell.Result result = sh("""
                export JAVA_OPTS=-Dos.name=Windows
                lifekit evolve --help; lifekit conform --help; lifekit update --help; lifekit evolve - -g x
                """);

        assertThat(result.out())
                .contains("1e6 or 2**20", "-g \"2**40\"", "./life \"{input}\" \"{generations}\"", "-g \"4,30\"")
                .doesNotContain("^");
        assertThat(result.err()).contains("1e6 or 2**20");
    }
}

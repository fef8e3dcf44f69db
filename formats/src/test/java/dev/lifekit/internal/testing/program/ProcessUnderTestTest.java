package dev.lifekit.internal.testing.program;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lifekit.Edges;
import dev.lifekit.LifePattern;
import dev.lifekit.internal.formats.detect.FileFormats;
import dev.lifekit.internal.limits.Deadline;
import dev.lifekit.internal.limits.OutOfTime;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@DisabledOnOs(OS.WINDOWS)
class ProcessUnderTestTest {
    private static final int[][] BOARD = {{0, 1, 1}, {0, 0, 1}};

    @TempDir
    Path folder;

    private ProgramUnderTest open(Duration timeout, String... command) throws IOException {
        return ProcessUnderTest.opener(List.of(command), folder).open(timeout);
    }

    private Answer run(Duration timeout, String script) throws IOException {
        try (ProgramUnderTest program = open(timeout, "sh", "-c", script)) {
            return program.run(LifePattern.of(BOARD, Edges.DEAD), 7, Dialect.usual());
        }
    }

    private Answer.Failed failure(Duration timeout, String script) throws IOException {
        return (Answer.Failed) run(timeout, script);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "cat",
                "cat {input} -",
                "echo 111; cat > {output}",
                "test {rows},{columns},{generations} = 2,3,7 && cat",
                "iconv -t UTF-16",
                "cat > here; cat $PWD/here"
            })
    void theBoardGoesThereAndBack(String script) throws IOException {
        assertThat(((Answer.Given) run(Duration.ZERO, script)).pattern().toIntArray())
                .isDeepEqualTo(BOARD);
    }

    @Test
    void itRunsInItsFolderAndLeavesNoFileOrChildBehind() throws Exception {
        run(Duration.ofMinutes(1), "echo {input} > path; sleep 100 & echo $! > pid; sleep 0.2");

        assertThat(Path.of(Files.readString(folder.resolve("path")).strip())).doesNotExist();
        Optional<ProcessHandle> child = ProcessHandle.of(
                Long.parseLong(Files.readString(folder.resolve("pid")).strip()));
        for (int i = 0;
                i < 100 && child.flatMap(handle -> handle.info().command()).isPresent();
                i++) {
            Thread.sleep(20);
        }
        assertThat(child.flatMap(handle -> handle.info().command())).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            exit 7                   | CRASH      | the program ended with exit code 7
            true {output}            | UNREADABLE | the program wrote no file at {output}
            true                     | UNREADABLE | unreadable output
            yes                      | HANG       | endless output: stopped after 16 MB
            yes > {output}           | HANG       | endless output
            """)
    void aFailureHasItsKindAndTheLastWords(String script, Answer.Mishap mishap, String reason) throws IOException {
        Answer.Failed failed = failure(Duration.ZERO, "echo Hello; seq 1 1000 >&2; " + script);

        assertThat(failed.mishap()).isEqualTo(mishap);
        assertThat(failed.reason()).startsWith(reason);
        assertThat(failed.lastWords()).hasSize(10).startsWith("991").endsWith("1000");
    }

    @Test
    void aTranscriptHasWhatWasPrintedAndSaid() throws IOException {
        assertThat(failure(Duration.ZERO, "echo out; echo err >&2; exit 1").transcript())
                .containsExactly("The program printed:", "  out", "The program's last words:", "  err");
        assertThat(failure(Duration.ZERO, "exit 1").transcript()).isEmpty();
    }

    @Test
    void aHangEndsAtItsOwnLimitOrAtTheThreads() throws IOException {
        assertThat(failure(Duration.ofMillis(50), "exec sleep 9").reason())
                .isEqualTo("no answer within the time limit of 0.05 s");
        assertThatThrownBy(
                        () -> Deadline.after(Duration.ofMillis(50)).enforce(() -> run(Duration.ZERO, "exec sleep 9")))
                .isInstanceOf(OutOfTime.class);
    }

    @ParameterizedTest
    @CsvSource({"'', unset", "=, ''", "=POSIX, POSIX"})
    void theProgramHasTheLocaleThatTheLauncherFound(String property, String seen) throws IOException {
        System.setProperty("lifekit.user.LC_ALL", property);
        try {
            run(Duration.ZERO, "printf %s \"${LC_ALL-unset}\" > locale");
        } finally {
            System.clearProperty("lifekit.user.LC_ALL");
        }

        assertThat(folder.resolve("locale")).hasContent(seen);
    }

    @Test
    void anInterruptEndsARunAndIsKept() {
        Thread.currentThread().interrupt();

        assertThatThrownBy(() -> run(Duration.ZERO, "exec sleep 9")).isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
    }

    @Test
    void aProgramThatIsNotThereCannotBeStarted() throws IOException {
        try (ProgramUnderTest program = open(Duration.ZERO, "./absent")) {
            assertThatThrownBy(() -> program.run(LifePattern.of(BOARD, Edges.DEAD), 1, Dialect.usual()))
                    .hasMessage("./absent: cannot be started: no such file or directory");
        }
    }

    @Test
    void itsWordsAndItsDialectSayWhatItCanDo() throws IOException {
        Dialect usual = Dialect.usual();
        try (ProgramUnderTest plain = open(Duration.ZERO, "life");
                ProgramUnderTest counting = open(Duration.ZERO, "life", "-n{generations}")) {
            assertThat(plain.countsGenerations(usual)).isFalse();
            assertThat(plain.countsGenerations(new Dialect(usual.format(), Optional.empty(), "", "{generations}")))
                    .isTrue();
            assertThat(counting.countsGenerations(usual)).isTrue();
            assertThat(plain.takesText()).isTrue();
            assertThat(plain.takesBoards(usual)).isTrue();
            assertThat(plain.takesBoards(Dialect.of(FileFormats.RLE))).isFalse();
        }
    }
}

package dev.lifekit.internal.testing.method;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lifekit.Edges;
import dev.lifekit.LifePattern;
import dev.lifekit.internal.formats.detect.FileFormats;
import dev.lifekit.internal.testing.program.Answer;
import dev.lifekit.internal.testing.program.Dialect;
import dev.lifekit.internal.testing.program.Handover;
import dev.lifekit.internal.testing.program.ProgramUnderTest;
import dev.lifekit.internal.testing.program.StatefulProgram;
import dev.lifekit.internal.testing.wiring.Hints;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ForkedMethodTest {
    /** The top left cell tells a method to misbehave. */
    private static final int[][] TROUBLE = {{1, 0, 0}, {0, 0, 0}};

    private static final int[][] CALM = {{0, 1, 1}, {0, 0, 1}};
    private static final int[][] CALM_UPSIDE_DOWN = {{0, 0, 1}, {0, 1, 1}};

    @TempDir
    Path folder;

    /** Each method turns two rows upside down, which is all that is needed to see a board go there and back. */
    static final class Methods {
        private Methods() {}

        static int[][] noisy(int[][] board) throws IOException {
            System.out.println("010\n101");
            System.err.println("debugging " + System.in.read());
            new FileOutputStream(FileDescriptor.out).write('1');
            return new int[][] {board[1], board[0]};
        }

        static int[][] chatty(int[][] board) {
            System.err.println("x".repeat(20_000_000));
            return new int[][] {board[1], board[0]};
        }

        static int[][] hangs(int[][] board) {
            while (board[0][0] == 1) {
                Thread.onSpinWait();
            }
            return new int[][] {board[1], board[0]};
        }

        static int[][] exits(int[][] board) {
            if (board[0][0] == 1) {
                System.exit(3);
            }
            return new int[][] {board[1], board[0]};
        }

        static String asText(String board) {
            return board;
        }

        static int[][] crashes(int[][] board) {
            return new int[][] {board[1 + board[0][0]], board[0]};
        }
    }

    /** It turns a board upside down only if it is handed the one that it last returned. */
    static final class Remembering {
        private int[][] last = {};

        int[][] step(int[][] board) {
            last = board == last ? new int[][] {board[1], board[0]} : board.clone();
            return last;
        }
    }

    private ProgramUnderTest open(String reference, Duration timeout) throws IOException, URISyntaxException {
        Path classes = Path.of(Methods.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        return ForkedMethod.opener(reference, Hints.NONE, new Jvm(Jvm.ownJava(), List.of(), List.of(classes)), folder)
                .open(timeout);
    }

    private ProgramUnderTest method(String name, Duration timeout) throws IOException, URISyntaxException {
        return open(Methods.class.getCanonicalName() + "#" + name, timeout);
    }

    /** The JVM that was started last. */
    private static ProcessHandle host() {
        return ProcessHandle.current()
                .children()
                .max(Comparator.comparing(child -> child.info().startInstant().orElse(Instant.MIN)))
                .orElseThrow();
    }

    private static Answer run(ProgramUnderTest program, int[][] board, int generations) throws IOException {
        return program.run(LifePattern.of(board, Edges.DEAD), generations, Dialect.usual());
    }

    private static void assertGives(Answer answer, int[][] board) {
        assertThat(answer)
                .isInstanceOfSatisfying(
                        Answer.Given.class,
                        given -> assertThat(given.pattern().toIntArray()).isDeepEqualTo(board));
    }

    private static void assertFails(Answer answer, Answer.Mishap mishap, String reason) {
        assertThat(answer).isInstanceOfSatisfying(Answer.Failed.class, failed -> {
            assertThat(failed.mishap()).isEqualTo(mishap);
            assertThat(failed.reason()).contains(reason);
        });
    }

    @Test
    void aRunCanTakeOverTheObjectAndItsBoard() throws Exception {
        LifePattern calm = LifePattern.of(CALM, Edges.DEAD);
        try (StatefulProgram program =
                (StatefulProgram) open(Remembering.class.getCanonicalName() + "#step", Duration.ZERO)) {
            List<Answer> answers = program.steps(calm, 3, Dialect.usual(), Handover.NOTHING);

            assertGives(answers.get(0), CALM);
            assertGives(answers.get(1), CALM_UPSIDE_DOWN);
            assertGives(answers.get(2), CALM);
            assertGives(
                    program.steps(calm, 1, Dialect.usual(), Handover.OBJECT_AND_BOARD)
                            .get(0),
                    CALM_UPSIDE_DOWN);
            assertGives(program.steps(calm, 1, Dialect.usual(), Handover.OBJECT).get(0), CALM);
        }
    }

    @Test
    void aMethodMayUseTheStandardStreams() throws Exception {
        try (ProgramUnderTest program = method("noisy", Duration.ZERO)) {
            assertGives(run(program, CALM, 1), CALM_UPSIDE_DOWN);
            assertGives(run(program, CALM, 2), CALM);
        }
    }

    @Test
    void theMethodsParameterSaysWhatItCanDo() throws Exception {
        Dialect rle = Dialect.of(FileFormats.RLE);
        try (ProgramUnderTest arrays = method("noisy", Duration.ZERO);
                ProgramUnderTest text = method("asText", Duration.ZERO)) {
            assertThat(arrays.countsGenerations(rle)).isTrue();
            assertThat(arrays.takesText()).isFalse();
            assertThat(arrays.takesBoards(rle)).isTrue();
            assertThat(text.takesText()).isTrue();
            assertThat(text.takesBoards(rle)).isFalse();
        }
    }

    @Test
    void oneJvmServesRunAfterRunUntilItIsClosed() throws Exception {
        ProcessHandle host;
        try (ProgramUnderTest program = method("crashes", Duration.ZERO)) {
            host = host();
            run(program, TROUBLE, 1);
            run(program, CALM, 1);

            assertThat(host()).isEqualTo(host);
        }
        assertThat(host.onExit()).succeedsWithin(Duration.ofMinutes(1));
    }

    @Test
    @Tag("slow")
    void aHangIsLocatedAndEndedAndTheNextRunWorks() throws Exception {
        try (ProgramUnderTest program = method("hangs", Duration.ofSeconds(2))) {
            ProcessHandle host = host();
            Answer answer = run(program, TROUBLE, 1);

            assertThat(host.onExit()).succeedsWithin(Duration.ofMinutes(1));
            assertFails(answer, Answer.Mishap.HANG, "time limit of 2 s");
            assertThat(answer.transcript()).anyMatch(line -> line.contains("Methods.hangs"));
            assertGives(run(program, CALM, 1), CALM_UPSIDE_DOWN);
        }
    }

    @Test
    void anExitIsACrashAndTheNextRunWorks() throws Exception {
        try (ProgramUnderTest program = method("exits", Duration.ZERO)) {
            assertFails(run(program, TROUBLE, 1), Answer.Mishap.CRASH, "exit code 3");
            assertGives(run(program, CALM, 1), CALM_UPSIDE_DOWN);
        }
    }

    @Test
    void anExceptionComesBackWithItsPlace() throws Exception {
        try (ProgramUnderTest program = method("crashes", Duration.ofSeconds(Long.MAX_VALUE))) {
            Answer answer = run(program, TROUBLE, 1);

            assertFails(answer, Answer.Mishap.CRASH, "ArrayIndexOutOfBoundsException");
            assertThat(answer.transcript()).last().asString().contains("Methods.crashes");
        }
    }

    @Test
    void whatCannotBeFoundIsRefused() {
        assertThatThrownBy(() -> open("com.acme.Life#step", Duration.ZERO))
                .hasMessageContaining("there is no class com.acme.Life");
        assertThatThrownBy(() -> method("step", Duration.ZERO)).hasMessageContaining("has no method step");
        assertThatThrownBy(() -> open("com.acme.Life", Duration.ZERO))
                .hasMessageContaining("expected a method such as");
    }

    @Test
    void anyAmountOfDebuggingOutputIsNoFault() throws Exception {
        try (ProgramUnderTest program = method("chatty", Duration.ZERO)) {
            assertGives(run(program, CALM, 1), CALM_UPSIDE_DOWN);
        }
    }
}

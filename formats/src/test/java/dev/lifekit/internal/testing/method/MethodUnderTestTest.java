package dev.lifekit.internal.testing.method;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lifekit.Edges;
import dev.lifekit.LifePattern;
import dev.lifekit.internal.limits.Deadline;
import dev.lifekit.internal.limits.OutOfTime;
import dev.lifekit.internal.testing.program.Answer;
import dev.lifekit.internal.testing.program.Dialect;
import dev.lifekit.internal.testing.wiring.Hints;
import dev.lifekit.internal.testing.wiring.LambdaWiring;
import dev.lifekit.internal.testing.wiring.MethodWiring;
import dev.lifekit.internal.testing.wiring.Wiring;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;

class MethodUnderTestTest {
    static final class Methods {
        private Methods() {}

        @SuppressWarnings("DoNotCallSuggester") // It stands for a method of the user's, which is called.
        static int[][] crashes(int[][] board) {
            throw new IllegalStateException("outer", new ArithmeticException("inner"));
        }

        static int[][] waits(int[][] board) {
            while (!Thread.currentThread().isInterrupted()) {
                LockSupport.park();
            }
            return board;
        }

        static int[][] needsADaemon(int[][] board) {
            return Thread.currentThread().isDaemon() ? board : null;
        }

        static int twice(int number) {
            return 2 * number;
        }
    }

    static final class BrokenAtLoad {
        static final int SIDE = Integer.parseInt("ten");

        private BrokenAtLoad() {}

        static int[][] step(int[][] board) {
            return new int[SIDE][board.length];
        }
    }

    private static Answer run(Wiring method) throws IOException {
        return new MethodUnderTest(method, Duration.ZERO)
                .run(LifePattern.of(new int[][] {{0, 1}}, Edges.DEAD), 1, Dialect.usual());
    }

    @Test
    void aCrashShowsWhatWasThrownAndOnlyTheUsersFrames() throws IOException {
        Answer.Failed failed = (Answer.Failed) run(MethodWiring.find(Methods.class, "crashes", Hints.NONE));

        assertThat(failed.reason()).isEqualTo("the method threw java.lang.IllegalStateException: outer");
        assertThat(failed.lastWords())
                .hasSize(3)
                .contains("Caused by: java.lang.ArithmeticException: inner")
                .filteredOn(line -> line.startsWith("at "))
                .allMatch(frame -> frame.contains("Methods.crashes("));
    }

    @Test
    void soDoesACrashInALambda() throws IOException {
        Answer.Failed failed = (Answer.Failed)
                run(LambdaWiring.of(LambdaWiring.Shape.INTS, board -> Methods.crashes((int[][]) board)));

        assertThat(failed.reason()).endsWith("outer");
        assertThat(failed.lastWords())
                .filteredOn(line -> line.startsWith("at "))
                .isNotEmpty()
                .allMatch(frame -> frame.contains("MethodUnderTestTest"));
    }

    @Test
    void aClassThatCannotBeInitialisedShowsWhy() throws IOException {
        Answer.Failed failed = (Answer.Failed) run(MethodWiring.find(BrokenAtLoad.class, "step", Hints.NONE));

        assertThat(failed.reason()).startsWith("the method threw java.lang.NumberFormatException");
    }

    @Test
    void aWrongNameIsRefusedWithTheMethodsThatTakeABoard() {
        assertThatThrownBy(() -> MethodWiring.find(Methods.class, "thrice", Hints.NONE))
                .hasMessageEndingWith("those that may fit are crashes, needsADaemon and waits");
    }

    @Test
    void aMethodCannotKeepTheJvmAlive() throws IOException {
        assertThat(run(MethodWiring.find(Methods.class, "needsADaemon", Hints.NONE)))
                .isInstanceOf(Answer.Given.class);
    }

    @Test
    void aRunWithNoLimitOfItsOwnEndsAtTheThreadsDeadlineOrAnInterrupt() {
        Wiring waits = MethodWiring.find(Methods.class, "waits", Hints.NONE);

        assertThatThrownBy(() -> Deadline.after(Duration.ofMillis(50)).enforce(() -> run(waits)))
                .isInstanceOf(OutOfTime.class);
        Thread.currentThread().interrupt();
        assertThatThrownBy(() -> run(waits)).isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
    }
}

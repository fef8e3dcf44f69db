package dev.lifekit.internal.check.conform;

import dev.lifekit.internal.check.conform.World.Point;
import dev.lifekit.internal.message.Words;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A Java method, run on a thread of its own so that a hang can be left behind. */
public final class MethodUnderTest implements ProgramUnderTest {
    private static final int STACK_LINES = 4;

    private final UnaryOperator<World> step;
    private final Duration timeout;

    /** The function gives the next generation, and is applied as often as a trial asks. */
    public MethodUnderTest(UnaryOperator<World> step, Duration timeout) {
        this.step = step;
        this.timeout = timeout;
    }

    public static UnaryOperator<World> onArrays(UnaryOperator<int[][]> method) {
        return world -> {
            int[][] board = new int[world.height()][world.width()];
            world.alive().forEach(cell -> board[(int) cell.y()][(int) cell.x()] = 1);
            return toWorld(Objects.requireNonNull(method.apply(board), "the method returned null"));
        };
    }

    private static World toWorld(int[][] board) {
        int width = board.length == 0 ? 0 : board[0].length;
        Set<Point> alive = new HashSet<>();
        for (int y = 0; y < board.length; y++) {
            if (board[y].length != width) {
                throw new BadBoard("expected " + width + " cells in row " + y + ", found " + board[y].length);
            }
            for (int x = 0; x < width; x++) {
                if (board[y][x] == 1) {
                    alive.add(new Point(x, y));
                } else if (board[y][x] != 0) {
                    throw new BadBoard("expected 0 or 1 in row " + y + ", column " + x + ", found " + board[y][x]);
                }
            }
        }
        return new World(width, board.length, alive);
    }

    private static final class BadBoard extends RuntimeException {
        private static final long serialVersionUID = 1;

        BadBoard(String message) {
            super(message);
        }
    }

    @Override
    public Answer run(Trial trial) {
        FutureTask<World> task = new FutureTask<>(() -> {
            World world = trial.input();
            for (long done = 0; done < trial.generations(); done++) {
                world = step.apply(world);
            }
            return world;
        });
        Thread thread = new Thread(task, "lifekit-conform");
        thread.setDaemon(true);
        thread.start();
        try {
            return new Answer.Given(task.get(timeout.toMillis(), TimeUnit.MILLISECONDS), true);
        } catch (TimeoutException e) {
            return new Answer.Failed(
                    "no answer within the time limit of " + Words.seconds(timeout), top(thread.getStackTrace()), true);
        } catch (ExecutionException e) {
            Throwable cause = Objects.requireNonNull(e.getCause());
            return cause instanceof BadBoard
                    ? new Answer.Failed("unreadable board: " + cause.getMessage(), List.of(), false)
                    : new Answer.Failed("the method threw " + cause, top(cause.getStackTrace()), false);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("interrupted");
        } finally {
            task.cancel(true);
        }
    }

    private static List<String> top(StackTraceElement[] stack) {
        return Stream.of(stack).limit(STACK_LINES).map(frame -> "at " + frame).toList();
    }
}

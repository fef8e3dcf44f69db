package dev.lifekit.internal.testing.program;

import dev.lifekit.LifePattern;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A method with one object of its class, called as its author would call it: {@code board = life.step(board)}. A new
 * object or a copy of the board for each generation would hide every slip with a buffer.
 */
final class MethodInstance {
    private static final int STACK_LINES = 4;

    private final StepMethod method;
    private StepMethod.@Nullable Body body;
    private @Nullable Object returned;

    MethodInstance(StepMethod method) {
        this.method = method;
    }

    /** Steps on this thread, and stops early at a failure, at a board of another size, or if the thread is interrupted. */
    List<Answer> steps(LifePattern input, long generations, Dialect dialect, Handover handover) throws IOException {
        if (handover != Handover.OBJECT_AND_BOARD) {
            returned = null;
        }
        List<Answer> answers = new ArrayList<>();
        Answer.Given last = Answer.Given.of(input);
        do {
            Answer answer = step(last.asInputAfter(input, answers.size()), dialect);
            if (!(answer instanceof Answer.Given given)) {
                answers.add(answer);
                break;
            }
            last = new Answer.Given(given.pattern(), given.isPlaced() && last.isPlaced(), given.printed());
            answers.add(last);
        } while (answers.size() < generations
                && last.wrongSize(input).isEmpty()
                && !Thread.currentThread().isInterrupted());
        return answers;
    }

    private Answer step(LifePattern current, Dialect dialect) throws IOException {
        Object board = returned != null && method.takesWhatItReturns()
                ? returned
                : method.type().valueOf(current, dialect);
        try {
            if (body == null) {
                body = method.maker().make();
            }
            returned = body.next(board);
        } catch (ReflectiveOperationException | RuntimeException | Error e) {
            boolean isWrapped = e instanceof InvocationTargetException || e instanceof ExceptionInInitializerError;
            Throwable cause = isWrapped && e.getCause() != null ? e.getCause() : e;
            return Answer.Failed.of(Answer.Mishap.CRASH, "the method threw " + cause, top(cause.getStackTrace()));
        }
        return BoardType.answerOf(returned, current, dialect);
    }

    /** The first frames of a stack, down to those that called the user's code. */
    static List<String> top(StackTraceElement[] stack) {
        return Stream.of(stack)
                .takeWhile(frame -> !frame.getClassName().startsWith("jdk.internal.reflect.")
                        && !frame.getClassName().equals(StepMethod.class.getName())
                        && !frame.getClassName().equals(MethodInstance.class.getName()))
                .limit(STACK_LINES)
                .map(frame -> "at " + frame)
                .toList();
    }
}

package dev.lifekit.internal.testing.method;

import dev.lifekit.Edges;
import dev.lifekit.LifePattern;
import dev.lifekit.Rule;
import dev.lifekit.internal.batch.Problem;
import dev.lifekit.internal.limits.Refusal;
import dev.lifekit.internal.testing.Sample;
import dev.lifekit.internal.testing.program.Answer;
import dev.lifekit.internal.testing.program.AnswerReader;
import dev.lifekit.internal.testing.program.Dialect;
import dev.lifekit.internal.testing.program.Handover;
import dev.lifekit.internal.testing.program.Traits;
import dev.lifekit.internal.testing.wiring.Thrown;
import dev.lifekit.internal.testing.wiring.Wiring;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A method with one object of its class, called as its author would call it: {@code board = life.step(board)}. A new object or a
 * copy of the board for each generation would hide every slip with a buffer.
 */
final class MethodInstance {
    private static final int STACK_LINES = 4;
    private static final int MAX_CAUSES = 3;

    private final Wiring wiring;
    private Wiring.@Nullable Body body;
    private @Nullable Object returned;

    MethodInstance(Wiring wiring) {
        this.wiring = wiring;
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
        // Code that takes coordinates gets the pattern's own, even on a grid.
        Sample cells = Sample.of(
                wiring.traits().takes() == Traits.Takes.PLANE
                        ? current.withRule(current.rule().onPlane())
                        : current);
        // Text has no line break at its end.
        String text = wiring.traits().takes() == Traits.Takes.TEXT
                ? dialect.write(current, 1).replaceFirst("\\n\\z", "")
                : null;
        return guarded(() -> {
            Object board = returned != null && wiring.takesWhatItGives() ? returned : text != null ? text : make(cells);
            body = body == null ? wiring.start(cells) : body;
            returned = body.next(board, cells);
            return returned instanceof String answer
                    ? AnswerReader.read(answer, current, dialect)
                    : Answer.Given.of(patternOf(wiring.view(returned, cells), current));
        });
    }

    /** The wiring was proven on a few boards, and is proven again on each that is judged. */
    private Object make(Sample cells) {
        Object board = wiring.make(cells);
        if (wiring.traits().holdsBoard()
                && wiring.takesWhatItGives()
                && !wiring.view(board, cells).equals(cells)) {
            throw new Refusal("it did not come back out of the object as it was put in, before any step");
        }
        return board;
    }

    private static LifePattern patternOf(Sample cells, LifePattern before) {
        LifePattern pattern = cells.toPattern(Rule.LIFE, Edges.DEAD);
        return cells.isPlane() ? before.withCells(pattern.cells()) : pattern;
    }

    /** Only places say where they are. */
    Answer read(byte[] file, LifePattern right) throws IOException {
        Sample frame = Sample.of(right);
        return guarded(() -> {
            Sample cells = wiring.view(wiring.start(frame).next(file, frame), frame);
            return new Answer.Given(
                    Sample.plane(cells.alive()).toPattern(Rule.LIFE, Edges.NONE), cells.isPlane(), List.of());
        });
    }

    Answer write(LifePattern board) throws IOException {
        Sample cells = Sample.of(board);
        return guarded(
                () -> new Answer.Written(String.valueOf(wiring.start(cells).next(wiring.make(cells), cells))));
    }

    private static Answer guarded(Problem.Work<Answer> call) throws IOException {
        try {
            return call.run();
        } catch (Refusal e) {
            return Answer.Failed.of(Answer.Mishap.UNREADABLE, "unreadable board: " + e.getMessage(), List.of());
        } catch (RuntimeException | Error e) {
            Throwable thrown = Thrown.unwrap(e);
            List<String> trace = new ArrayList<>(top(thrown.getStackTrace()));
            Stream.iterate(thrown.getCause(), Objects::nonNull, Throwable::getCause)
                    .limit(MAX_CAUSES)
                    .forEach(cause -> {
                        trace.add("Caused by: " + cause);
                        trace.addAll(top(cause.getStackTrace()));
                    });
            return new Answer.Failed(Answer.Mishap.CRASH, "the method threw " + thrown, trace, List.of(), thrown);
        }
    }

    /** The first frames of the user's own code in a stack. */
    static List<String> top(StackTraceElement[] stack) {
        return Stream.of(stack)
                .takeWhile(frame -> !frame.getClassName().startsWith(Wiring.class.getPackageName())
                        && !List.of(MethodInstance.class.getName(), "dev.lifekit.testing.StepFunction")
                                .contains(frame.getClassName()))
                .filter(frame -> !frame.getClassName().matches("(java|jdk|sun)\\..*"))
                .limit(STACK_LINES)
                .map(frame -> "at " + frame.getClassName() + "." + frame.getMethodName() + "(" + frame.getFileName()
                        + ":" + frame.getLineNumber() + ")")
                .toList();
    }
}

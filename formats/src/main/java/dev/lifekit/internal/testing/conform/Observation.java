package dev.lifekit.internal.testing.conform;

import dev.lifekit.internal.testing.Sample;
import dev.lifekit.internal.testing.Sample.Point;
import dev.lifekit.internal.testing.program.Answer;
import dev.lifekit.internal.testing.program.ProgramUnderTest;
import dev.lifekit.internal.wording.Words;
import java.io.IOException;
import java.time.Duration;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A trial, its right answer, and the program's.
 *
 * @param actual the cells of the answer, unless the program gave none
 */
record Observation(
        Trial trial,
        Sample expected,
        Answer answer,
        @Nullable Sample actual,
        Duration time) {

    static Observation of(ProgramUnderTest program, ProgramSpec spec, Trial trial) throws IOException {
        long start = System.nanoTime();
        Answer answer = program.run(spec.pattern(trial.input()), trial.generations(), spec.dialect());
        Duration time = Duration.ofNanos(System.nanoTime() - start);
        Sample actual = answer instanceof Answer.Given given ? Sample.of(given.pattern()) : null;
        return new Observation(trial, spec.expected(trial), answer, actual, time);
    }

    Sample input() {
        return trial.input();
    }

    boolean isRight() {
        return is(expected);
    }

    /** An answer with no position can only be judged by its shape. */
    boolean isPlaced() {
        return answer instanceof Answer.Given given && given.isPlaced();
    }

    /** Whether it gave cells, but did not say where. */
    boolean lacksPosition() {
        return actual != null && !isPlaced();
    }

    boolean is(Sample world) {
        return actual != null
                && (isPlaced() ? actual.equals(world) : actual.atOrigin().equals(world.atOrigin()));
    }

    /** Whether the program gave cells, on a board of the right size. */
    boolean isAnswered() {
        return actual != null && actual.width() == expected.width() && actual.height() == expected.height();
    }

    boolean ended(Answer.Mishap mishap) {
        return answer instanceof Answer.Failed failed && failed.mishap() == mishap;
    }

    boolean hung() {
        return ended(Answer.Mishap.HANG);
    }

    /** The cells that should be alive and are not. */
    Set<Point> missing() {
        return actual == null ? Set.of() : aligned(expected).without(aligned(actual));
    }

    /** The cells that are alive and should not be. */
    Set<Point> extra() {
        return actual == null ? Set.of() : aligned(actual).without(aligned(expected));
    }

    private Sample aligned(Sample world) {
        return isPlaced() ? world : world.atOrigin();
    }

    Stream<Point> wrongCells() {
        return Stream.concat(missing().stream(), extra().stream());
    }

    /** Whether nothing that happens at an edge can reach a cell in this many generations. */
    boolean isInterior(Point cell) {
        long reach = trial.generations();
        return input().has(cell.x() - reach, cell.y() - reach) && input().has(cell.x() + reach, cell.y() + reach);
    }

    boolean hasInterior() {
        return isInterior(new Point(input().width() / 2, input().height() / 2));
    }

    boolean isInteriorRight() {
        return isAnswered() && wrongCells().noneMatch(this::isInterior);
    }

    int longerSide() {
        return trial.longerSide();
    }

    boolean isLarge() {
        return trial.isLarge();
    }

    boolean isOblong() {
        return trial.isOblong();
    }

    String whatWentWrong() {
        if (answer instanceof Answer.Failed failed) {
            return failed.reason();
        }
        Sample given = Objects.requireNonNull(actual);
        return isAnswered()
                ? Words.count(missing().size(), "cell") + " missing, " + extra().size() + " extra"
                : "expected " + Words.count(expected.height(), "row") + " of " + expected.width() + ", found "
                        + Words.count(given.height(), "row") + " of " + given.width();
    }

    double size() {
        return trial.size();
    }
}

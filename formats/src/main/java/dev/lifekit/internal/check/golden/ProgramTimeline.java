package dev.lifekit.internal.check.golden;

import dev.lifekit.Bounds;
import dev.lifekit.Cells;
import dev.lifekit.Edges;
import dev.lifekit.LifePattern;
import dev.lifekit.LimitException;
import dev.lifekit.Rule;
import dev.lifekit.internal.bridge.Rules;
import dev.lifekit.internal.check.program.Answer;
import dev.lifekit.internal.check.program.Dialect;
import dev.lifekit.internal.check.program.ProgramUnderTest;
import dev.lifekit.internal.io.Frames;
import dev.lifekit.internal.support.Deadline;
import dev.lifekit.internal.support.Refusal;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/**
 * One input, taken through rising generations by somebody else's program. One that steps once is called again and again.
 *
 * <p>A program that works on boards can be tested on the plane too. For each call the pattern is laid on a board with so
 * wide a dead margin that nothing can reach the edge, and is then lifted off again.
 */
final class ProgramTimeline {
    /** A call may run this many generations if the board must be padded for them. */
    private static final long LONGEST_PADDED_CALL = 16;

    private static final double MAX_BOARD_CELLS = 4e6;

    private final ProgramUnderTest program;
    private final Dialect dialect;
    private final Rule rule;
    private Answer latest;
    private long generations;

    ProgramTimeline(LifePattern input, ProgramUnderTest program, Dialect dialect) {
        this.program = program;
        this.dialect = dialect;
        boolean takesStates = program.takesText() && dialect.format().holdsEverything();
        LifePattern sent = takesStates ? input : Rules.withoutMarkings(input);
        rule = sent.rule();
        if (Rules.hasStates(sent) && !takesStates) {
            throw new Refusal("cannot send the states of " + rule
                    + " to code that takes two; a program can take them with --format rle");
        }
        latest = new Answer.Given(
                LifePattern.of(Cells.empty()).withStates(sent.states()).withRule(rule), true, List.of());
    }

    /** After a failure, every later generation fails in the same way. */
    Answer at(long wanted) throws IOException {
        while (generations < wanted && latest instanceof Answer.Given before) {
            Deadline.check();
            boolean pads = takesBoards() && Frames.finiteBoard(rule).isEmpty();
            long step = program.countsGenerations(dialect)
                    ? Math.min(wanted - generations, pads ? LONGEST_PADDED_CALL : Long.MAX_VALUE)
                    : 1;
            LifePattern current = before.pattern();
            Answer answer = takesBoards() ? callOnBoard(current, step) : call(current, step);
            latest = answer instanceof Answer.Given given
                    ? new Answer.Given(
                            current.withStates(given.pattern().states()),
                            before.isPlaced() && given.isPlaced(),
                            List.of())
                    : answer;
            generations += step;
        }
        return latest;
    }

    private Answer call(LifePattern sent, long step) throws IOException {
        if (takesBoards() && !Frames.whole(sent).equals(sent.rule().board())) {
            throw new Refusal("cannot send cells outside their grid, " + rule);
        }
        Answer answer = program.run(sent, step, dialect);
        Optional<String> wrongSize = answer instanceof Answer.Given given ? given.wrongSize(sent) : Optional.empty();
        return wrongSize
                .<Answer>map(fault -> new Answer.Failed(Answer.Mishap.UNREADABLE, fault, List.of(), answer.printed()))
                .orElse(answer);
    }

    private Answer callOnBoard(LifePattern current, long step) throws IOException {
        Bounds area =
                padded(Frames.wholeOrOneCell(current), step * Rules.of(rule).range() + 1);
        if (area.width().multiply(area.height()).doubleValue() > MAX_BOARD_CELLS) {
            throw new LimitException(
                    LimitException.Kind.SIZE,
                    "at generation " + generations + " the board would be " + area.width() + " x " + area.height()
                            + ", past the limit of 4,000,000 cells for a program that takes boards");
        }
        if (Frames.finiteBoard(rule).isPresent()) {
            return call(current, step);
        }
        Rule board = rule.onBoard(area.width().longValue(), area.height().longValue(), Edges.DEAD);
        long dx = board.board().orElseThrow().minX() - area.minX();
        long dy = board.board().orElseThrow().minY() - area.minY();
        Answer answer = call(current.withRule(board).withCells(current.cells().translate(dx, dy)), step);
        return answer instanceof Answer.Given given
                ? Answer.Given.of(current.withCells(given.pattern().cells().translate(-dx, -dy)))
                : answer;
    }

    /** A finite side of a grid is a real edge, and gets no margin. */
    private Bounds padded(Bounds frame, long margin) {
        long across =
                rule.board().filter(grid -> !Frames.isEndless(grid.minX())).isPresent() ? 0 : margin;
        long down = rule.board().filter(grid -> !Frames.isEndless(grid.minY())).isPresent() ? 0 : margin;
        try {
            return new Bounds(
                    Math.subtractExact(frame.minX(), across),
                    Math.subtractExact(frame.minY(), down),
                    Math.addExact(frame.maxX(), across),
                    Math.addExact(frame.maxY(), down));
        } catch (ArithmeticException e) {
            throw new LimitException(
                    LimitException.Kind.RANGE,
                    "the pattern is too near the end of the 64-bit range to be given a margin");
        }
    }

    boolean takesBoards() {
        return program.takesBoards(dialect);
    }
}

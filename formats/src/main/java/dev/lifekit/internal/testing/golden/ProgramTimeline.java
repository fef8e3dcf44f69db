package dev.lifekit.internal.testing.golden;

import dev.lifekit.Bounds;
import dev.lifekit.Edges;
import dev.lifekit.LifePattern;
import dev.lifekit.LimitException;
import dev.lifekit.Rule;
import dev.lifekit.internal.formats.Frames;
import dev.lifekit.internal.limits.Deadline;
import dev.lifekit.internal.limits.Refusal;
import dev.lifekit.internal.testing.Limits;
import dev.lifekit.internal.testing.Sample;
import dev.lifekit.internal.testing.program.Answer;
import dev.lifekit.internal.testing.program.Dialect;
import dev.lifekit.internal.testing.program.Handover;
import dev.lifekit.internal.testing.program.ProgramUnderTest;
import dev.lifekit.internal.testing.program.StatefulProgram;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One input, taken through rising generations by somebody else's program. One that steps once is called again and again.
 *
 * <p>A program that works on boards can be tested on the plane too. The pattern is laid on a board with so wide a dead
 * margin that nothing can reach the edge, and is then lifted off again. A method keeps its object and its board for as
 * long as that margin lasts, since the object may have buffers of the board's size.
 */
final class ProgramTimeline {
    /** A call may run this many generations if the board must be padded for them, or if each of them is reported. */
    private static final long LONGEST_SHORT_CALL = 16;

    private static final double MAX_BOARD_CELLS = 4e6;

    /** Is shown the answers that come before the wanted one. */
    interface Observer {
        void see(long generation, Answer.Given answer);
    }

    private final LifePattern start;
    private final Verifier.StandIn standIn;
    private final ProgramUnderTest program;
    private final Dialect dialect;
    private final Rule rule;
    private final long lastGeneration;
    private Answer latest;
    private long generations;
    private @Nullable Answer first;
    private Handover handover = Handover.NOTHING;

    /** The part of the plane that the program's board stands for. */
    private @Nullable Bounds area;

    ProgramTimeline(LifePattern input, Verifier.StandIn standIn, long lastGeneration) {
        this.standIn = standIn;
        this.lastGeneration = lastGeneration;
        program = standIn.program();
        dialect = standIn.dialect();
        boolean takesStates = program.takesText() && dialect.format().holdsEverything();
        start = takesStates ? input : input.withoutMarkings();
        rule = start.rule();
        if (start.hasStates() && !takesStates) {
            throw new Refusal("cannot send the states of " + rule
                    + " to code that takes two; a program can take them with --format rle");
        }
        latest = Answer.Given.of(Answer.Given.of(start).asInputAfter(start, 0));
    }

    /** After a failure, every later generation fails in the same way. */
    Answer at(long wanted, Observer observer) throws IOException {
        boolean asksForNone = wanted == 0 && !isMethod() && program.countsGenerations(dialect);
        while ((asksForNone || generations < wanted) && latest instanceof Answer.Given before) {
            Deadline.check();
            asksForNone = false;
            long step = stepTowards(wanted);
            for (Answer answer : pads() ? callPadded(before.pattern(), step) : call(before.pattern(), step)) {
                generations += isMethod() ? 1 : step;
                latest = answer instanceof Answer.Given given
                        ? new Answer.Given(
                                given.asInputAfter(start, generations),
                                before.isPlaced() && given.isPlaced(),
                                List.of())
                        : answer;
                first = generations == 1 ? latest : first;
                if (generations < wanted && latest instanceof Answer.Given given) {
                    observer.see(generations, given);
                }
            }
        }
        return latest;
    }

    /**
     * What else to ask for, where doing nothing would have matched a golden. A program that is told how far to run may
     * be right for one generation and idle for more, so it is also asked for the one after the golden's.
     */
    List<Long> generationsToConfirm(long golden) {
        boolean runsAllAtOnce = !isMethod() && !pads() && program.countsGenerations(dialect);
        return runsAllAtOnce && golden > 0 && golden < Long.MAX_VALUE ? List.of(1L, golden + 1) : List.of(1L);
    }

    /** The answer of a run of its own, unless the program has given it on the way. */
    Answer anew(long wanted) throws IOException {
        return wanted == 1 && first != null
                ? first
                : new ProgramTimeline(start, standIn, wanted).at(wanted, (generation, answer) -> {});
    }

    private long stepTowards(long wanted) {
        if (!program.countsGenerations(dialect)) {
            return 1;
        }
        long longest = isMethod() || pads() ? LONGEST_SHORT_CALL : Long.MAX_VALUE;
        return Math.min(wanted - generations, longest);
    }

    private boolean isMethod() {
        return program instanceof StatefulProgram;
    }

    private boolean pads() {
        return program.takesBoards(dialect) && Frames.finiteBoard(rule).isEmpty();
    }

    /** A method's answer for each generation, or a program's for the last. */
    private List<Answer> call(LifePattern sent, long step) throws IOException {
        if (program.takesBoards(dialect)) {
            refuseIfHuge(Frames.wholeOrOneCell(sent));
            if (!Frames.whole(sent).equals(sent.rule().board())) {
                throw new Refusal("cannot send cells outside their grid, " + rule);
            }
        }
        Limits limits = program.traits().limits();
        if (!limits.equals(Limits.NONE) && !limits.allows(Sample.of(sent))) {
            throw new Refusal(
                    "cannot send this pattern to code that takes only " + String.join(" and ", limits.inWords()));
        }
        List<Answer> answers = program instanceof StatefulProgram method
                ? method.steps(sent, step, dialect, handover)
                : List.of(program.run(sent, step, dialect));
        handover = Handover.OBJECT_AND_BOARD;
        return answers.stream().map(answer -> ofRightSize(answer, sent)).toList();
    }

    private static Answer ofRightSize(Answer answer, LifePattern sent) {
        Optional<String> wrongSize = answer instanceof Answer.Given given ? given.wrongSize(sent) : Optional.empty();
        return wrongSize
                .<Answer>map(fault -> new Answer.Failed(Answer.Mishap.UNREADABLE, fault, List.of(), answer.printed()))
                .orElse(answer);
    }

    /** A method is run for fewer generations than were asked for, if its board has room for no more. */
    private List<Answer> callPadded(LifePattern current, long step) throws IOException {
        long fitting = isMethod() ? step : 0;
        while (fitting > 0 && (area == null || !area.equals(Frames.around(area, reach(current, fitting))))) {
            fitting /= 2;
        }
        if (area == null || fitting == 0) {
            area = grownToFit(
                    reach(current, isMethod() ? Math.min(lastGeneration - generations, LONGEST_SHORT_CALL) : step));
            handover = Handover.NOTHING;
            fitting = step;
        }
        refuseIfHuge(area);
        Rule board = rule.onBoard(area.width().longValue(), area.height().longValue(), Edges.DEAD);
        long dx = board.board().orElseThrow().minX() - area.minX();
        long dy = board.board().orElseThrow().minY() - area.minY();
        return call(current.withRule(board).withCells(current.cells().translate(dx, dy)), fitting).stream()
                .map(answer -> answer instanceof Answer.Given given
                        ? Answer.Given.of(
                                current.withCells(given.pattern().cells().translate(-dx, -dy)))
                        : answer)
                .toList();
    }

    /** Code that takes only square boards, or boards of one size, is given more dead cells to the right and below. */
    private Bounds grownToFit(Bounds needed) {
        Limits limits = program.traits().limits();
        long side = Math.max(
                limits.minSide(),
                limits.isSquare() ? needed.width().max(needed.height()).longValue() : 0);
        return rule.board().isPresent()
                ? needed
                : Frames.around(
                        needed,
                        new Bounds(
                                needed.minX(),
                                needed.minY(),
                                needed.minX() + Math.max(side, limits.columns()) - 1,
                                needed.minY() + Math.max(side, limits.rows()) - 1));
    }

    private void refuseIfHuge(Bounds board) {
        if (board.width().multiply(board.height()).doubleValue() > MAX_BOARD_CELLS) {
            throw new LimitException(
                    LimitException.Kind.SIZE,
                    "at generation " + generations + " the board would be " + board.width() + " x " + board.height()
                            + ", past the limit of 4,000,000 cells for a program that takes boards");
        }
    }

    /** A board whose edge the pattern cannot reach in so many generations. */
    private Bounds reach(LifePattern pattern, long step) {
        return padded(Frames.wholeOrOneCell(pattern), step * rule.range() + 1);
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
}

package dev.lifekit.internal.testing.conform;

import dev.lifekit.Edges;
import dev.lifekit.Life;
import dev.lifekit.LifePattern;
import dev.lifekit.Rule;
import dev.lifekit.internal.bridge.Rules;
import dev.lifekit.internal.limits.Refusal;
import dev.lifekit.internal.rule.RuleFamilies;
import dev.lifekit.internal.rule.Transition;
import dev.lifekit.internal.testing.Limits;
import dev.lifekit.internal.testing.Sample;
import dev.lifekit.internal.testing.program.Dialect;
import dev.lifekit.internal.testing.program.ProgramUnderTest;
import dev.lifekit.internal.testing.program.Traits;
import dev.lifekit.internal.wording.BadRequest;

/**
 * What a program claims to do, and how it wants to be spoken to.
 *
 * @param longestRun the most generations that it can be asked for, beside its usual number
 * @param readsPositions whether its input can put cells anywhere on the plane
 */
public record ProgramSpec(
        Rule rule,
        Edges edges,
        long generations,
        Dialect dialect,
        Limits limits,
        long longestRun,
        boolean readsPositions) {
    /** The seed unless another is given. */
    public static final long DEFAULT_SEED = 1970;

    public static final int MAX_GENERATIONS = 1000;

    public ProgramSpec {
        if (!suits(rule)) {
            throw new Refusal("expected a two-state rule of range 1 with no grid and no B0, found " + rule
                    + (rule.canStep() ? "" : RuleFamilies.suggestion(rule.toString())));
        }
        if (generations < 1 || generations > MAX_GENERATIONS) {
            throw new Refusal("expected 1 to " + MAX_GENERATIONS + " generations, found " + generations);
        }
        if (edges == Edges.NONE && (limits.isFixed() || limits.isSquare())) {
            throw new Refusal("expected dead or joined edges for a board of a fixed size or shape, found none");
        }
        if (limits.isFixed() && !limits.allows(limits.columns(), limits.rows())) {
            throw new Refusal(
                    "expected a fixed size within the other limits, found " + limits.rows() + "x" + limits.columns());
        }
    }

    /** For a program of which no more is known yet. */
    public static ProgramSpec of(Rule rule, Edges edges, long generations, Dialect dialect, Limits limits) {
        return new ProgramSpec(
                rule, edges, generations, dialect, limits, 0, !dialect.format().spellsOutRows());
    }

    public static boolean suits(Rule rule) {
        return Rules.of(rule) instanceof Transition transition && rule.board().isEmpty() && !transition.lives(0);
    }

    /** With what the program itself shows that it can do. Unless its edges were stated, code that has none is on the plane. */
    public ProgramSpec forProgram(ProgramUnderTest program, boolean areEdgesStated) {
        Traits traits = program.traits();
        Limits both = traits.limits().and(limits);
        if (edges == Edges.NONE && areEdgesStated && traits.takes() == Traits.Takes.BOARD) {
            throw new BadRequest("expected dead or joined edges for a method that takes a board, found none");
        }
        Edges world = areEdgesStated || program.takesText()
                ? edges
                : traits.isUnbounded() && !both.isFixed() && !both.isSquare() ? Edges.NONE : Edges.DEAD;
        long longest = program.countsGenerations(dialect) ? Traits.ANY_RUN : traits.longestRun();
        return new ProgramSpec(
                rule,
                world,
                generations,
                dialect,
                world == Edges.NONE ? both.withMinSide(1) : both,
                longest,
                !program.takesBoards(dialect));
    }

    ProgramSpec with(Dialect other) {
        return new ProgramSpec(rule, edges, generations, other, limits, longestRun, readsPositions);
    }

    Transition transition() {
        return (Transition) Rules.of(rule);
    }

    public LifePattern pattern(Sample world) {
        return world.toPattern(rule, edges);
    }

    /** The right answer. */
    public Sample expected(Trial trial) {
        return Sample.of(Life.evolve(pattern(trial.input()), trial.generations()));
    }
}

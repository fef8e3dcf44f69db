package dev.lifekit.internal.check.conform;

import dev.lifekit.Edges;
import dev.lifekit.Life;
import dev.lifekit.LifePattern;
import dev.lifekit.Rule;
import dev.lifekit.internal.rule.RuleParser;
import dev.lifekit.internal.rule.Transition;
import dev.lifekit.internal.support.Refusal;

/**
 * What a program claims to do.
 *
 * @param anyGenerations whether it can be told how many generations to run
 * @param readsPositions whether its input can put cells anywhere on the plane
 */
public record ProgramSpec(Rule rule, Edges edges, long generations, boolean anyGenerations, boolean readsPositions) {
    /** The seed unless another is given. */
    public static final long DEFAULT_SEED = 1970;

    private static final long MAX_GENERATIONS = 1000;

    public ProgramSpec {
        if (!rule.canStep() || rule.board().isPresent() || transitionOf(rule).lives(0)) {
            throw new Refusal("expected a two-state rule with no grid and no B0, found " + rule);
        }
        if (generations < 1 || generations > MAX_GENERATIONS) {
            throw new Refusal("expected 1 to " + MAX_GENERATIONS + " generations, found " + generations);
        }
    }

    private static Transition transitionOf(Rule rule) {
        return RuleParser.parse(rule.toString()).orElseThrow();
    }

    Transition transition() {
        return transitionOf(rule);
    }

    public LifePattern pattern(World world) {
        return world.toPattern(rule, edges);
    }

    /** The right answer. */
    public World expected(Trial trial) {
        World input = trial.input();
        return World.of(Life.evolve(pattern(input), trial.generations()).cells(), input.width(), input.height());
    }
}

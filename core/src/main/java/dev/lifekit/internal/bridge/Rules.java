package dev.lifekit.internal.bridge;

import dev.lifekit.Rule;
import dev.lifekit.internal.rule.Automaton;
import dev.lifekit.internal.rule.Grid;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Converts between a {@link Rule} and the automaton inside, in the way that {@link Trees} describes. */
public final class Rules {
    /** What only the exported package can do. */
    public interface Access {
        Automaton automatonOf(Rule rule);

        Grid gridOf(Rule rule);

        Rule ruleOf(Automaton automaton, Rule gridOwner);
    }

    private static @Nullable Access access;

    private Rules() {}

    /** For {@link Rule} alone to call. */
    public static void install(Access installed) {
        access = installed;
    }

    public static Automaton of(Rule rule) {
        return Objects.requireNonNull(access).automatonOf(rule);
    }

    public static Grid gridOf(Rule rule) {
        return Objects.requireNonNull(access).gridOf(rule);
    }

    /** The rule that runs an automaton on the grid of another rule. */
    public static Rule toRule(Automaton automaton, Rule gridOwner) {
        return Objects.requireNonNull(access).ruleOf(automaton, gridOwner);
    }
}

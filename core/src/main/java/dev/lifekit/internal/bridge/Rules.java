package dev.lifekit.internal.bridge;

import dev.lifekit.LifePattern;
import dev.lifekit.Rule;
import dev.lifekit.internal.rule.Automaton;
import dev.lifekit.internal.rule.Grid;
import dev.lifekit.internal.rule.MarkedRule;
import dev.lifekit.internal.rule.RuleFile;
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

    /** For a History or Super rule, the two-state rule of its live cells, on the same grid. Any other rule is returned as it is. */
    public static Rule withoutMarkings(Rule rule) {
        return of(rule) instanceof MarkedRule marking ? toRule(marking.base().written(), rule) : rule;
    }

    /** The same for a pattern, of which only the live cells are then left. */
    public static LifePattern withoutMarkings(LifePattern pattern) {
        return pattern.withRule(withoutMarkings(pattern.rule()));
    }

    /** Whether a pattern's rule or its cells have more than two states. */
    public static boolean hasStates(LifePattern pattern) {
        return of(pattern.rule()).states() > 2 || Trees.of(pattern.states()).size() > 1;
    }

    /** Rules that files define are equal if their names are. This tells whether two files define one name differently. */
    public static boolean areDefinedDifferently(Rule one, Rule other) {
        return of(one) instanceof RuleFile first
                && of(other) instanceof RuleFile second
                && !first.definition().equals(second.definition());
    }

    public static boolean hasMarkings(Rule rule) {
        return of(rule) instanceof MarkedRule;
    }
}

package dev.lifekit;

import dev.lifekit.internal.bridge.Rules;
import dev.lifekit.internal.limits.Refusal;
import dev.lifekit.internal.rule.Automaton;
import dev.lifekit.internal.rule.Grid;
import dev.lifekit.internal.rule.GridParser;
import dev.lifekit.internal.rule.MarkedRule;
import dev.lifekit.internal.rule.RuleFamilies;
import dev.lifekit.internal.rule.RuleFile;
import dev.lifekit.internal.rule.Transition;
import dev.lifekit.internal.rule.UnknownRule;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * A transition and the grid that it runs on. Rules that act alike are equal, however they were spelt.
 *
 * <p>A name that nothing defines, such as {@code Codd} without its rule file, cannot be stepped but keeps its text, so that its files convert. Such rules, and those that a rule file defines, are equal if their names
 * are, so that a file which only names a rule agrees with one that carries it.
 */
public final class Rule {
    /**
     * How the edges of a rule's grid are joined. {@link Rule#board} has its size.
     *
     * @since 1.1
     */
    public enum Topology {
        /** There are no edges. */
        PLANE,
        /** The cells beyond the edges are always dead. */
        BOUNDED_PLANE,
        /** Opposite edges are joined. With one infinite side, that makes a tube. */
        TORUS,
        /** Opposite edges are joined, one pair of them with a twist. */
        KLEIN_BOTTLE,
        /** Opposite edges are joined, both pairs with a twist. */
        CROSS_SURFACE,
        /** The top is joined to the left side, and the bottom to the right. */
        SPHERE
    }

    /** Conway's rule, B3/S23, on the unbounded plane. */
    public static final Rule LIFE = new Rule("B3/S23", Transition.LIFE, Grid.PLANE);

    static {
        Rules.install(new Rules.Access() {
            @Override
            public Automaton automatonOf(Rule rule) {
                return rule.automaton;
            }

            @Override
            public Grid gridOf(Rule rule) {
                return rule.grid;
            }

            @Override
            public Rule ruleOf(Automaton automaton, Rule gridOwner) {
                return gridOwner.with(automaton);
            }
        });
    }

    private final String name;
    final Automaton automaton;
    final Grid grid;

    private Rule(String name, Automaton automaton, Grid grid) {
        this.name = name;
        this.automaton = automaton;
        this.grid = automaton.fit(grid);
    }

    /**
     * Reads a rule such as {@code B36/S23}, {@code 23/3}, {@code HighLife}, {@code B2-a/S12}, {@code B2/S34H}, a MAP rule, {@code 345/2/4}, {@code LifeHistory}, {@code R5,C0,M1,S34..58,B34..45,NM}, {@code W30} or {@code WireWorld}, with an optional grid as Golly spells it, such as {@code :T30,20}.
     *
     * @param text the rule
     * @return the rule, which {@linkplain #canStep cannot step} if its notation is not one of these
     * @throws IllegalArgumentException if the text could not be a name, or is in a two-state notation but wrongly
     */
    public static Rule parse(String text) {
        if (text.isBlank()) {
            throw new Refusal("expected a rule such as B3/S23, found nothing");
        }
        String name = nameIn(text);
        Grid grid = text.contains(":")
                ? GridParser.parse(text.substring(text.indexOf(':') + 1).strip())
                : Grid.PLANE;
        if (name.isEmpty() || name.equals(LIFE.name)) {
            return LIFE.on(grid);
        }
        RuleFamilies.Named rule = RuleFamilies.read(name);
        try {
            return new Rule(rule.name(), rule.automaton(), grid);
        } catch (Refusal wrongGrid) {
            return new Rule(
                    rule.name(),
                    new UnknownRule(
                            rule.name(), rule.automaton().states(), String.valueOf(wrongGrid.getMessage()), false),
                    grid);
        }
    }

    /**
     * Reads a rule that a rule file defines. RLE that is written under it carries that file.
     *
     * @param text the rule's name, with an optional grid
     * @param ruleFile the text of the file, which has a {@code @TABLE} or a {@code @TREE}
     * @return the rule
     * @throws IllegalArgumentException if the file has a mistake, with its line, or if the name is a notation
     * @throws LimitException if its table is too large
     * @since 1.1
     */
    public static Rule parse(String text, String ruleFile) {
        String name = nameIn(text);
        Rule named = parse(text);
        if (!RuleFamilies.mayBeDefinedByFile(name, named.automaton)) {
            throw new Refusal("expected a name for the rule file, found the built-in rule " + name);
        }
        Rule rule =
                new Rule(name, RuleFile.parse(name, ruleFile, name + ".rule", 1).embedded(), named.grid);
        rule.requireSteppable();
        return rule;
    }

    private static String nameIn(String text) {
        return (text.contains(":") ? text.substring(0, text.indexOf(':')) : text).strip();
    }

    /** {@return whether lifekit can step patterns under this rule} */
    public boolean canStep() {
        return automaton.obstacle().isEmpty();
    }

    /**
     * {@return how many states a cell can have, state 0 included, if that is known}
     *
     * @since 1.1
     */
    public OptionalInt states() {
        return automaton.states() == 0 ? OptionalInt.empty() : OptionalInt.of(automaton.states());
    }

    /** {@return whether this is a History or Super rule, whose further states only mark the live and the dead cells} */
    public boolean hasMarkings() {
        return automaton instanceof MarkedRule;
    }

    /** {@return the two-state rule of a History or Super rule's live cells, on the same grid, or else this rule} */
    public Rule withoutMarkings() {
        return automaton instanceof MarkedRule marked ? with(marked.base().written()) : this;
    }

    /** {@return whether the background blinks, so that odd and even generations are stepped differently} */
    public boolean strobes() {
        return automaton.strobes();
    }

    /** {@return whether the cells are triangles, which point up and down in turn} */
    public boolean isTriangular() {
        return automaton.isTriangular();
    }

    /** {@return how many cells away the farthest neighbour lies} */
    public int range() {
        return automaton.range();
    }

    /** {@return the lines of the rule file that defines this rule, if one does} */
    public Optional<List<String>> ruleFile() {
        return automaton instanceof RuleFile file ? Optional.of(file.lines()) : Optional.empty();
    }

    /** {@return whether RLE that is written under this rule holds its rule file} */
    public boolean carriesRuleFile() {
        return automaton instanceof RuleFile file && file.isEmbedded();
    }

    /** {@return a copy that carries its rule file, if it has one} */
    public Rule carryingRuleFile() {
        return automaton instanceof RuleFile file ? with(file.embedded()) : this;
    }

    /**
     * {@return whether rule files define this rule and another differently} Two such rules are equal all the same if
     * their names are.
     *
     * @param other the second rule
     */
    public boolean isRedefinedBy(Rule other) {
        return automaton instanceof RuleFile first
                && other.automaton instanceof RuleFile second
                && !first.definition().equals(second.definition());
    }

    private Rule with(Automaton other) {
        return new Rule(other.toString(), other, grid);
    }

    /** {@return the cells of a bounded grid, or nothing on the plane} An infinite side spans the 64-bit range. */
    public Optional<Bounds> board() {
        return grid.isBounded() ? Optional.of(Bounds.of(grid.box())) : Optional.empty();
    }

    /**
     * {@return how the edges of the grid are joined}
     *
     * @since 1.1
     */
    public Topology topology() {
        return switch (grid.surface()) {
            case PLANE -> grid.isBounded() ? Topology.BOUNDED_PLANE : Topology.PLANE;
            case TORUS -> Topology.TORUS;
            case KLEIN_X, KLEIN_Y -> Topology.KLEIN_BOTTLE;
            case CROSS -> Topology.CROSS_SURFACE;
            case SPHERE -> Topology.SPHERE;
        };
    }

    /**
     * {@return this transition on a board} As in Golly, its top left cell is (-(width / 2), -(height / 2)).
     *
     * @param width the number of columns, from 1 to 2,000,000,000
     * @param height the number of rows, likewise
     * @param edges what lies beyond the board; {@link Edges#NONE} gives the plane
     * @throws IllegalArgumentException if a size is out of range
     */
    public Rule onBoard(long width, long height, Edges edges) {
        if (edges == Edges.NONE) {
            return onPlane();
        }
        if (Math.min(width, height) < 1 || Math.max(width, height) > Grid.MAX_SIDE) {
            throw new Refusal(
                    "expected a board of 1 to " + Grid.MAX_SIDE + " cells a side, found " + width + " x " + height);
        }
        return on(new Grid(edges == Edges.WRAP ? Grid.Surface.TORUS : Grid.Surface.PLANE, width, height, 0, 0));
    }

    /** {@return this transition on the unbounded plane} */
    public Rule onPlane() {
        return on(Grid.PLANE);
    }

    /**
     * {@return this transition on the grid of another rule}
     *
     * @param other the rule whose grid to take
     */
    public Rule onGridOf(Rule other) {
        return on(other.grid);
    }

    Rule on(Grid newGrid) {
        return new Rule(name, automaton, newGrid);
    }

    void requireSteppable() {
        Automaton.Obstacle obstacle = automaton.obstacle().orElse(null);
        if (obstacle != null) {
            String message = "cannot step the rule \"" + name + "\": " + obstacle.reason();
            throw obstacle.isLimit() ? new LimitException(LimitException.Kind.SIZE, message) : new Refusal(message);
        }
    }

    @Override
    @SuppressWarnings("exports")
    public boolean equals(@Nullable Object other) {
        return other instanceof Rule rule
                && automaton.meaning().equals(rule.automaton.meaning())
                && grid.equals(rule.grid);
    }

    @Override
    public int hashCode() {
        return 31 * automaton.meaning().hashCode() + grid.hashCode();
    }

    /** {@return the one canonical spelling, which <code>parse</code> and Golly both read} */
    @Override
    public String toString() {
        return name + grid;
    }
}

package dev.lifekit;

import dev.lifekit.internal.rule.Grid;
import dev.lifekit.internal.rule.GridParser;
import dev.lifekit.internal.rule.RuleNames;
import dev.lifekit.internal.rule.RuleParser;
import dev.lifekit.internal.rule.Transition;
import dev.lifekit.internal.support.Refusal;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A two-state transition and the grid that it runs on. Rules that act alike are equal, however they were spelt.
 *
 * <p>A rule from another family, such as {@code WireWorld}, cannot be stepped but keeps its text, so that its files
 * convert.
 */
public final class Rule {
    /** Conway's rule, B3/S23, on the unbounded plane. */
    public static final Rule LIFE = new Rule("B3/S23", Transition.LIFE, Grid.PLANE);

    private final String name;
    private final @Nullable Transition transition;
    final Grid grid;

    private Rule(String name, @Nullable Transition transition, Grid grid) {
        this.name = name;
        this.transition = transition;
        this.grid = grid;
    }

    /**
     * Reads a rule such as {@code B36/S23}, {@code 23/3}, {@code HighLife}, {@code B2-a/S12}, {@code B2/S34H} or a MAP
     * rule, with an optional grid as Golly spells it, such as {@code :T30,20}.
     *
     * @param text the rule
     * @return the rule, which {@linkplain #canStep cannot step} if its notation is not one of these
     * @throws IllegalArgumentException if the text could not be a name, or is in one of these notations but wrongly
     */
    public static Rule parse(String text) {
        int colon = text.indexOf(':');
        String name = (colon < 0 ? text : text.substring(0, colon)).strip();
        if (text.isBlank()) {
            throw new Refusal("expected a rule such as B3/S23, found nothing");
        }
        Grid grid = colon < 0
                ? Grid.PLANE
                : GridParser.parse(text.substring(colon + 1).strip());
        if (name.isEmpty() || name.equals(LIFE.name)) {
            return LIFE.on(grid);
        }
        Transition transition = RuleParser.parse(name).orElse(null);
        if (transition == null && !RuleParser.couldBeAName(name)) {
            throw new Refusal("expected a rule such as B3/S23, or a rule's name, found \"" + name + "\"");
        }
        return new Rule(transition == null ? name : transition.toString(), transition, grid);
    }

    /** {@return whether lifekit can step patterns under this rule} */
    public boolean canStep() {
        return transition != null;
    }

    /** {@return the cells of a bounded grid, or nothing on the plane} An infinite side spans the 64-bit range. */
    public Optional<Bounds> board() {
        return grid.isBounded() ? Optional.of(Bounds.of(grid.box())) : Optional.empty();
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

    private Rule on(Grid newGrid) {
        return new Rule(name, transition, newGrid);
    }

    Transition transition() {
        if (transition == null) {
            throw new Refusal("cannot step the rule \"" + name
                    + "\": expected a two-state rule in B/S, isotropic or MAP notation"
                    + RuleNames.nearest(name)
                            .map(meant -> "; did you mean " + meant + "?")
                            .orElse(""));
        }
        return transition;
    }

    @Override
    @SuppressWarnings("exports")
    public boolean equals(@Nullable Object other) {
        return other instanceof Rule rule && name.equals(rule.name) && grid.equals(rule.grid);
    }

    @Override
    public int hashCode() {
        return toString().hashCode();
    }

    /** {@return the one canonical spelling, which <code>parse</code> and Golly both read} */
    @Override
    public String toString() {
        return name + grid;
    }
}

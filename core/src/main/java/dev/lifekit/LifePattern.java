package dev.lifekit;

import dev.lifekit.internal.rule.GridMoves;
import dev.lifekit.internal.rule.MarkedRule;
import dev.lifekit.internal.rule.RuleFile;
import dev.lifekit.internal.rule.UnknownRule;
import dev.lifekit.internal.tree.Symmetry;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Cells with their rule, their generation and the words that go with them. Text is kept in the form that every file
 * format can hold: one line to a name, author or comment, and no white space at a line's end.
 */
public final class LifePattern {
    private final States states;
    private final Rule rule;
    private final BigInteger generation;
    private final String name;
    private final String author;
    private final List<String> comments;

    private LifePattern(
            States states, Rule rule, BigInteger generation, String name, String author, List<String> comments) {
        this.states = Objects.requireNonNull(states);
        this.rule = Objects.requireNonNull(rule);
        this.generation = generation;
        this.name = name;
        this.author = author;
        this.comments = comments;
    }

    /**
     * {@return a nameless pattern at generation 0 under Conway's rule on the plane}
     *
     * @param cells its live cells
     */
    public static LifePattern of(Cells cells) {
        return new LifePattern(States.of(cells), Rule.LIFE, BigInteger.ZERO, "", "", List.of());
    }

    /**
     * {@return a board under Conway's rule} As in Golly, a bounded grid is centred on (0,0), and {@link #toIntArray} gives
     * it back with its top left first. With no edges, or no area, the top left cell is (0,0) on the plane.
     *
     * @param board rows of 0 and 1
     * @param edges what lies beyond them
     * @throws IllegalArgumentException if the board is ragged or holds another value
     * @since 1.1
     */
    public static LifePattern of(int[][] board, Edges edges) {
        return CellArrays.toPattern(board, edges);
    }

    /**
     * {@return a board under Conway's rule, placed as one of 0 and 1 would be}
     *
     * @param board rows in which a live cell is true
     * @param edges what lies beyond them
     * @throws IllegalArgumentException if the board is ragged
     * @since 1.1
     */
    public static LifePattern of(boolean[][] board, Edges edges) {
        return of(CellArrays.asInts(board), edges);
    }

    /**
     * {@return the whole of a bounded grid as new rows of 0 and 1, its top left cell first} On the plane, they are the
     * smallest rectangle that holds the live cells. Every live state is given as 1.
     *
     * @throws IllegalArgumentException if a live cell lies outside the grid
     * @throws LimitException if the array would have more than 2^28 cells
     * @since 1.1
     */
    public int[][] toIntArray() {
        return CellArrays.toInts(this);
    }

    /**
     * {@return the rows that <code>toIntArray</code> gives, in which a live cell is true}
     *
     * @since 1.1
     */
    public boolean[][] toBooleanArray() {
        return CellArrays.asBooleans(toIntArray());
    }

    /** {@return the live cells} Under a rule with B0 they are, as in Golly, those that differ from the background. Under History and Super they are the odd states, and under any other rule all that are not 0. */
    public Cells cells() {
        return rule.automaton instanceof MarkedRule ? new Cells(states.planes.plane(0)) : states.occupied();
    }

    /**
     * {@return the state of every cell}
     *
     * @since 1.1
     */
    public States states() {
        return states;
    }

    /** {@return whether the rule or the cells have more than two states} */
    public boolean hasStates() {
        return rule.automaton.states() > 2 || states.planes.size() > 1;
    }

    /** {@return just the live cells of a History or Super pattern, under their two-state rule, or else this pattern} */
    public LifePattern withoutMarkings() {
        return withRule(rule.withoutMarkings());
    }

    /** {@return the rule and its grid} */
    public Rule rule() {
        return rule;
    }

    /** {@return the number of the generation} */
    public BigInteger generation() {
        return generation;
    }

    /** {@return the name, or the empty string} */
    public String name() {
        return name;
    }

    /** {@return the author, or the empty string} */
    public String author() {
        return author;
    }

    /** {@return the lines of comment} */
    public List<String> comments() {
        return comments;
    }

    /**
     * {@return a copy with other cells, all in state 1}
     *
     * @param cells the live cells
     */
    public LifePattern withCells(Cells cells) {
        return withStates(States.of(cells));
    }

    /**
     * {@return a copy with other cells}
     *
     * @param states the state of every cell
     * @since 1.1
     */
    public LifePattern withStates(States states) {
        return new LifePattern(states, rule, generation, name, author, comments);
    }

    /**
     * {@return a copy with another rule} The cells stay where they are. A History or Super pattern that is given a built-in rule of another family keeps only its live cells.
     *
     * @param rule the rule and its grid
     */
    public LifePattern withRule(Rule rule) {
        boolean dropsMarkings = this.rule.automaton instanceof MarkedRule
                && !(rule.automaton instanceof MarkedRule
                        || rule.automaton instanceof RuleFile
                        || rule.automaton instanceof UnknownRule);
        return new LifePattern(dropsMarkings ? States.of(cells()) : states, rule, generation, name, author, comments);
    }

    /**
     * {@return this pattern, turned clockwise about (0,0)} A quarter turn takes (x,y) to (-y,x). A board is
     * turned, and also mirrored, in place and with its grid.
     *
     * @param degrees a multiple of 90, which is negative for a turn the other way
     * @throws IllegalArgumentException if it is no such multiple
     * @throws LimitException if a cell would leave the 64-bit range
     * @since 1.1
     */
    public LifePattern rotate(int degrees) {
        return turn(Symmetry.rotation(degrees));
    }

    /**
     * {@return this pattern, mirrored left to right by negating x}
     *
     * @throws LimitException if a cell would leave the 64-bit range
     * @since 1.1
     */
    public LifePattern flipX() {
        return turn(Symmetry.MIRROR_X);
    }

    /**
     * {@return this pattern, mirrored top to bottom by negating y}
     *
     * @throws LimitException if a cell would leave the 64-bit range
     * @since 1.1
     */
    public LifePattern flipY() {
        return turn(Symmetry.MIRROR_Y);
    }

    private LifePattern turn(Symmetry symmetry) {
        return withStates(new States(GridMoves.turn(states.planes, rule.grid, symmetry)))
                .withRule(rule.on(GridMoves.turned(rule.grid, symmetry)));
    }

    /**
     * {@return this pattern, moved} Cells that leave a torus come in at the opposite edge.
     *
     * @param dx how far to the right
     * @param dy how far down
     * @throws IllegalArgumentException if a cell would leave any other grid
     * @throws LimitException if a cell would leave the 64-bit range
     * @since 1.1
     */
    public LifePattern translate(long dx, long dy) {
        return withStates(new States(GridMoves.move(states.planes, rule.grid, dx, dy)));
    }

    /**
     * {@return a copy in which all cells outside a rectangle are in state 0} The grid stays as it is.
     *
     * @param bounds the rectangle
     * @since 1.1
     */
    public LifePattern crop(Bounds bounds) {
        return withStates(states.crop(bounds));
    }

    /**
     * {@return a copy with another generation number}
     *
     * @param generation the number
     * @throws IllegalArgumentException if it is negative
     */
    public LifePattern withGeneration(BigInteger generation) {
        if (generation.signum() < 0) {
            throw new IllegalArgumentException("expected a generation of 0 or more, found " + generation);
        }
        return new LifePattern(states, rule, generation, name, author, comments);
    }

    /**
     * {@return a copy with another name}
     *
     * @param name the name, in which line breaks become spaces
     */
    public LifePattern withName(String name) {
        return new LifePattern(
                states, rule, generation, String.join(" ", lines(name)).strip(), author, comments);
    }

    /**
     * {@return a copy with another author}
     *
     * @param author the author, in which line breaks become spaces
     */
    public LifePattern withAuthor(String author) {
        return new LifePattern(
                states, rule, generation, name, String.join(" ", lines(author)).strip(), comments);
    }

    /**
     * {@return a copy with other comments}
     *
     * @param comments the comments, of which one with line breaks becomes several
     */
    public LifePattern withComments(List<String> comments) {
        List<String> split = new ArrayList<>();
        for (String comment : comments) {
            split.addAll(lines(comment));
        }
        return new LifePattern(states, rule, generation, name, author, List.copyOf(split));
    }

    /** NUL and Ctrl-Z end a file for many programs, so they become spaces. */
    private static List<String> lines(String text) {
        List<String> lines = new ArrayList<>();
        String plain = text.replace("\r\n", "\n")
                .replace('\r', '\n')
                .replace('\0', ' ')
                .replace('\032', ' ');
        for (String line : plain.split("\n", -1)) {
            lines.add(line.stripTrailing());
        }
        return lines;
    }

    int parity() {
        return generation.testBit(0) ? 1 : 0;
    }

    @Override
    @SuppressWarnings("exports")
    public boolean equals(@Nullable Object other) {
        return other instanceof LifePattern pattern
                && rule.equals(pattern.rule)
                && generation.equals(pattern.generation)
                && name.equals(pattern.name)
                && author.equals(pattern.author)
                && comments.equals(pattern.comments)
                && states.equals(pattern.states);
    }

    @Override
    public int hashCode() {
        return Objects.hash(states, rule, generation, name, author, comments);
    }

    /** {@return a summary for people to read, whose wording may change} */
    @Override
    public String toString() {
        return (name.isEmpty() ? "" : name + ": ") + states + " under " + rule + " at generation " + generation
                + ShortRle.of(states).map(runs -> ": " + runs).orElse("");
    }
}

package dev.lifekit.internal.testing.compare;

import dev.lifekit.Bounds;
import dev.lifekit.Edges;
import dev.lifekit.LifePattern;
import dev.lifekit.Rule;
import dev.lifekit.internal.formats.Frames;
import dev.lifekit.internal.formats.Trait;
import dev.lifekit.internal.formats.read.ParsedPattern;
import dev.lifekit.internal.wording.Words;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A pattern as one side of a comparison: cells, and how much is known about them.
 *
 * @param isPlaced whether the position of the cells means anything
 * @param board the board that the cells are on, if that is known
 * @param statesGrid whether the board's edges are known too, and not just its size
 */
public record ComparedPattern(
        LifePattern pattern, boolean isPlaced, boolean statesRule, Optional<Bounds> board, boolean statesGrid) {

    /** A pattern that lifekit computed, of which everything is known. */
    public static ComparedPattern computed(LifePattern pattern) {
        return new ComparedPattern(pattern, true, true, pattern.rule().board(), true);
    }

    /** A file that holds a result in the world of a rule. On the plane, a board with no grid of its own is just a picture. */
    public static ComparedPattern of(ParsedPattern file, Rule world) {
        Optional<Bounds> board = Frames.finiteBoard(world);
        boolean hasBoard = file.states(Trait.GRID) || board.isPresent();
        return new ComparedPattern(
                board.map(each -> laidOn(each, file)).orElse(file.pattern()),
                hasPosition(file, board),
                file.states(Trait.RULE),
                hasBoard ? file.pattern().rule().board() : Optional.empty(),
                file.states(Trait.GRID));
    }

    /**
     * The one test of whether a file says where its cells are. It does if it gives a position, or a finite grid on which
     * Golly's convention places it. On a board, it also does if it shows where on the board the cells lie: as a board
     * itself, by having the board's size, or by its dead margins. A picture that is cropped to its cells is a shape.
     */
    private static boolean hasPosition(ParsedPattern file, Optional<Bounds> board) {
        if (file.states(Trait.POSITION)
                || (file.states(Trait.GRID)
                        && Frames.finiteBoard(file.pattern().rule()).isPresent())) {
            return true;
        }
        return board.isPresent()
                && (file.framing() == ParsedPattern.Framing.BOARD
                        || showsMargins(file, board.get())
                        || Frames.haveSameSize(file.rectangle(), board));
    }

    /** A stray blank line at the end of some rows is no margin, unless such lines go down to the board's last row. */
    private static boolean showsMargins(ParsedPattern file, Bounds board) {
        Bounds rectangle = file.rectangle().orElse(null);
        Bounds live = file.pattern().states().bounds().orElse(null);
        if (rectangle == null
                || live == null
                || file.framing() != ParsedPattern.Framing.ROWS
                || rectangle.height().equals(board.height())) {
            return file.hasMargins();
        }
        return !live.equals(new Bounds(rectangle.minX(), rectangle.minY(), rectangle.maxX(), live.maxY()));
    }

    /** Rows with no place of their own go at a board's top left, and a rectangle in a header where Golly would put it. */
    private static LifePattern laidOn(Bounds board, ParsedPattern file) {
        LifePattern pattern = file.pattern();
        Bounds own = file.rectangle().orElse(null);
        if (own == null || file.states(Trait.POSITION) || pattern.rule().board().isPresent()) {
            return pattern;
        }
        boolean centred = file.framing() == ParsedPattern.Framing.HEADER;
        return pattern.withStates(pattern.states()
                .translate(
                        centred ? -own.width().shiftRight(1).longValue() : board.minX(),
                        centred ? -own.height().shiftRight(1).longValue() : board.minY()));
    }

    /**
     * The world in which a golden is compared with another program's file. The golden is the authority, so its own grid
     * comes before the input's. On the plane, rows are laid on rows of the same size, since both then show one frame,
     * and a golden that is the input's own board asks for that board.
     */
    public static Rule worldOf(ParsedPattern golden, ParsedPattern actual, @Nullable ParsedPattern input) {
        Rule world = (input == null || golden.states(Trait.GRID) ? golden : input)
                .pattern()
                .rule();
        Bounds frame = golden.rectangle().orElse(null);
        if (world.board().isPresent() || frame == null || !isBareRows(golden) || !isBareRows(actual)) {
            return world;
        }
        boolean isInputsBoard = input != null
                && golden.framing() == ParsedPattern.Framing.BOARD
                && golden.hasMargins()
                && Frames.haveSameSize(golden.rectangle(), input.rectangle());
        return isInputsBoard || Frames.haveSameSize(golden.rectangle(), actual.rectangle())
                ? world.onBoard(frame.width().longValue(), frame.height().longValue(), Edges.DEAD)
                : world;
    }

    private static boolean isBareRows(ParsedPattern file) {
        return file.format().spellsOutRows() && !file.states(Trait.POSITION);
    }

    /** Another pattern, of which as much is known. */
    public ComparedPattern showing(LifePattern other) {
        return new ComparedPattern(other, isPlaced, statesRule, board, statesGrid);
    }

    ComparedPattern withoutMarkings() {
        return showing(pattern.withoutMarkings());
    }

    /** How the rules or boards of two sides contradict each other, if they do. */
    Optional<String> contradiction(ComparedPattern actual) {
        boolean transitionsDiffer = statesRule
                && actual.statesRule
                && !pattern.rule().onPlane().equals(actual.pattern.rule().onPlane());
        boolean sizesDiffer = board.isPresent() && actual.board.isPresent() && !board.equals(actual.board);
        if (sizesDiffer && !(statesGrid && actual.statesGrid)) {
            return Optional.of("expected a board of " + size(board.get()) + ", found " + size(actual.board.get()));
        }
        boolean gridsDiffer = statesGrid
                && actual.statesGrid
                && !Rule.LIFE.onGridOf(actual.pattern.rule()).equals(Rule.LIFE.onGridOf(pattern.rule()));
        return transitionsDiffer || gridsDiffer
                ? Optional.of("expected the rule " + pattern.rule() + ", found " + actual.pattern.rule())
                : Optional.empty();
    }

    private static String size(Bounds board) {
        return Words.count(board.height(), "row") + " and " + Words.count(board.width(), "column");
    }
}

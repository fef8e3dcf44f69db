package dev.lifekit.internal.check;

import dev.lifekit.Bounds;
import dev.lifekit.LifePattern;
import dev.lifekit.Rule;
import dev.lifekit.internal.io.Frames;
import dev.lifekit.internal.io.ParsedPattern;
import dev.lifekit.internal.io.Trait;
import dev.lifekit.internal.message.Words;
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
                        || file.hasMargins()
                        || Frames.haveSameSize(file.rectangle(), board));
    }

    /** Rows with no place of their own go at a board's top left, and a rectangle in a header where Golly would put it. */
    private static LifePattern laidOn(Bounds board, ParsedPattern file) {
        LifePattern pattern = file.pattern();
        Bounds own = file.rectangle().orElse(null);
        if (own == null || file.states(Trait.POSITION) || pattern.rule().board().isPresent()) {
            return pattern;
        }
        boolean centred = file.framing() == ParsedPattern.Framing.HEADER;
        return pattern.withCells(pattern.cells()
                .translate(
                        centred ? -own.width().shiftRight(1).longValue() : board.minX(),
                        centred ? -own.height().shiftRight(1).longValue() : board.minY()));
    }

    /**
     * The world in which a golden is compared with another program's file. The golden is the authority, so its own grid
     * comes before the input's. Two boards of one size lie on each other, whatever the input is.
     */
    public static Rule worldOf(ParsedPattern golden, ParsedPattern actual, @Nullable ParsedPattern input) {
        boolean areLikeBoards = golden.framing() == ParsedPattern.Framing.BOARD
                && actual.format().spellsOutRows()
                && Frames.haveSameSize(golden.rectangle(), actual.rectangle());
        if (input == null
                || golden.states(Trait.GRID)
                || (areLikeBoards && input.pattern().rule().board().isEmpty())) {
            return golden.pattern().rule();
        }
        return input.pattern().rule();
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
                && !pattern.rule().onGridOf(actual.pattern.rule()).equals(pattern.rule());
        return transitionsDiffer || gridsDiffer
                ? Optional.of("expected the rule " + pattern.rule() + ", found " + actual.pattern.rule())
                : Optional.empty();
    }

    private static String size(Bounds board) {
        return Words.count(board.height(), "row") + " and " + Words.count(board.width(), "column");
    }
}

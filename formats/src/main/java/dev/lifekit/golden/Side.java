package dev.lifekit.golden;

import dev.lifekit.Bounds;
import dev.lifekit.LifePattern;
import dev.lifekit.Rule;
import dev.lifekit.codec.Frames;
import dev.lifekit.codec.ParsedPattern;
import dev.lifekit.codec.Trait;
import dev.lifekit.text.Words;
import java.util.Optional;

/**
 * One side of a comparison: cells, and how much is known about them.
 *
 * @param isPlaced whether the position of the cells means anything
 */
public record Side(
        LifePattern pattern, boolean isPlaced, boolean statesRule, Optional<Bounds> board, boolean statesEdges) {

    /** A pattern that lifekit computed, of which everything is known. */
    public static Side computed(LifePattern pattern) {
        return new Side(pattern, true, true, pattern.rule().board(), true);
    }

    /**
     * A file that holds a result of a pattern under {@code rule}. On a board, a picture with no place of its own is laid
     * at the board's top left, and an RLE where Golly would put it. On the plane, a board is just a picture.
     */
    public static Side of(ParsedPattern file, Rule rule) {
        LifePattern pattern = file.pattern();
        Optional<Bounds> ownBoard = pattern.rule().board();
        boolean statesEdges = file.states(Trait.GRID);
        if (rule.board().isEmpty()) {
            return new Side(
                    pattern,
                    file.states(Trait.POSITION),
                    file.states(Trait.RULE),
                    statesEdges ? ownBoard : Optional.empty(),
                    statesEdges);
        }
        Bounds board = Frames.finiteBoard(rule).orElse(null);
        if (board != null
                && ownBoard.isEmpty()
                && !file.states(Trait.POSITION)
                && file.rectangle().isPresent()) {
            Bounds own = file.rectangle().get();
            boolean centred = file.framing() == ParsedPattern.Framing.HEADER;
            pattern = pattern.withCells(pattern.cells()
                    .translate(
                            centred ? -own.width().shiftRight(1).longValue() : board.minX(),
                            centred ? -own.height().shiftRight(1).longValue() : board.minY()));
        }
        return new Side(
                pattern,
                board != null || file.states(Trait.POSITION),
                file.states(Trait.RULE),
                board == null && !statesEdges ? Optional.empty() : ownBoard,
                statesEdges);
    }

    /** How the rules or boards of two sides contradict each other, if they do. */
    Optional<String> contradiction(Side actual) {
        boolean transitionsDiffer = statesRule
                && actual.statesRule
                && !pattern.rule().onPlane().equals(actual.pattern.rule().onPlane());
        boolean sizesDiffer = board.isPresent() && actual.board.isPresent() && !board.equals(actual.board);
        if (sizesDiffer && !(statesEdges && actual.statesEdges)) {
            return Optional.of("expected a board of " + size(board.get()) + ", found " + size(actual.board.get()));
        }
        boolean gridsDiffer = statesEdges
                && actual.statesEdges
                && !pattern.rule().onGridOf(actual.pattern.rule()).equals(pattern.rule());
        return transitionsDiffer || gridsDiffer
                ? Optional.of("expected the rule " + pattern.rule() + ", found " + actual.pattern.rule())
                : Optional.empty();
    }

    private static String size(Bounds board) {
        return Words.count(board.height(), "row") + " and " + Words.count(board.width(), "column");
    }
}

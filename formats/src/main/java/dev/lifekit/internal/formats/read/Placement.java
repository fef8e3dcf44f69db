package dev.lifekit.internal.formats.read;

import dev.lifekit.Bounds;
import dev.lifekit.Cells;
import dev.lifekit.Edges;
import dev.lifekit.LifePattern;
import dev.lifekit.Rule;
import dev.lifekit.formats.Warning;
import dev.lifekit.internal.bridge.Trees;
import dev.lifekit.internal.formats.Frames;
import dev.lifekit.internal.formats.Trait;
import dev.lifekit.internal.formats.text.SyntaxError;
import dev.lifekit.internal.rule.Grid;
import dev.lifekit.internal.rule.MarkedRule;
import dev.lifekit.internal.tree.Box;
import dev.lifekit.internal.tree.Planes;
import dev.lifekit.internal.wording.Words;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Makes a pattern of a draft. A reader reports only what its file says, and this class works out what follows from that
 * and from the user's options, in the same way for every format.
 *
 * <p>The order matters, because a pattern with no position is centred if it is on a grid. So the rule and its grid are
 * chosen first. Next, cells that were drawn as rows are moved from (0,0) to their corner, while cells that came with
 * coordinates stay where they are. Last come the edges, which the user may ask for and a board has anyway. They go
 * round the finite grid if there is one. Otherwise the file's own rectangle becomes the grid, and moves with its cells
 * to where Golly has a grid of that size.
 */
final class Placement {
    private final Draft draft;
    private final Rule rule;
    private Planes cells;

    /** The file's own rectangle, margins included. */
    private @Nullable Box frame;

    /** An overriding rule keeps the file's grid unless it names one. Overriding edges make the file's rectangle the grid. */
    Placement(Draft draft, @Nullable Rule override, @Nullable Edges asked) throws SyntaxError {
        this.draft = draft;
        Edges edges = asked != null || (override != null && override.board().isPresent()) ? asked : draft.edges;
        Rule stated = draft.rule();
        Rule chosen = override == null ? stated : override.board().isPresent() ? override : override.onGridOf(stated);
        if (edges == Edges.NONE) {
            chosen = chosen.onPlane();
        }
        boolean keepsGrid = Frames.finiteBoard(chosen).isPresent();
        cells = draft.cells().finish();
        if (draft.framing() == ParsedPattern.Framing.COORDINATES) {
            frame = cells.isEmpty() ? null : cells.bounds();
        } else {
            placeDrawing(chosen);
        }
        Edges board = edges == null && draft.isBoard() && chosen.board().isEmpty() ? Edges.DEAD : edges;
        if (board != null && board != Edges.NONE) {
            chosen = keepsGrid ? withEdges(chosen, board) : onOwnRectangle(chosen, board);
        }
        rule = chosen;
        Optional<Bounds> grid = Frames.finiteBoard(stated);
        if (grid.isPresent() && lacksRowsOf(grid.get())) {
            throw new SyntaxError(
                    draft.ruleLine,
                    1,
                    grid.get().height() + " rows, as the grid of " + stated + " has",
                    draft.height() + ": the pattern is cut off");
        }
        if (!cells.fitsIn(Box.RANGE)) {
            throw new SyntaxError(1, 1, "cells within the 64-bit coordinate range", "some beyond it");
        }
    }

    /**
     * The stated size decides where the corner goes, as in Golly. It is often too small, so the frame grows to hold the
     * cells.
     */
    private void placeDrawing(Rule chosen) {
        BigInteger width = new BigInteger(Long.toUnsignedString(draft.width()));
        BigInteger height = new BigInteger(Long.toUnsignedString(draft.height()));
        Frames.Corner corner = draft.position == null ? Frames.assumedCorner(chosen, width, height) : draft.position;
        if (!cells.isEmpty()) {
            width = width.max(cells.bounds().right());
            height = height.max(cells.bounds().bottom());
        }
        if (width.signum() > 0 && height.signum() > 0) {
            frame = new Box(
                    corner.x(), corner.y(), corner.x().add(width), corner.y().add(height));
        }
        cells = cells.translate(corner.x(), corner.y());
    }

    private static Rule withEdges(Rule chosen, Edges edges) {
        Bounds board = chosen.board().orElseThrow();
        return chosen.onBoard(board.width().longValue(), board.height().longValue(), edges);
    }

    /** A rectangle with no area is no board: it stays the empty plane. */
    private Rule onOwnRectangle(Rule chosen, Edges edges) throws SyntaxError {
        Box own = frame;
        if (own == null) {
            return chosen.onPlane();
        }
        if (own.width().max(own.height()).compareTo(BigInteger.valueOf(Grid.MAX_SIDE)) > 0) {
            throw new SyntaxError(
                    1, 1, "a board of at most " + Grid.MAX_SIDE + " cells a side", own.width() + " x " + own.height());
        }
        Rule bounded = chosen.onBoard(own.width().longValue(), own.height().longValue(), edges);
        Box board = box(bounded.board().orElseThrow());
        if (!board.width().equals(own.width()) || !board.height().equals(own.height())) {
            throw new SyntaxError(
                    1, 1, "a board of at least twice the rule's range a side", own.width() + " x " + own.height());
        }
        cells = cells.translate(board.left().subtract(own.left()), board.top().subtract(own.top()));
        frame = board;
        return bounded;
    }

    private static Box box(Bounds bounds) {
        return Box.of(bounds.minX(), bounds.minY(), bounds.maxX(), bounds.maxY());
    }

    ParsedPattern parsedAs(ReadableFormat format) {
        LifePattern pattern = pattern();
        return new ParsedPattern(
                pattern,
                format,
                notes(),
                frame(),
                ownRule(),
                stated(pattern),
                List.copyOf(draft.unread),
                draft.framing(),
                draft.spelling);
    }

    private LifePattern pattern() {
        // Going by way of the file's own rule drops the markings if an option's rule has none.
        return LifePattern.of(Cells.empty())
                .withStates(Trees.toStates(cells))
                .withRule(draft.rule())
                .withRule(rule)
                .withGeneration(draft.generation)
                .withName(draft.name)
                .withAuthor(draft.author)
                .withComments(draft.comments);
    }

    private List<Warning> notes() {
        List<Warning> notes = new ArrayList<>(draft.notes);
        if (String.join("", draft.name, draft.author, String.join("", draft.comments))
                .contains("\ufffd")) {
            notes.add(new Warning(draft.file, 1, 1, "some characters of the comments could not be decoded"));
        }
        if (draft.rule().hasMarkings()
                && !cells.in(MarkedRule.BOUNDARY).isEmpty()
                && pattern().states().highest() <= 1) {
            notes.add(new Warning(
                    draft.file,
                    draft.ruleLine,
                    1,
                    "the cells in state 6, which kill their neighbours, are dropped under " + rule.onPlane()));
        }
        rule.board().map(Placement::box).filter(board -> !cells.fitsIn(board)).ifPresent(board -> {
            BigInteger outside = cells.occupied()
                    .population()
                    .subtract(cells.occupied().crop(board).population());
            notes.add(new Warning(
                    draft.file,
                    draft.ruleLine,
                    1,
                    "the grid of " + rule + " leaves out " + Words.count(outside, "cell")
                            + ", so the pattern cannot be stepped"));
        });
        if (draft.options().purpose().isStepping()) {
            Script.commandThatChangesCells(draft.comments)
                    .ifPresent(
                            command -> notes.add(
                                    new Warning(
                                            draft.file,
                                            1,
                                            1,
                                            "its script has " + command
                                                    + ", with which LifeViewer adds or removes cells; only the file's own cells are stepped")));
        }
        return List.copyOf(notes);
    }

    /** Whether the file began to spell out this board and stopped. Live cells in narrower rows are just a small pattern. */
    private boolean lacksRowsOf(Bounds board) {
        return (draft.isBoard() || draft.framing() == ParsedPattern.Framing.ROWS)
                && draft.position == null
                && draft.height() < board.height().longValue()
                && (draft.width() == board.width().longValue() || cells.isEmpty());
    }

    private Optional<Bounds> frame() {
        return Optional.ofNullable(frame)
                .filter(box -> Box.RANGE.roomAround(box) >= 0)
                .map(box -> new Bounds(
                        box.left().longValue(),
                        box.top().longValue(),
                        box.right().longValue() - 1,
                        box.bottom().longValue() - 1));
    }

    /** The rule and grid that the file would have with no option to override them. */
    private Rule ownRule() {
        Rule stated = draft.rule();
        return draft.isBoard() && stated.board().isEmpty() && draft.width() > 0 && draft.height() > 0
                ? stated.onBoard(draft.width(), draft.height(), Objects.requireNonNullElse(draft.edges, Edges.DEAD))
                : stated;
    }

    private Set<Trait> stated(LifePattern pattern) {
        Set<Trait> stated = Trait.present(pattern, Trait.NAME, Trait.AUTHOR, Trait.COMMENTS, Trait.GENERATION);
        if (draft.holdsRuleFile) {
            stated.add(Trait.RULE_FILE);
        }
        if (draft.position != null) {
            stated.add(Trait.POSITION);
        }
        if (draft.rule != null) {
            stated.add(Trait.RULE);
        }
        if (draft.statesGrid()) {
            stated.add(Trait.GRID);
        }
        return stated;
    }
}

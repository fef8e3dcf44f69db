package dev.lifekit.internal.io;

import dev.lifekit.internal.io.text.Lines;
import dev.lifekit.internal.io.text.SyntaxError;
import dev.lifekit.internal.tree.Tree;
import dev.lifekit.internal.tree.TreeBuilder;
import org.jspecify.annotations.Nullable;

/**
 * Takes the cells that a reader finds, each with its state. A reader uses one of three ways: it draws rows from a top left
 * corner, as RLE does; it names each cell's place, as Life 1.06 does; or it gives a whole tree, as macrocell does.
 *
 * <p>This is the one place that decides what a state means. State 0 is dead and state 1 alive. A higher state is refused,
 * unless the rule only marks cells with such states, in which case the odd ones are alive.
 */
public final class CellSink {
    private final Lines lines;
    private final Draft draft;
    private final TreeBuilder builder = new TreeBuilder();
    private final RowCursor cursor;
    private @Nullable Tree whole;

    CellSink(Lines lines, Draft draft) {
        this.lines = lines;
        this.draft = draft;
        cursor = new RowCursor(lines, builder);
    }

    /** Draws an unsigned number of cells in one state, and moves past them. */
    public void run(int state, long count) throws SyntaxError {
        cursor.run(isAlive(state), count);
    }

    /** Draws up to 63 cells in states 0 and 1, the leftmost in the lowest bit. */
    public void bits(long states, int count) throws SyntaxError {
        cursor.bits(states, count);
    }

    /** Ends the row, and skips an unsigned {@code count} less one. */
    public void nextRow(long count) throws SyntaxError {
        cursor.nextRow(count);
    }

    /** How many cells of this row have been drawn, unsigned. */
    public long column() {
        return cursor.column();
    }

    /** How many rows have been ended, unsigned. */
    public long row() {
        return cursor.row();
    }

    /** Takes one cell at its own place, which makes the file one that states coordinates. */
    public void cell(long x, long y, int state) throws SyntaxError {
        draft.setFraming(ParsedPattern.Framing.COORDINATES);
        builder.addBits(x, y, isAlive(state) ? 1 : 0);
    }

    /** Takes all the live cells at once, from a reader that has asked {@link #isAlive} of each state. */
    public void tree(Tree liveCells) {
        draft.setFraming(ParsedPattern.Framing.COORDINATES);
        whole = liveCells;
    }

    public boolean isAlive(int state) throws SyntaxError {
        if (state > 1 && !draft.hasMarkings()) {
            throw lines.error(
                    "a two-state pattern",
                    "a cell in state " + state + " under " + RuleFamilies.describe(draft.rule()));
        }
        return state % 2 == 1;
    }

    /** The live cells. Rows that were drawn have their corner at (0,0). */
    Tree finish() {
        return whole != null
                ? whole
                : draft.framing() == ParsedPattern.Framing.COORDINATES ? builder.build() : cursor.finish();
    }
}

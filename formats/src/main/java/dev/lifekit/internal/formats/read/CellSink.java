package dev.lifekit.internal.formats.read;

import dev.lifekit.internal.formats.text.Lines;
import dev.lifekit.internal.formats.text.SyntaxError;
import dev.lifekit.internal.tree.Planes;
import dev.lifekit.internal.tree.Symmetry;
import dev.lifekit.internal.tree.TreeBuilder;
import dev.lifekit.internal.wording.Escapes;
import org.jspecify.annotations.Nullable;

/**
 * Takes the cells that a reader finds, each with its state. A reader uses one of three ways: it draws rows from a top left
 * corner, as RLE does; it names each cell's place, as Life 1.06 does; or it gives a whole tree, as macrocell does.
 *
 * <p>This is the one place that refuses a state which the rule does not have.
 */
public final class CellSink {
    /** In RLE and MCell, A to X are states 1 to 24, and each further prefix adds 24 more. */
    public static final int STATE_LETTERS = 24;

    private final Lines lines;
    private final Draft draft;
    private final TreeBuilder builder = new TreeBuilder();
    private final RowCursor cursor;
    private @Nullable Planes whole;

    CellSink(Lines lines, Draft draft) {
        this.lines = lines;
        this.draft = draft;
        cursor = new RowCursor(lines, builder);
    }

    /** Draws an unsigned number of cells in one state, and moves past them. */
    public void run(int state, long count) throws SyntaxError {
        cursor.run(checked(state), count);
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

    /** Takes one cell in state 0 or 1 at its own place, which makes the file one that states coordinates. */
    public void cell(long x, long y, int state) {
        draft.setFraming(ParsedPattern.Framing.COORDINATES);
        builder.addBits(x, y, state);
    }

    /** Swaps x and y of all the cells that were taken at their own places. */
    public void transpose() {
        whole = finish().map(Symmetry.TRANSPOSE::apply);
    }

    /** Takes all the cells at once, from a reader that has had each state {@link #checked}. */
    public void tree(Planes cells) {
        draft.setFraming(ParsedPattern.Framing.COORDINATES);
        whole = cells;
    }

    public int checked(long state) throws SyntaxError {
        if ((state & ~1L) != 0 && Long.compareUnsigned(state, draft.states()) >= 0) {
            throw lines.error(
                    "a state from 0 to " + (draft.states() - 1)
                            + (draft.rule == null && draft.states() > 2
                                    ? ""
                                    : " under "
                                            + Escapes.quote(
                                                    draft.rule().onPlane().toString())),
                    "a cell in state " + Long.toUnsignedString(state));
        }
        return (int) state;
    }

    /** The cells. Rows that were drawn have their corner at (0,0). */
    Planes finish() {
        return whole != null
                ? whole
                : draft.framing() == ParsedPattern.Framing.COORDINATES ? Planes.of(builder.build()) : cursor.finish();
    }
}

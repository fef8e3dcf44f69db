package dev.lifekit.internal.formats.json;

import com.fasterxml.jackson.core.JsonLocation;
import dev.lifekit.internal.formats.Frames;
import dev.lifekit.internal.formats.read.Draft;
import dev.lifekit.internal.formats.text.SyntaxError;
import java.math.BigInteger;
import java.util.Locale;
import java.util.PrimitiveIterator;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether rows of two numbers, such as {@code [[1,0],[2,1]]}, are coordinates or a board two cells wide.
 *
 * <p>A number other than 0 and 1 speaks for coordinates, and a repeated row of 0 and 1 for a board. The key that the rows
 * stand under may speak for either. The rows are kept only until the answer is sure.
 */
final class JsonPairs {

    /** Any five pairs of 0 and 1 hold a repeat, so a board has shown itself long before this many rows. */
    private static final int ENOUGH_PAIRS = 1000;

    private static final String BOARD_KEYS = "board|grid|matrix|rows";

    private final String key;
    private final boolean namesBoard;
    private final boolean namesPoints;
    private final boolean namesLiveCells;
    private final JsonLocation start;
    private final Draft draft;
    private final LongStream.Builder kept = LongStream.builder();
    private final long[] row = new long[2];
    private int filled;
    private long pairs;
    private boolean givenToDraft;

    /** A bit for each of the four pairs of 0 and 1 that has been seen. */
    private int seen;

    private boolean repeats;

    /** The refusal to give if this is a board, once there is a number that is not a cell. */
    private @Nullable SyntaxError notACell;

    JsonPairs(String key, JsonLocation start, Draft draft) {
        this.key = key;
        this.start = start;
        this.draft = draft;
        String word = key.toLowerCase(Locale.ROOT);
        namesPoints = (draft.options().order() != null && !word.matches(BOARD_KEYS))
                || word.contains("coord")
                || word.contains("point")
                || word.contains("position");
        namesLiveCells = word.contains("live") || word.contains("living");
        namesBoard = !namesPoints && !namesLiveCells && word.matches(BOARD_KEYS);
    }

    static void addCell(Draft draft, long x, long y, int state) throws SyntaxError {
        draft.setPosition(Frames.Corner.ORIGIN);
        draft.cells().cell(x, y, state);
    }

    /** Whether the row has room for another number. A long list that can only be a board wants none. */
    boolean wantsNumber() {
        return filled < 2 && (pairs < ENOUGH_PAIRS || givenToDraft);
    }

    boolean isFirstBeyondCells(long number) {
        return notACell == null && number != 0 && number != 1;
    }

    void add(long number, @Nullable SyntaxError ifBoard) {
        row[filled++] = number;
        notACell = notACell == null ? ifBoard : notACell;
    }

    /** Ends a row, and returns whether it was a pair. */
    boolean endPair() throws SyntaxError {
        if (filled < 2) {
            return false;
        }
        filled = 0;
        pairs++;
        if (givenToDraft) {
            addCell(draft, row[0], row[1], 1);
            return true;
        }
        kept.add(row[0]).add(row[1]);
        if (((row[0] | row[1]) & ~1L) == 0) {
            int bit = 1 << (int) (2 * row[0] + row[1]);
            repeats |= (seen & bit) != 0;
            seen |= bit;
        }
        if (pairs == ENOUGH_PAIRS && areSurelyCoordinates()) {
            giveCoordinates();
        }
        return true;
    }

    boolean areSurelyCoordinates() {
        if (namesPoints || (namesLiveCells && notACell != null)) {
            return pairs > 0;
        }
        return notACell != null && !namesBoard && !repeats && pairs > 1;
    }

    /** Draws all that has been kept as rows of a board, and leaves the last row open if it was not ended. */
    void drawAsRows() throws SyntaxError {
        if (notACell != null) {
            throw notACell;
        }
        for (PrimitiveIterator.OfLong cells = kept.build().iterator(); cells.hasNext(); ) {
            draft.cells().bits(cells.nextLong() | (cells.nextLong() << 1), 2);
            draft.endRows(1);
        }
        for (int i = 0; i < filled; i++) {
            draft.cells().bits(row[i], 1);
        }
    }

    /** Gives the cells to the draft, once every row has been a pair. */
    void finish(boolean isRowFirst) throws SyntaxError {
        boolean inDoubt = pairs > 0 && notACell == null && !repeats && !namesPoints;
        if (areSurelyCoordinates() || (inDoubt && namesLiveCells)) {
            giveCoordinates();
            if (isRowFirst) {
                draft.cells().transpose();
            }
        } else if (inDoubt && key.equalsIgnoreCase("cells") && !isStatedBoard()) {
            throw new SyntaxError(
                    start.getLineNr(),
                    start.getColumnNr(),
                    "the key \"board\" or \"coordinates\"",
                    "pairs of 0 and 1 under \"cells\", which may be either; say --edges dead for a board, or --order x,y for coordinates");
        } else {
            drawAsRows();
        }
    }

    /** Whether the rows are given edges, or a grid that is as wide as they are. */
    private boolean isStatedBoard() {
        return (draft.statesGrid() || draft.options().edges() != null)
                && draft.rule()
                        .board()
                        .map(board -> board.width().equals(BigInteger.TWO) || Frames.isEndless(board.minX()))
                        .orElse(true);
    }

    private void giveCoordinates() throws SyntaxError {
        if (!givenToDraft) {
            givenToDraft = true;
            for (PrimitiveIterator.OfLong numbers = kept.build().iterator(); numbers.hasNext(); ) {
                addCell(draft, numbers.nextLong(), numbers.nextLong(), 1);
            }
        }
    }
}

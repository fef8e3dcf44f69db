package dev.lifekit.internal.io.rows;

import dev.lifekit.internal.io.Draft;
import dev.lifekit.internal.io.LineShapes;
import dev.lifekit.internal.io.text.Lines;
import dev.lifekit.internal.io.text.SyntaxError;
import dev.lifekit.internal.io.text.Text;
import dev.lifekit.internal.message.Escapes;

/** Doubts about the lines of words in a picture or a table. */
final class Titles {
    /** A narrower row could be a number in any title. */
    private static final int TELLING_WIDTH = 3;

    private Titles() {}

    /** Warns if some of a title's words together make a row of the board, as in {@code 0 1 0  # top row}. */
    static void warnIfItHoldsARow(Text title, String marks, Draft draft) {
        long cells = 0;
        for (String word : Lines.plain(title).value().split("[ ,;]++", -1)) {
            cells = LineShapes.consistsOf(word, marks) ? cells + word.length() : 0;
            if (cells == draft.width() && cells >= TELLING_WIDTH) {
                draft.warn(
                        title.line(),
                        title.column(),
                        "took " + Escapes.quote(title.value()) + " for a title, though it may hold a row");
                return;
            }
        }
    }

    /** The refusal of a line that is no row, but has rows above and below it. */
    static SyntaxError amongRows(Text line) {
        return new SyntaxError(
                line.line(),
                line.column(),
                "a row of cells",
                Escapes.quote(line.value()) + "; if another pattern follows, say --all");
    }
}

package dev.lifekit.internal.formats.table;

import dev.lifekit.internal.formats.Marks;
import dev.lifekit.internal.formats.text.SyntaxError;
import dev.lifekit.internal.wording.Escapes;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads the cells of a board that has a field or a string for each, and holds it to one mark for each kind of cell. */
public final class MarksInUse {
    private final @Nullable Marks given;

    /** By state, the last way in which it was written. */
    private final String[] used = {"", ""};

    public MarksInUse(@Nullable Marks given) {
        this.given = given;
    }

    /** Whether a text could be a row with a character for each cell. */
    public boolean couldDraw(String text) {
        return text.length() > 1
                && text.codePoints()
                        .allMatch(mark ->
                                Field.of(Character.toString(mark), given).isCell());
    }

    /** The function makes the refusal from what was found. */
    public int stateOf(String text, Function<String, SyntaxError> refusal) throws SyntaxError {
        return stateOf(text, text.equals(" ") ? Field.DEAD : Field.of(text, given), refusal);
    }

    int stateOf(String text, Field kind, Function<String, SyntaxError> refusal) throws SyntaxError {
        if (!kind.isCell()) {
            throw refusal.apply(Escapes.quote(text));
        }
        int state = kind == Field.ALIVE ? 1 : 0;
        if (text.length() == 1 && used[state].length() == 1 && !text.equalsIgnoreCase(used[state])) {
            throw refusal.apply("both '" + used[state] + "' and '" + text
                    + "' for one kind of cell; name the dead and the live one with --cells");
        }
        used[state] = text;
        return state;
    }

    /** The character for a state, unless it was written as a word or a float, or not at all. */
    int markOf(int state, char otherwise) {
        return used[state].length() == 1 ? used[state].charAt(0) : otherwise;
    }
}

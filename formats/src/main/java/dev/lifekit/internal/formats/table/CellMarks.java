package dev.lifekit.internal.formats.table;

/** What people mean by each character that they draw cells with, in pictures and in tables alike. */
public final class CellMarks {
    /** Nobody draws a live cell with one of these. */
    public static final String DEAD = ".-_□░○◯☐⬜";

    /** A zero is among these, since beside a dead mark it is a live cell's ring. */
    public static final String LIVE = "#*@+%&OoXx01■█▓●◼⬛☒";

    private CellMarks() {}

    /** Of two characters, the one for which this is higher is the dead one. */
    public static int deadness(String character) {
        return DEAD.contains(character) ? 2 : character.equals("0") ? 1 : 0;
    }

    /** Whether a character is one of those, or any other block or symbol. */
    public static boolean isMark(String character) {
        return DEAD.contains(character)
                || LIVE.contains(character)
                || (character.codePointAt(0) >= '\u2500' && !character.equals("\ufffd"));
    }
}

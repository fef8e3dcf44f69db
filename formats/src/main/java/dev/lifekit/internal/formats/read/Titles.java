package dev.lifekit.internal.formats.read;

import dev.lifekit.internal.formats.text.SyntaxError;
import dev.lifekit.internal.formats.text.Text;
import dev.lifekit.internal.wording.Escapes;
import java.util.regex.Pattern;

/**
 * The home of the third law for lines of words: a line that could be cells is never a title. A reader asks here before it
 * takes an unmarked line for a comment, and refuses the file if the line may be a damaged row, a row with a remark, or a row
 * in other characters.
 */
public final class Titles {
    /** Matches a title that has a row's shape, but that nobody could doubt, such as "Step 1" or "Gen,10". */
    private static final Pattern NUMBERED = Pattern.compile(
            "(?i)(?:generation|gen|step|time|turn|tick|frame|iteration|pattern|board|period|t(?= ?=))[ =:#.,;\\t]*+\\d++[:,;\\s]*+");

    /** Matches a line that starts like a pair, or that is a number and at most one more thing. */
    private static final Pattern PAIR = Pattern.compile(
            "[(\\[]?[-+]?\\d++[ ,;]++[-+]?\\d.*|\\D?[-+]?\\d\\S*+(?: ++\\S{1,4}+)?|[^ ,;]++[ ,;]++[-+]?\\d++\\)?");

    /** Finds a word that can be spoken, which letters that only stand side by side, as in ABC, are not. */
    private static final Pattern SPOKEN = Pattern.compile("(\\p{L})(?!\\1)(?i:[aeiouy])|\\p{Lu}\\p{Ll}{2}|\\p{Lo}{2}");

    /** Finds what a spreadsheet or NumPy writes for a value that it could not work out. It is damage, and never words. */
    private static final Pattern ERROR_VALUE = Pattern.compile("NaN|\\bnan\\b|#N/A|#[A-Z/0]{3,}+[!?]");

    /** A narrower row could be a number in any title. */
    private static final int TELLING_WIDTH = 3;

    private Titles() {}

    public static boolean isNumbered(String line) {
        return NUMBERED.matcher(line).matches();
    }

    public static boolean hasErrorValue(String line) {
        return ERROR_VALUE.matcher(line).find();
    }

    /** The {@code #} of such a value is no comment's mark. */
    public static boolean startsWithErrorValue(String line) {
        return ERROR_VALUE.matcher(line).lookingAt();
    }

    /** A picture has two characters, so it takes three different letters, a name or a label with its number to make words. */
    static boolean hasWord(String line) {
        return line.codePoints().filter(Character::isLetter).distinct().limit(3).count() == 3
                || line.matches(".*(?:\\p{Lu}\\p{Ll}|\\p{Lo}{2}|\\p{L}[ =:]*+\\d).*");
    }

    /**
     * Whether words could be a row of a picture.
     *
     * @param dead the picture's dead character, or nothing if it shows none
     * @param width that of every row, or 0 if they differ
     */
    public static boolean couldBeRow(String line, String dead, String alive, long width) {
        if (isNumbered(line)) {
            return false;
        }
        String marks = dead + alive;
        String cells = line.replaceAll("[ ,;]++", "");
        long drawn =
                cells.chars().filter(character -> marks.indexOf(character) >= 0).count();
        boolean isMostlyCells = 2 * drawn >= cells.length() && (width == 0 || Math.abs(cells.length() - width) <= 1);
        return isMostlyCells
                || hasErrorValue(line)
                || isRowAtItsEnds(cells, marks, alive, width)
                || holdsRow(line, marks, alive, width)
                || (dead.isBlank() && !SPOKEN.matcher(line).find());
    }

    /** Whether a comment could be a row of a picture whose live cells are drawn with the comment's own mark. */
    public static boolean couldBeHashRow(String comment, String dead, long width) {
        String words = comment.substring(1).strip();
        return !comment.startsWith("#C ")
                && (couldBeRow(words, "", "#", 0) || (width > 0 && couldBeRow(comment, dead, "#", width)));
    }

    /** Damage in one place leaves the cells on either side of it. Where rows differ in width, two cells with a live one are enough. */
    private static boolean isRowAtItsEnds(String cells, String marks, String alive, long width) {
        int start = 0;
        int end = cells.length();
        while (start < end && marks.indexOf(cells.charAt(start)) >= 0) {
            start++;
        }
        while (start < end && marks.indexOf(cells.charAt(end - 1)) >= 0) {
            end--;
        }
        String ends = cells.substring(0, start) + cells.substring(end);
        return ends.length() >= Math.max(2, width - 1) && (width > 0 || (!alive.isEmpty() && ends.contains(alive)));
    }

    /** As {@code 0 1 0 # top row} does. Where rows differ in width, only a line that starts with one shows it. */
    private static boolean holdsRow(String line, String marks, String alive, long width) {
        String[] words = line.split("[ ,;]++", -1);
        long cells = 0;
        for (String word : words) {
            cells = LineShapes.consistsOf(word, marks) ? cells + word.length() : 0;
            if (cells == width && cells >= TELLING_WIDTH) {
                return true;
            }
        }
        return width == 0 && !alive.isEmpty() && LineShapes.consistsOf(words[0], marks) && words[0].contains(alive);
    }

    /** Whether words could be a damaged pair of coordinates. */
    public static boolean couldBePair(String line) {
        return !isNumbered(line) && (hasErrorValue(line) || PAIR.matcher(line).matches());
    }

    /** The refusal of such a line. */
    public static SyntaxError doubt(Text line) {
        return new SyntaxError(
                line.line(),
                line.column(),
                "cells or a comment",
                Escapes.quote(line.value())
                        + ", which may be damaged cells; if it is a comment, start it with \"#C \"");
    }

    /** The refusal of words that have rows above and below them. */
    public static SyntaxError amongRows(Text line) {
        return new SyntaxError(
                line.line(),
                line.column(),
                "a row of cells",
                Escapes.quote(line.value()) + "; if another pattern follows, say --all");
    }

    /** After the cells, a lone word may be all that is left of the last row. */
    public static void requireCaption(Text line) throws SyntaxError {
        if (!line.value().strip().contains(" ")) {
            throw doubt(line);
        }
    }
}

package dev.lifekit.internal.io;

import java.util.regex.Pattern;

/** What a single line looks like. */
public final class LineShapes {
    /** Spaces, or a comma or semicolon with any spaces round it. It never gives a space back, which would be quadratic. */
    public static final String SEPARATOR = "(?: *+[,;] *+| ++)";

    private static final Pattern COLUMN_NAMES = Pattern.compile("(?i)x" + SEPARATOR + "y");
    private static final Pattern RLE_HEADER = Pattern.compile("(?i)[xy] *= *-?\\d++(?! ++[a-z]++(?! *=))");
    private static final Pattern RLE_BODY = Pattern.compile("(?s)[0-9bop-z.A-Z$ ]*+(!.*)?");
    private static final Pattern COORDINATES =
            Pattern.compile("\\(? *+[-+]?\\d++" + SEPARATOR + "[-+]?\\d++ *+\\)?[,;]?");

    private LineShapes() {}

    public static boolean consistsOf(String line, String characters) {
        for (int i = 0; i < line.length(); i++) {
            if (characters.indexOf(line.charAt(i)) < 0) {
                return false;
            }
        }
        return !line.isEmpty();
    }

    public static boolean isComment(String line) {
        return line.startsWith("!") || (line.startsWith("#") && !(isHashRow(line) && line.contains(".")));
    }

    /** A row of a board drawn with # and dots. */
    public static boolean isHashRow(String line) {
        return consistsOf(line, "#., ");
    }

    public static boolean isLifeHeader(String line) {
        return line.regionMatches(true, 0, "#Life", 0, 5) && line.matches("(?i)#life *1\\.0.*");
    }

    public static boolean isRleHeader(String line) {
        return RLE_HEADER.matcher(line).lookingAt();
    }

    /** Runs with a row's end among them, or plain two-state runs with a count or the pattern's end. */
    public static boolean isRleBody(String line) {
        String runs = line.contains("!") ? line.substring(0, line.indexOf('!')) : line;
        if (runs.contains("$")) {
            return RLE_BODY.matcher(line).matches();
        }
        boolean hasTag = !consistsOf(runs, "0123456789 ");
        return consistsOf(runs, "0123456789boBO ")
                && hasTag
                && (line.contains("!") || line.contains("b") || !consistsOf(runs, "oOB "));
    }

    public static boolean isCoordinates(String line) {
        return COORDINATES.matcher(line).matches();
    }

    /** The "x,y" that may stand above coordinates. */
    public static boolean namesColumns(String line) {
        return COLUMN_NAMES.matcher(line).matches();
    }

    public static boolean isPictureRow(String line) {
        return consistsOf(line, ".Oo*Xx ");
    }

    /** Words: a title, or a comment that has lost its mark. A row of cells with a slip in it is not prose. */
    public static boolean isProse(String line) {
        int foreignLetters = 0;
        int cellMarks = 0;
        int marks = 0;
        for (int i = 0; i < line.length(); i++) {
            char c = line.charAt(i);
            foreignLetters += Character.isLetter(c) && "bBoOxX".indexOf(c) < 0 ? 1 : 0;
            cellMarks += ".*O$#01".indexOf(c) >= 0 ? 1 : 0;
            marks += c == ' ' ? 0 : 1;
        }
        boolean oneWordWithASlip =
                marks == line.length() && 4 * foreignLetters <= marks && line.matches("[a-zA-Z01.*,]+");
        return foreignLetters > 0
                && !oneWordWithASlip
                && (2 * cellMarks < marks || foreignLetters > 5)
                && "[{".indexOf(line.charAt(0)) < 0
                && !isRleHeader(line)
                && !isRleBody(line);
    }
}

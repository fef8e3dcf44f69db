package dev.lifekit.internal.formats.read;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Says what a single line looks like: a comment, a header, runs, coordinates, a row of a picture, or words. The same
 * tests serve to tell a file's format and then to read it, so that the two agree.
 *
 * <p>The shapes overlap. For example, {@code oo} could be runs or a row, and {@code #.#} a comment or a row. Each test
 * therefore asks for a mark that the other shapes lack, and leaves what is still in doubt to the caller, which can see
 * the other lines. A line is given as {@link dev.lifekit.internal.formats.text.Lines#head} gives it, in plain characters and
 * with no indentation.
 */
public final class LineShapes {
    /** Spaces, or a comma or semicolon with any spaces and quotes round it. It never gives a space back, which would be quadratic. */
    public static final String SEPARATOR = "(?:\"?+ *+[,;] *+\"?+| ++)";

    /** Matches an integer, or a float as NumPy writes it. */
    public static final String COORDINATE = "[-+]?\\d++(?:\\.\\d++)?+(?:[eE][-+]\\d\\d)?+";

    /** Matches a title such as {@code Generation 4:}, whose number is group 1. */
    public static final Pattern GENERATION = Pattern.compile("(?i)generation ++(\\d++) *+:?");

    /** Matches {@code x = 3}, unless a word follows that is not a key, as in the remark "x = 5 for the offset". */
    private static final Pattern RLE_HEADER = Pattern.compile("(?i)[xy] *= *-?\\d++(?! ++[a-z]++(?! *=))");

    /** Matches the counts and tags of any number of states, and then anything at all after a {@code !}. */
    private static final Pattern RLE_BODY = Pattern.compile("(?s)[0-9bop-z.A-Z$ ]*+(!.*)?");

    /** Matches one pair, as in {@code 3 -4} or {@code (3, -4),}. */
    private static final Pattern COORDINATES =
            Pattern.compile("[(\"]? *+" + COORDINATE + SEPARATOR + COORDINATE + " *+[)\"]?[,;]?");

    /** Matches a name before a list of pairs or before several, as in {@code glider = [(1, 0),} or {@code Alive: (1,0) (2,1)}. */
    private static final Pattern LABEL = Pattern.compile(
            "[A-Za-z_][\\w ]{0,40}+[=:] *+(?=[\\[{] *+\\(-?\\d++, *+-?\\d++\\)|(?:\\(-?\\d++, *+-?\\d++\\)[ ,]*+){2})");

    /** Matches a word in braces, such as the Life Lexicon's {@code {glider}}, which no JSON starts with. */
    private static final Pattern CROSS_REFERENCE = Pattern.compile("\\{[\\w /'+-]++}");

    /** Matches two truth values or two numbers as fields of a table, whatever words follow them. */
    private static final Pattern STARTS_WITH_FIELDS =
            Pattern.compile("(?i)\"?(?:true|false)\"?[,; ]++\"?(?:true|false)|\"?-?\\d++\"?[,;] *+\"?-?\\d++\"?[,;]");

    private LineShapes() {}

    public static boolean consistsOf(String line, String characters) {
        for (int i = 0; i < line.length(); i++) {
            if (characters.indexOf(line.charAt(i)) < 0) {
                return false;
            }
        }
        return !line.isEmpty();
    }

    /** A line that starts with {@code !} or {@code #} is a comment, unless it is a row such as {@code #.#}. */
    public static boolean isComment(String line) {
        return line.startsWith("!") || (line.startsWith("#") && !(isHashRow(line) && line.contains(".")));
    }

    /** A row of a board drawn with # and dots. */
    public static boolean isHashRow(String line) {
        return consistsOf(line, "#.,; ");
    }

    public static boolean isLifeHeader(String line) {
        return line.regionMatches(true, 0, "#Life", 0, 5) && line.matches("(?i)#life *1\\.0.*");
    }

    public static boolean opensRuleFile(String line) {
        return line.startsWith("@RULE ");
    }

    /** Whether a line after the start of a rule file is the header of another pattern. */
    public static boolean endsRuleFile(String line) {
        return isRleHeader(line) && line.contains("rule");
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

    /** A line of RLE in several states. It is mostly letters, so it passes for prose unless states are expected. */
    public static boolean isRunsOfStates(String line) {
        return line.matches("(?:[p-y]?[A-X]|[\\d.$])++!?");
    }

    public static boolean isCoordinates(String line) {
        return COORDINATES.matcher(line).matches();
    }

    /** Whether a line is a pair that could also be a row of a board. */
    public static boolean isTwoCells(String line) {
        return line.matches("\"?[01]" + SEPARATOR + "[01]\"?[,;]?");
    }

    /** How many characters at the start of a line are a name for the pairs that follow, if any are. */
    public static int labelBeforePairs(String line) {
        Matcher label = LABEL.matcher(line);
        return label.lookingAt() ? label.end() : 0;
    }

    public static boolean isPictureRow(String line) {
        return consistsOf(line, ".Oo*Xx ");
    }

    /**
     * Whether the line is words: a title, or a comment that has lost its mark. A row of cells with a slip in it must
     * not pass for prose, or it would be dropped where it should be refused.
     *
     * <p>Prose needs a word, with a letter that is no cell. Beyond that, either less than half of it is the marks of cells, or it
     * has more such letters than slips would explain. One unbroken word such as {@code XX.XXZ}, in which at most a
     * quarter is foreign, is a row. JSON and RLE have letters of their own, and are ruled out last.
     */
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
                && Titles.hasWord(line)
                && !oneWordWithASlip
                && (2 * cellMarks < marks || foreignLetters > 5)
                && ("[{".indexOf(line.charAt(0)) < 0
                        || CROSS_REFERENCE.matcher(line).lookingAt())
                && !STARTS_WITH_FIELDS.matcher(line).lookingAt()
                && !isRleHeader(line)
                && !isRleBody(line)
                && labelBeforePairs(line) == 0;
    }
}

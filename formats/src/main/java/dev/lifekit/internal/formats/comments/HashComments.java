package dev.lifekit.internal.formats.comments;

import dev.lifekit.LifePattern;
import dev.lifekit.internal.formats.Frames;
import dev.lifekit.internal.formats.read.Draft;
import dev.lifekit.internal.formats.text.Lines;
import dev.lifekit.internal.formats.text.Output;
import dev.lifekit.internal.formats.text.SyntaxError;
import dev.lifekit.internal.formats.text.Text;
import java.math.BigInteger;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The lines that start with {@code #}, which RLE, Life 1.05, Life 1.06 and macrocell use in much the same way. */
public final class HashComments {
    private static final Pattern POINT = Pattern.compile("([-+]?\\d{1,40})(?: *+, *+| ++)([-+]?\\d{1,40})");

    /**
     * Matches one field of a {@code #CXRLE} line: a position (groups 1 and 2), a generation (group 3), or an unknown
     * word, which is passed over. A damaged position or generation does not match.
     */
    private static final Pattern EXTENDED = Pattern.compile(
            "(?i) *+(?:pos *= *([-+]?\\d{1,40}) *, *([-+]?\\d{1,40})|gen *= *([\\d,]+)|(?!pos|gen)\\S+)(?= |$)");

    private HashComments() {}

    /** The letter after the {@code #}, in upper case, or a space if the line is just words, as "#Period 46" and "#R-pentomino" are. */
    public static char tag(String line) {
        if (line.length() > 3 && line.charAt(2) == '-' && Character.isLetter(line.charAt(3))) {
            return ' ';
        }
        boolean tagged = line.length() == 2 || (line.length() > 2 && !Character.isLowerCase(line.charAt(2)));
        return tagged && line.charAt(1) < 128 && Character.isLetter(line.charAt(1))
                ? Character.toUpperCase(line.charAt(1))
                : ' ';
    }

    /** What follows the tag and one space. */
    public static Text body(Text line) {
        Text rest = line.from(tag(line.value()) == ' ' ? 1 : 2);
        return Lines.plain(rest).value().startsWith(" ") ? rest.from(1) : rest;
    }

    public static boolean isPoint(Text body) {
        return POINT.matcher(Lines.plain(body).value().strip()).matches();
    }

    public static Frames.Corner point(Text body) throws SyntaxError {
        Matcher point = POINT.matcher(Lines.plain(body).value().strip());
        if (!point.matches()) {
            throw body.stripped().expected("a position such as -3 4");
        }
        return new Frames.Corner(new BigInteger(point.group(1)), new BigInteger(point.group(2)));
    }

    /** Reads a name, author, rule, position or comment. */
    public static void read(Text line, Draft draft) throws SyntaxError {
        String lower = line.value().toLowerCase(Locale.ROOT);
        if (lower.startsWith("#cxrle")) {
            readExtended(Lines.plain(line.from("#cxrle".length())), draft);
            return;
        }
        // These are "#Rule: Day & Night", "#Rule B36/S23" and "#RB36/S23". The usual "#R B36/S23" is read below.
        if (lower.startsWith("#r") && lower.matches("#r(ule *[:=].+|ule +\\S+|[bs]\\d\\S*)")) {
            draft.setRule(line.from(
                    lower.length() - lower.replaceFirst("#r(ule *[:=]? *)?", "").length()));
            return;
        }
        Text body = body(line);
        boolean numeric = !body.value().isBlank() && body.value().chars().noneMatch(Character::isLetter);
        switch (tag(line.value())) {
            case 'N' -> draft.addName(body.value());
            case 'O' -> draft.addAuthor(body.value());
            case 'R' -> readRuleOrPosition(body, draft);
            case 'P' -> {
                if (numeric) {
                    draft.setPosition(point(body));
                } else {
                    draft.addComment(line.value().substring(1));
                }
            }
            case 'C', 'D', ' ' -> draft.addComment(body.value());
            default -> draft.addComment(line.value().substring(1));
        }
    }

    private static void readRuleOrPosition(Text body, Draft draft) throws SyntaxError {
        if (isPoint(body)) {
            draft.setPosition(point(body));
        } else if (!body.value().isBlank()) {
            draft.setRule(body);
        }
    }

    private static void readExtended(Text fields, Draft draft) throws SyntaxError {
        Matcher field = EXTENDED.matcher(fields.value());
        int end = fields.value().stripTrailing().length();
        for (int at = 0; at < end; at = field.end()) {
            if (!field.region(at, fields.value().length()).lookingAt()) {
                throw fields.from(at).stripped().expected("Pos=x,y or Gen=n");
            }
            if (field.group(1) != null) {
                draft.setPosition(new Frames.Corner(new BigInteger(field.group(1)), new BigInteger(field.group(2))));
            } else if (field.group(3) != null) {
                draft.setGeneration(new Text(fields.line(), fields.column() + field.start(3), field.group(3)));
            }
        }
    }

    /** Writes name, author and comments as RLE and macrocell have them. */
    public static void writeWords(LifePattern pattern, Output out) {
        if (!pattern.name().isEmpty()) {
            out.line("#N " + pattern.name());
        }
        if (!pattern.author().isEmpty()) {
            out.line("#O " + pattern.author());
        }
        for (String comment : pattern.comments()) {
            out.line(comment.isEmpty() ? "#C" : "#C " + comment);
        }
    }
}

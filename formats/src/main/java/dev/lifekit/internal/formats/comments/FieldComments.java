package dev.lifekit.internal.formats.comments;

import dev.lifekit.LifePattern;
import dev.lifekit.internal.formats.read.Draft;
import dev.lifekit.internal.formats.text.Lines;
import dev.lifekit.internal.formats.text.SyntaxError;
import dev.lifekit.internal.formats.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Comments that are fields, such as {@code Name: Glider}, in plaintext and Life 1.05. A true comment that starts like a
 * field is written with one more space before it, and read back with one less.
 */
public final class FieldComments {
    private static final Pattern FIELD = Pattern.compile("(?i) *(name|author|rule) *[:=]");

    /** Matches a handle or some names, perhaps with a year, as in "carybe" or "Dean Hickerson and David Bell, 1995". */
    private static final Pattern BARE_AUTHOR = Pattern.compile(
            "(?:[\\p{L}\\d_]++|\\p{Lu}[\\p{L}.'-]*+(?:,? (?:\\p{Lu}[\\p{L}\\d.'-]*+|and|&|van|von|de)){1,8})(?:, (?:\\w++ ){0,2}\\d{4})?");

    private FieldComments() {}

    public static void read(Text comment, Draft draft) throws SyntaxError {
        Matcher field = FIELD.matcher(comment.value());
        if (!field.lookingAt() || isFileName(comment.value().substring(field.end()))) {
            draft.addComment(
                    field.lookingAt() ? comment.value().substring(field.end()).strip() : comment.value());
            return;
        }
        if (comment.value().startsWith(" ")) {
            draft.addComment(comment.value().substring(1));
            return;
        }
        Text value = comment.from(field.end()).stripped();
        switch (field.group(1).toLowerCase(Locale.ROOT)) {
            case "name" -> draft.addName(value.value());
            case "author" -> draft.addAuthor(value.value());
            default -> draft.setRule(value);
        }
    }

    /** Reads a line that starts with an exclamation mark, which one space may follow. */
    public static void readMarked(Text line, Draft draft) throws SyntaxError {
        boolean isSpaced = Lines.plain(line).value().startsWith("! ");
        Text comment = line.from(isSpaced ? 2 : 1);
        boolean followsFileName =
                draft.comments().size() == 1 && isFileName(draft.comments().get(0));
        if (followsFileName
                && draft.name().isEmpty()
                && lettersOf(draft.comments().get(0).replaceFirst("\\.\\w++$", ""))
                        .equals(lettersOf(comment.value()))) {
            draft.addName(comment.value());
        } else if (isSpaced
                && followsFileName
                && draft.author().isEmpty()
                && BARE_AUTHOR.matcher(comment.value()).matches()) {
            draft.addAuthor(comment.value());
        } else {
            read(comment, draft);
        }
    }

    private static String lettersOf(String text) {
        return text.replaceAll("[\\W_]++", "").toLowerCase(Locale.ROOT);
    }

    /** Most of the LifeWiki's plaintext files open with their own file name, which is no name of a pattern. */
    public static boolean isFileName(String comment) {
        return comment.matches(" *+\\S+\\.(?:cells|rle)");
    }

    /** The name, the author and the comments, a line each. */
    public static List<String> words(LifePattern pattern) {
        List<String> lines = new ArrayList<>();
        if (!pattern.name().isEmpty()) {
            lines.add("Name: " + pattern.name());
        }
        if (!pattern.author().isEmpty()) {
            lines.add("Author: " + pattern.author());
        }
        for (String comment : pattern.comments()) {
            lines.add(FIELD.matcher(comment).lookingAt() ? " " + comment : comment);
        }
        return lines;
    }
}

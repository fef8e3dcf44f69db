package dev.lifekit.internal.io.comments;

import dev.lifekit.LifePattern;
import dev.lifekit.internal.io.Draft;
import dev.lifekit.internal.io.text.Lines;
import dev.lifekit.internal.io.text.SyntaxError;
import dev.lifekit.internal.io.text.Text;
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

    private FieldComments() {}

    public static void read(Text comment, Draft draft) throws SyntaxError {
        Matcher field = FIELD.matcher(comment.value());
        if (!field.lookingAt()) {
            draft.addComment(comment.value());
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
        read(line.from(Lines.plain(line).value().startsWith("! ") ? 2 : 1), draft);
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

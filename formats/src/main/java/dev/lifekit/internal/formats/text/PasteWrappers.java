package dev.lifekit.internal.formats.text;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Recognises what mail, forums and chat put around a pasted pattern. */
final class PasteWrappers {
    private static final String TAGS = "(?:code|quote|pre|rle|viewer|tt)";

    /**
     * Matches a Markdown fence, backticks, a forum tag such as {@code [quote=me]}, an HTML tag such as {@code <pre>},
     * or a forum's "Code: Select all". A word after a fence names a language and goes with it, unless it could be
     * cells.
     */
    private static final Pattern OPENER =
            Pattern.compile("(?i)(?:```|~~~)[`~]*(?: *(?![box0-9]+ *$)[a-z][\\w-]* *$)?|`+|\\[/?" + TAGS
                    + "(?:=[^]]*)?]|</?" + TAGS + "(?: [^>]*)?>|code: *(?:select all|$)");

    /** Matches any run of backticks, closing tags and spaces that ends a line. */
    private static final Pattern CLOSER = Pattern.compile("(?i)(?:[` ]|\\[/" + TAGS + "]|</" + TAGS + ">)++$");

    private PasteWrappers() {}

    /** How many characters at the start of a line are a fence, a tag or a forum's caption. */
    static int openerLength(String line) {
        Matcher opener = OPENER.matcher(line);
        return opener.lookingAt() ? opener.end() : 0;
    }

    /** How many characters at the end of a line close a fence or a tag. */
    static int closerLength(String tail) {
        Matcher closer = CLOSER.matcher(tail);
        return closer.find() ? closer.end() - closer.start() : 0;
    }
}

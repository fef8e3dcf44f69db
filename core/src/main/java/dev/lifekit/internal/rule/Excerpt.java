package dev.lifekit.internal.rule;

/** Quotes a rule in a message. The text may be a whole line of a damaged file, so only its start is shown. */
final class Excerpt {
    /** This is room for the longest MAP rule. */
    private static final int LONGEST = 100;

    private Excerpt() {}

    static String of(String text) {
        return '"' + (text.length() > LONGEST ? text.substring(0, LONGEST) + "..." : text) + '"';
    }
}

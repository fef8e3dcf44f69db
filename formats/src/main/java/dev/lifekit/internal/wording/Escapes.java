package dev.lifekit.internal.wording;

/** Keeps users' text as text wherever it is shown. */
public final class Escapes {
    private static final int LONGEST_QUOTE = 40;

    private Escapes() {}

    /** For one line of a terminal or log: control characters, which could move the cursor or fake a line, are spelt out. */
    public static String line(String text) {
        StringBuilder safe = new StringBuilder();
        for (int i = 0, c; i < text.length(); i += Character.charCount(c)) {
            c = text.codePointAt(i);
            boolean reordersText = (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
            if ((Character.isISOControl(c) && c != '\t')
                    || reordersText
                    || c == 0xFFFE
                    || c == 0xFFFF
                    || Character.getType(c) == Character.SURROGATE) {
                safe.append(spell(c));
            } else {
                safe.appendCodePoint(c);
            }
        }
        return safe.toString();
    }

    /** The start of some text, in quotes, for a message. */
    public static String quote(String text) {
        return '"' + line(text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text) + '"';
    }

    /** For XML content and attributes. What XML cannot hold at all is spelt out. */
    public static String xml(String text) {
        StringBuilder safe = new StringBuilder();
        text.codePoints().forEach(c -> {
            boolean allowed =
                    c == '\n' || c == '\t' || (c >= ' ' && c < 0xD800) || (c >= 0xE000 && c < 0xFFFE) || c > 0xFFFF;
            switch (c) {
                case '<' -> safe.append("&lt;");
                case '>' -> safe.append("&gt;");
                case '&' -> safe.append("&amp;");
                case '"' -> safe.append("&quot;");
                default -> safe.append(allowed ? Character.toString(c) : spell(c));
            }
        });
        return safe.toString();
    }

    /** One word of a command for this machine's shell. */
    public static String shell(String word) {
        return CommandShell.current().word(word);
    }

    static String spell(int c) {
        return "\\u" + Integer.toHexString(0x10000 | c).substring(1);
    }
}

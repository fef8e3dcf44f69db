package dev.lifekit.internal.wording;

import java.util.regex.Pattern;

/** The kind of shell into which the user will paste what lifekit prints. */
public enum CommandShell {
    POSIX,

    /** There is no telling cmd.exe from PowerShell, so every spelling must suit both. */
    WINDOWS;

    public static CommandShell current() {
        return System.getProperty("os.name", "").startsWith("Windows") ? WINDOWS : POSIX;
    }

    /** Respells the powers in a text of lifekit's own. cmd.exe drops a caret, and would turn 2^20 into 220. */
    public String powers(String text) {
        return this == WINDOWS ? text.replace("^", "**") : text;
    }

    /** One word of a command, in quotes if it needs them. */
    public String word(String word) {
        if (this == WINDOWS) {
            return WindowsWords.quote(word);
        }
        return word.matches("[\\w@%+:,./=-]+") ? word : Escapes.line("'" + word.replace("'", "'\\''") + "'");
    }

    /**
     * Double quotes are the only kind that both Windows shells know, and they do not protect everything. A character that
     * they cannot protect is spelt out, as a control character is. The command then needs mending by hand, but it cannot
     * start another program or name some other file.
     */
    private static final class WindowsWords {
        /** PowerShell splits a word that starts with a minus at a dot or a colon. */
        private static final Pattern PLAIN = Pattern.compile("-[\\w=-]*|(?!-)[\\w+:./\\\\=-]+");

        /** PowerShell ends a string at any double quote, escapes with a backtick, and expands $name. */
        private static final String POWERSHELL_SYNTAX = "\"`\u201c\u201d\u201e";

        /** PowerShell passes a word with no space to a .cmd file without its quotes, and cmd.exe then acts on these. */
        private static final String CMD_OPERATORS = "&|<>^";

        static String quote(String word) {
            if (PLAIN.matcher(word).matches()) {
                return word;
            }
            // cmd.exe expands %name%, even in quotes.
            String unsafe = POWERSHELL_SYNTAX
                    + (word.contains(" ") ? "" : CMD_OPERATORS)
                    + (word.indexOf('%') == word.lastIndexOf('%') ? "" : "%");
            StringBuilder quoted = new StringBuilder("\"");
            for (int i = 0; i < word.length(); i++) {
                char c = word.charAt(i);
                boolean startsVariable = c == '$' && i + 1 < word.length() && "\\/. ".indexOf(word.charAt(i + 1)) < 0;
                quoted.append(startsVariable || unsafe.indexOf(c) >= 0 ? Escapes.spell(c) : String.valueOf(c));
            }
            // Backslashes just before the closing quote are doubled, or the last would escape it.
            for (int i = word.length() - 1; i >= 0 && word.charAt(i) == '\\'; i--) {
                quoted.append('\\');
            }
            return Escapes.line(quoted.append('"').toString());
        }

        private WindowsWords() {}
    }
}

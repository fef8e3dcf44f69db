package dev.lifekit.internal.formats.pbm;

import dev.lifekit.internal.formats.comments.WorldFields;
import dev.lifekit.internal.formats.read.Draft;
import dev.lifekit.internal.formats.text.Output;
import dev.lifekit.internal.formats.text.SyntaxError;
import dev.lifekit.internal.formats.text.Text;

/** The comments of a bitmap, which hold its {@link WorldFields}. One that is too long for a line goes on after a backslash. */
final class PbmComments {
    static final int LONGEST_LINE = 70;

    private static final String GOES_ON = "\\";
    private static final int ROOM = LONGEST_LINE - "# ".length() - GOES_ON.length();

    private final Draft draft;
    private final StringBuilder unfinished = new StringBuilder();

    PbmComments(Draft draft) {
        this.draft = draft;
    }

    static void write(String comment, Output out) {
        for (int start = 0; start < comment.length(); start += ROOM) {
            int end = Math.min(comment.length(), start + ROOM);
            out.line("# " + comment.substring(start, end) + (end < comment.length() ? GOES_ON : ""));
        }
    }

    /** Takes a line from its {@code #} on. */
    void read(Text line) throws SyntaxError {
        Text text = line.from(1).stripped();
        unfinished.append(text.value());
        if (line.value().length() == LONGEST_LINE && text.value().endsWith(GOES_ON)) {
            unfinished.setLength(unfinished.length() - GOES_ON.length());
        } else {
            WorldFields.readLine(new Text(text.line(), text.column(), unfinished.toString()), draft);
            unfinished.setLength(0);
        }
    }
}

package dev.lifekit.internal.io;

import java.io.IOException;
import java.io.InputStream;

/** Reads some lines of a file as if they were all of it. Warnings and faults still name their true lines. */
public final class Excerpt {
    private Excerpt() {}

    /** The {@code title} becomes the pattern's name, unless it is empty. */
    public static ParsedPattern read(InputStream lines, String file, long firstLine, String title, ReadOptions options)
            throws IOException {
        try {
            ParsedPattern parsed = PatternInput.read(lines, file, options);
            return new ParsedPattern(
                    title.isEmpty() ? parsed.pattern() : parsed.pattern().withName(title),
                    parsed.format(),
                    parsed.warnings().stream()
                            .map(note -> moved(note, firstLine))
                            .toList(),
                    parsed.rectangle(),
                    parsed.ownRule(),
                    parsed.stated(),
                    parsed.unread(),
                    parsed.framing(),
                    parsed.spelling());
        } catch (UnreadableFile e) {
            throw new UnreadableFile(moved(e.fault(), firstLine));
        }
    }

    private static FileNote moved(FileNote note, long firstLine) {
        return new FileNote(note.file(), Math.max(1, note.line() + firstLine - 1), note.column(), note.message());
    }
}

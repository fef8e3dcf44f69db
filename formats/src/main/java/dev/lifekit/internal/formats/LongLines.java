package dev.lifekit.internal.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifekit.LifePattern;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CodingErrorAction;
import java.util.ArrayList;
import java.util.List;

/**
 * Breaks up names and comments that other programs could not take. Golly cuts a line at 20,000 bytes, or 10,000 in
 * macrocell, and reads the rest of it as cells.
 */
public final class LongLines {
    /** In UTF-8, with room to spare for whatever mark a format puts before the text. */
    private static final int MAX_BYTES = 9_000;

    private static final int MAX_BYTES_A_CHARACTER = 3;

    private LongLines() {}

    /** The pattern with each long comment as several. What a name or an author has too much of becomes comments too. */
    public static LifePattern wrapped(LifePattern pattern) {
        List<String> name = pieces(pattern.name());
        List<String> author = pieces(pattern.author());
        List<String> comments = new ArrayList<>(name.subList(1, name.size()));
        comments.addAll(author.subList(1, author.size()));
        for (String comment : pattern.comments()) {
            comments.addAll(pieces(comment));
        }
        return comments.size() == pattern.comments().size()
                ? pattern
                : pattern.withName(name.get(0)).withAuthor(author.get(0)).withComments(comments);
    }

    /** Each piece ends at its last space, if it has one in its second half. */
    private static List<String> pieces(String text) {
        if (text.length() * MAX_BYTES_A_CHARACTER <= MAX_BYTES) {
            return List.of(text);
        }
        List<String> pieces = new ArrayList<>();
        for (int start = 0; start < text.length(); ) {
            CharBuffer rest = CharBuffer.wrap(text, start, text.length());
            UTF_8.newEncoder()
                    .onMalformedInput(CodingErrorAction.REPLACE)
                    .encode(rest, ByteBuffer.allocate(MAX_BYTES), true);
            String piece = text.substring(start, rest.position());
            int space = rest.hasRemaining() ? piece.lastIndexOf(' ') : -1;
            boolean atSpace = space > piece.length() / 2;
            pieces.add(atSpace ? piece.substring(0, space) : piece);
            start += atSpace ? space + 1 : piece.length();
        }
        return pieces;
    }
}

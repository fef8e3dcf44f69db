package dev.lifekit.internal.formats.rle;

import dev.lifekit.Rule;
import dev.lifekit.internal.formats.comments.HashComments;
import dev.lifekit.internal.formats.read.Draft;
import dev.lifekit.internal.formats.text.Lines;
import dev.lifekit.internal.formats.text.SyntaxError;
import dev.lifekit.internal.formats.text.Text;
import dev.lifekit.internal.limits.Refusal;
import java.util.regex.Pattern;

/**
 * Reads a {@code #} line of RLE. A line that only starts like a rule or a position, such as {@code #RLE}, {@code #P46}
 * or {@code #R Smith 1995}, is a comment, as it is for Golly.
 */
final class RleComments {
    private static final Pattern PERIOD = Pattern.compile("#[Pp]\\d++");

    /** Matches an R that starts a word in capitals, or is followed by several words, with no slash among them. */
    private static final Pattern WORDS_AFTER_R =
            Pattern.compile("#R(?!ULE|[BS]\\d)[A-Z][^/]*+|#[Rr] ++(?![BbSs]\\d)\\p{L}[^/ ]*+ [^/]++");

    /** Matches the tag C before a letter that no word has after a C, as in "#Cpseudo" and unlike "#Created". */
    private static final Pattern TAG_AND_WORD = Pattern.compile("#C[a-z&&[^aeiouyhlr]]");

    private RleComments() {}

    static void read(Text line, Draft draft) throws SyntaxError {
        String plain = Lines.plain(line).value();
        if (TAG_AND_WORD.matcher(plain).lookingAt()) {
            draft.addComment(line.value().substring(2));
        } else if (PERIOD.matcher(plain).matches()
                || (WORDS_AFTER_R.matcher(plain).matches() && !isRule(plain.substring(2)))) {
            draft.addComment(line.value().substring(1));
        } else {
            HashComments.read(line, draft);
        }
    }

    /** As in Golly, the header's rule wins over one below it. */
    static void readBelowHeader(Text line, Draft draft) throws SyntaxError {
        if (draft.statesRule()
                && HashComments.tag(line.value()) == 'R'
                && !HashComments.isPoint(HashComments.body(line))) {
            draft.addComment(line.value().substring(1));
        } else {
            read(line, draft);
        }
    }

    /** Whether the words name a rule, as "Day &amp; Night" does. */
    private static boolean isRule(String words) {
        try {
            return Rule.parse(words.strip()).canStep();
        } catch (Refusal e) {
            return false;
        }
    }
}

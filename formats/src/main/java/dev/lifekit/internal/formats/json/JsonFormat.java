package dev.lifekit.internal.formats.json;

import dev.lifekit.LifePattern;
import dev.lifekit.internal.formats.Frames;
import dev.lifekit.internal.formats.NamedFormat;
import dev.lifekit.internal.formats.Trait;
import dev.lifekit.internal.formats.comments.WorldFields;
import dev.lifekit.internal.formats.read.Draft;
import dev.lifekit.internal.formats.read.ParsedPattern;
import dev.lifekit.internal.formats.read.ReadableFormat;
import dev.lifekit.internal.formats.read.Script;
import dev.lifekit.internal.formats.text.Lines;
import dev.lifekit.internal.formats.text.Output;
import dev.lifekit.internal.formats.write.OldFile;
import dev.lifekit.internal.formats.write.RowWriter;
import dev.lifekit.internal.formats.write.WritableFormat;
import dev.lifekit.internal.formats.write.WriteOptions;
import dev.lifekit.internal.limits.Refusal;
import java.io.IOException;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * A matrix in JSON. Alone it is a Life board with dead edges, so in any other world it is written inside an object with the
 * {@link WorldFields}. A list of coordinates is read too.
 *
 * <pre>
 * [[0,1,0],
 *  [0,0,1],
 *  [1,1,1]]
 * </pre>
 */
public final class JsonFormat extends NamedFormat implements ReadableFormat, WritableFormat {
    private static final RowWriter STYLE = new RowWriter('0', '1', ",", "[", "],\n ", "]]");
    private static final Pattern NOT_JSON =
            Pattern.compile("\\[(?!true|false)[A-Za-z]|\\{[A-Za-z][\\w -]*+}|[\\[{] *+\\(");

    public JsonFormat() {
        super("json", Kind.ROWS, "json");
    }

    /** A bracket and a word, such as {@code [M2]} or a forum tag, is not JSON, unless the word is true or false. Nor are a word in braces and a list of tuples. */
    public static boolean startsJson(String line) {
        return (line.startsWith("{") || line.startsWith("["))
                && !NOT_JSON.matcher(line).lookingAt()
                && !Script.isOne(line);
    }

    @Override
    public void read(Lines lines, Draft draft) throws IOException {
        draft.setFraming(ParsedPattern.Framing.BOARD);
        JsonMatrixReader.read(lines, draft);
    }

    @Override
    public void write(LifePattern pattern, WriteOptions options, Output out) throws IOException {
        if (WorldFields.areNeeded(pattern, options)) {
            JsonObjectWriter.write(pattern, out, () -> writeMatrix(pattern, out));
        } else {
            writeMatrix(pattern, out);
        }
        out.ascii('\n');
    }

    @Override
    public void rewrite(LifePattern pattern, OldFile old, WriteOptions options, Output out) throws IOException {
        if (old.parsed().framing() == ParsedPattern.Framing.COORDINATES) {
            throw new Refusal("left as it is, since it lists coordinates, and JSON is written only as a board");
        }
        if (old.parsed().unread().contains(JsonText.CODE_ROUND_MATRIX)) {
            throw new Refusal("left as it is, since its matrix is part of a program");
        }
        boolean gainsRule = !old.parsed().states(Trait.RULE)
                && !Trait.present(pattern, Trait.RULE, Trait.MARKINGS).isEmpty();
        if (gainsRule && old.text().strip().matches("(?s)\\[.*]")) {
            write(pattern, options, out);
        } else {
            new JsonRewrite(pattern, old, out).write(() -> writeMatrix(pattern, out), gainsRule);
        }
    }

    @Override
    public boolean rewritesOnlyTheCells() {
        return true;
    }

    private static void writeMatrix(LifePattern pattern, Output out) {
        if (Frames.whole(pattern).isEmpty()) {
            out.text("[]");
        } else {
            STYLE.write(pattern, out.ascii('['));
        }
    }

    @Override
    public double size(LifePattern pattern, long limit) {
        return STYLE.size(pattern);
    }

    @Override
    public Set<Trait> loses(LifePattern pattern) {
        return WorldFields.lostBeside(pattern);
    }
}

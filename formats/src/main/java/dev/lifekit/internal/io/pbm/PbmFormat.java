package dev.lifekit.internal.io.pbm;

import dev.lifekit.Bounds;
import dev.lifekit.LifePattern;
import dev.lifekit.internal.io.Draft;
import dev.lifekit.internal.io.FileHead;
import dev.lifekit.internal.io.Frames;
import dev.lifekit.internal.io.LineShapes;
import dev.lifekit.internal.io.RowWriter;
import dev.lifekit.internal.io.SignedFormat;
import dev.lifekit.internal.io.Trait;
import dev.lifekit.internal.io.WorldFields;
import dev.lifekit.internal.io.WritableFormat;
import dev.lifekit.internal.io.WriteOptions;
import dev.lifekit.internal.io.text.Lines;
import dev.lifekit.internal.io.text.Output;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * A fixed board as a portable bitmap: a signature, the width, the height, and the pixels, of which 1 is black and alive.
 * This plain form is read and written. The raw form, which opens with {@code P4}, is only read.
 *
 * <pre>
 * P1
 * 3 3
 * 0 1 0
 * 0 0 1
 * 1 1 1
 * </pre>
 *
 * <p>In Life, P1 and P4 are also periods, and may be the title of a pattern in another format. So unless the extension
 * agrees, a signature counts only if a size and pixels follow it.
 */
public final class PbmFormat implements SignedFormat, WritableFormat {
    private static final RowWriter STYLE = new RowWriter('0', '1', " ", "", "\n", "\n", PbmComments.LONGEST_LINE / 2);

    /** Matches the header, once its comments are gone, and the first pixel if there is one. */
    private static final Pattern PLAIN_START = Pattern.compile("P1\\s++[1-9]\\d*+\\s++[1-9]\\d*+\\s*+(?:[01]|\\z)");

    /** Matches the header, unless rows of text follow it. */
    private static final Pattern RAW_START =
            Pattern.compile("P4(?:(?:\\s|#[^\\r\\n]*+)++[1-9]\\d*+){2}\\s(?!\\n?(?:[-.*#OoXx\\d ,]{2,}+\\r?\\n){2})");

    @Override
    public String name() {
        return "pbm";
    }

    @Override
    public List<String> extensions() {
        return List.of("pbm");
    }

    @Override
    public boolean spellsOutRows() {
        return true;
    }

    @Override
    public boolean recognisesBytes(String start, String extension) {
        return start.startsWith("P4")
                && (extension.equals(extension()) || RAW_START.matcher(start).lookingAt());
    }

    @Override
    public boolean recognises(FileHead fileHead) {
        if ((fileHead.extension().equals(extension()) && fileHead.firstLine().matches("P\\d\\b.*"))
                || isGreyOrColoured(fileHead)) {
            return true;
        }
        StringBuilder afterTitle = new StringBuilder();
        for (String line : fileHead.nonBlankLines()) {
            if (!afterTitle.isEmpty() || line.startsWith("P1")) {
                int comment = line.indexOf('#');
                afterTitle
                        .append(line, 0, comment < 0 ? line.length() : comment)
                        .append('\n');
            } else if (!LineShapes.isProse(line)) {
                return false;
            }
        }
        return PLAIN_START.matcher(afterTitle).lookingAt();
    }

    /** Such a file is taken so that it can be refused as what it is. Its size is followed by its lightest value. */
    private static boolean isGreyOrColoured(FileHead fileHead) {
        return fileHead.firstLine().matches("P[23]")
                && fileHead.data().size() > 2
                && LineShapes.isCoordinates(fileHead.firstData())
                && fileHead.data().get(1).matches("[1-9]\\d*+");
    }

    @Override
    public void read(Lines lines, Draft draft) throws IOException {
        new PlainPbmReader(lines, draft).read();
    }

    @Override
    public void readBytes(InputStream in, Draft draft) throws IOException {
        new RawPbmReader(in, draft).read();
    }

    @Override
    public void write(LifePattern pattern, WriteOptions options, Output out) {
        Bounds frame = Frames.wholeOrOneCell(pattern);
        out.line("P1");
        if (WorldFields.areNeeded(pattern, options) || (Frames.whole(pattern).isEmpty() && !options.bare())) {
            WorldFields.asLines(pattern, frame).forEach(line -> PbmComments.write(line, out));
        }
        out.line(frame.width() + " " + frame.height());
        STYLE.write(pattern, out);
    }

    @Override
    public double size(LifePattern pattern, long limit) {
        return STYLE.size(pattern);
    }

    @Override
    public Set<Trait> loses(LifePattern pattern) {
        return WorldFields.lostBeside(pattern, Trait.NAME, Trait.AUTHOR, Trait.COMMENTS);
    }
}

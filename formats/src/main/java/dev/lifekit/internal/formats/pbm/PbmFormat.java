package dev.lifekit.internal.formats.pbm;

import dev.lifekit.Bounds;
import dev.lifekit.LifePattern;
import dev.lifekit.internal.formats.Frames;
import dev.lifekit.internal.formats.NamedFormat;
import dev.lifekit.internal.formats.Trait;
import dev.lifekit.internal.formats.comments.WorldFields;
import dev.lifekit.internal.formats.read.Draft;
import dev.lifekit.internal.formats.read.SignedFormat;
import dev.lifekit.internal.formats.text.Lines;
import dev.lifekit.internal.formats.text.Output;
import dev.lifekit.internal.formats.write.RowWriter;
import dev.lifekit.internal.formats.write.WritableFormat;
import dev.lifekit.internal.formats.write.WriteOptions;
import java.io.IOException;
import java.io.InputStream;
import java.util.Set;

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
 */
public final class PbmFormat extends NamedFormat implements SignedFormat, WritableFormat {
    private static final RowWriter STYLE = new RowWriter('0', '1', " ", "", "\n", "\n", PbmComments.LONGEST_LINE / 2);

    public PbmFormat() {
        super("pbm", Kind.ROWS, "pbm");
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

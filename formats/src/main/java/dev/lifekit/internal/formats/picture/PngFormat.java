package dev.lifekit.internal.formats.picture;

import dev.lifekit.Bounds;
import dev.lifekit.LifePattern;
import dev.lifekit.Rule;
import dev.lifekit.internal.formats.Frames;
import dev.lifekit.internal.formats.NamedFormat;
import dev.lifekit.internal.formats.comments.WorldFields;
import dev.lifekit.internal.formats.read.Draft;
import dev.lifekit.internal.formats.read.SignedFormat;
import dev.lifekit.internal.formats.text.Lines;
import dev.lifekit.internal.formats.text.Output;
import dev.lifekit.internal.formats.write.WritableFormat;
import dev.lifekit.internal.formats.write.WriteOptions;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;

/** A raster picture. Other classes do the work, so that listing the formats loads no image library. */
public final class PngFormat extends NamedFormat implements WritableFormat, SignedFormat {
    public PngFormat() {
        super("png", Kind.PICTURE, "png");
    }

    @Override
    public void readBytes(InputStream in, Draft draft) throws IOException {
        PngReader.read(in, draft);
    }

    @Override
    public void read(Lines lines, Draft draft) throws IOException {
        throw lines.error("a PNG picture", "text");
    }

    @Override
    public void write(LifePattern pattern, WriteOptions options, Output out) throws IOException {
        Bounds whole = Frames.wholeOrOneCell(pattern);
        // A picture with no edge and no words is read as Life on the plane.
        List<String> world = pattern.rule().equals(Rule.LIFE)
                ? List.of()
                : WorldFields.asLines(pattern, options.picture().view().orElse(whole));

        new Canvas(Layout.of(whole, options.picture()), pattern)
                .writePng(pattern.rule().carriesRuleFile() ? List.of(PngChunks.UNKNOWN_WORLD) : world, out.stream());
    }
}

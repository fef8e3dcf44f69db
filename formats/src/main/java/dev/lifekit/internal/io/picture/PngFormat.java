package dev.lifekit.internal.io.picture;

import dev.lifekit.Bounds;
import dev.lifekit.LifePattern;
import dev.lifekit.Rule;
import dev.lifekit.internal.io.Draft;
import dev.lifekit.internal.io.FileHead;
import dev.lifekit.internal.io.Frames;
import dev.lifekit.internal.io.SignedFormat;
import dev.lifekit.internal.io.Trait;
import dev.lifekit.internal.io.WorldFields;
import dev.lifekit.internal.io.WriteOptions;
import dev.lifekit.internal.io.text.Lines;
import dev.lifekit.internal.io.text.Output;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;

/** A raster picture. Other classes do the work, so that listing the formats loads no image library. */
public final class PngFormat implements PictureFormat, SignedFormat {
    @Override
    public String name() {
        return "png";
    }

    @Override
    public boolean isBinary() {
        return true;
    }

    @Override
    public boolean recognisesBytes(String start, String extension) {
        return start.startsWith("\u0089PNG");
    }

    @Override
    public void readBytes(InputStream in, Draft draft) throws IOException {
        PngReader.read(in, draft);
    }

    @Override
    public boolean recognises(FileHead fileHead) {
        return false;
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
        boolean lacksRuleFile = !Trait.present(pattern, Trait.RULE_FILE).isEmpty();
        new Canvas(Layout.of(whole, options.picture()), pattern)
                .writePng(lacksRuleFile ? List.of(PngChunks.UNKNOWN_WORLD) : world, out.stream());
    }
}

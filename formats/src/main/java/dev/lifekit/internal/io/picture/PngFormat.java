package dev.lifekit.internal.io.picture;

import dev.lifekit.LifePattern;
import dev.lifekit.internal.io.Draft;
import dev.lifekit.internal.io.FileHead;
import dev.lifekit.internal.io.Frames;
import dev.lifekit.internal.io.SignedFormat;
import dev.lifekit.internal.io.WriteOptions;
import dev.lifekit.internal.io.text.Lines;
import dev.lifekit.internal.io.text.Output;
import java.io.IOException;
import java.io.InputStream;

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
        new Canvas(Layout.of(Frames.wholeOrOneCell(pattern), options.picture()), pattern).writePng(out.stream());
    }
}

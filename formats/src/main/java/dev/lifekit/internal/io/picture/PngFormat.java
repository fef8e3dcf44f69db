package dev.lifekit.internal.io.picture;

import dev.lifekit.LifePattern;
import dev.lifekit.internal.io.Draft;
import dev.lifekit.internal.io.FileHead;
import dev.lifekit.internal.io.SignedFormat;
import dev.lifekit.internal.io.Trait;
import dev.lifekit.internal.io.WritableFormat;
import dev.lifekit.internal.io.WriteOptions;
import dev.lifekit.internal.io.text.Lines;
import dev.lifekit.internal.io.text.Output;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Set;

/** A raster picture. Other classes do the work, so that listing the formats loads no image library. */
public final class PngFormat implements SignedFormat, WritableFormat {
    @Override
    public String name() {
        return "png";
    }

    @Override
    public List<String> extensions() {
        return List.of("png");
    }

    @Override
    public boolean isPicture() {
        return true;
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
        Canvas.writePng(pattern, new Layout(Layout.frameOf(pattern), options.cellSize()), out.stream());
    }

    @Override
    public Set<Trait> loses(LifePattern pattern) {
        return Set.of();
    }
}

package dev.lifekit.internal.io.picture;

import dev.lifekit.LifePattern;
import dev.lifekit.internal.io.Trait;
import dev.lifekit.internal.io.WritableFormat;
import dev.lifekit.internal.io.WriteOptions;
import dev.lifekit.internal.io.text.Output;
import java.io.IOException;
import java.util.List;
import java.util.Set;

/** A raster picture. */
public final class PngFormat implements WritableFormat {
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
    public void write(LifePattern pattern, WriteOptions options, Output out) throws IOException {
        Canvas.writePng(pattern, new Layout(Layout.frameOf(pattern), options.cellSize()), out.stream());
    }

    @Override
    public Set<Trait> loses(LifePattern pattern) {
        return Set.of();
    }
}

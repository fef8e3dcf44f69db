package dev.lifekit.internal.io.picture;

import dev.lifekit.Bounds;
import dev.lifekit.LifePattern;
import dev.lifekit.internal.io.AnimatedFormat;
import dev.lifekit.internal.io.Frames;
import dev.lifekit.internal.io.WriteOptions;
import dev.lifekit.internal.io.text.Output;
import java.io.IOException;
import java.io.OutputStream;

/** A raster picture, or an animation that loops. */
public final class GifFormat implements PictureFormat, AnimatedFormat {
    @Override
    public String name() {
        return "gif";
    }

    @Override
    public boolean isBinary() {
        return true;
    }

    @Override
    public void write(LifePattern pattern, WriteOptions options, Output out) throws IOException {
        try (Animation still = animate(Frames.wholeOrOneCell(pattern), options, out.stream())) {
            still.add(pattern);
        }
    }

    @Override
    public Animation animate(Bounds frame, WriteOptions options, OutputStream out) throws IOException {
        return new Gif(Layout.of(frame, options.picture()), options.picture().framesPerSecond(), out);
    }
}

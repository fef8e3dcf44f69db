package dev.lifekit.internal.formats.picture;

import dev.lifekit.Bounds;
import dev.lifekit.LifePattern;
import dev.lifekit.internal.formats.Frames;
import dev.lifekit.internal.formats.NamedFormat;
import dev.lifekit.internal.formats.text.Output;
import dev.lifekit.internal.formats.write.AnimatedFormat;
import dev.lifekit.internal.formats.write.WriteOptions;
import java.io.IOException;
import java.io.OutputStream;

/** A raster picture, or an animation that loops. */
public final class GifFormat extends NamedFormat implements AnimatedFormat {
    public GifFormat() {
        super("gif", Kind.PICTURE, "gif");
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

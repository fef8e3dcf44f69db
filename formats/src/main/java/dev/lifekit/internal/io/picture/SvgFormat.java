package dev.lifekit.internal.io.picture;

import dev.lifekit.LifePattern;
import dev.lifekit.internal.io.Frames;
import dev.lifekit.internal.io.WriteOptions;
import dev.lifekit.internal.io.text.Output;

/** A vector picture. */
public final class SvgFormat implements PictureFormat {
    @Override
    public String name() {
        return "svg";
    }

    @Override
    public void write(LifePattern pattern, WriteOptions options, Output out) {
        Svg.write(pattern, Layout.of(Frames.wholeOrOneCell(pattern), options.picture()), out);
    }
}

package dev.lifekit.internal.formats.picture;

import dev.lifekit.LifePattern;
import dev.lifekit.internal.formats.Frames;
import dev.lifekit.internal.formats.NamedFormat;
import dev.lifekit.internal.formats.text.Output;
import dev.lifekit.internal.formats.write.WritableFormat;
import dev.lifekit.internal.formats.write.WriteOptions;

/** A vector picture. */
public final class SvgFormat extends NamedFormat implements WritableFormat {
    public SvgFormat() {
        super("svg", Kind.PICTURE, "svg");
    }

    @Override
    public void write(LifePattern pattern, WriteOptions options, Output out) {
        Svg.write(pattern, Layout.of(Frames.wholeOrOneCell(pattern), options.picture()), out);
    }
}

package dev.lifekit.picture;

import dev.lifekit.LifePattern;
import dev.lifekit.codec.WritableFormat;
import dev.lifekit.codec.WriteOptions;
import dev.lifekit.text.Output;
import java.util.List;

/** A vector picture. */
public final class SvgFormat implements WritableFormat {
    @Override
    public String name() {
        return "svg";
    }

    @Override
    public List<String> extensions() {
        return List.of("svg");
    }

    @Override
    public boolean isPicture() {
        return true;
    }

    @Override
    public void write(LifePattern pattern, WriteOptions options, Output out) {
        Svg.write(pattern, new Layout(Layout.frameOf(pattern), options.cellSize()), out);
    }
}

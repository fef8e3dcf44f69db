package dev.lifekit.internal.io.picture;

import dev.lifekit.LifePattern;
import dev.lifekit.internal.io.Trait;
import dev.lifekit.internal.io.WritableFormat;
import dev.lifekit.internal.io.WriteOptions;
import dev.lifekit.internal.io.text.Output;
import java.util.List;
import java.util.Set;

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

    @Override
    public Set<Trait> loses(LifePattern pattern) {
        return Set.of();
    }
}

package dev.lifekit.internal.io.picture;

import dev.lifekit.LifePattern;
import dev.lifekit.internal.io.Trait;
import dev.lifekit.internal.io.WritableFormat;
import java.util.List;
import java.util.Set;

/** A format that is drawn for people to look at. Nobody expects it to keep more than the cells. */
interface PictureFormat extends WritableFormat {
    @Override
    default List<String> extensions() {
        return List.of(name());
    }

    @Override
    default boolean isPicture() {
        return true;
    }

    @Override
    default Set<Trait> loses(LifePattern pattern) {
        return Set.of();
    }
}

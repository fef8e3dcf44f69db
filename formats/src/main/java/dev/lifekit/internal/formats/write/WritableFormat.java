package dev.lifekit.internal.formats.write;

import dev.lifekit.LifePattern;
import dev.lifekit.internal.formats.FileFormat;
import dev.lifekit.internal.formats.Trait;
import dev.lifekit.internal.formats.World;
import dev.lifekit.internal.formats.text.Output;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A format that lifekit writes. */
public interface WritableFormat extends FileFormat {
    void write(LifePattern pattern, WriteOptions options, Output out) throws IOException;

    /**
     * Writes a pattern to take the place of a file in this format. A format whose files can hold more than
     * {@link #write} puts in them carries that over here.
     */
    default void rewrite(LifePattern pattern, OldFile old, WriteOptions options, Output out) throws IOException {
        write(pattern, options, out);
    }

    /** Whether {@link #rewrite} leaves the rest of the old text as it is, so that even what was not read stays. */
    default boolean rewritesOnlyTheCells() {
        return false;
    }

    /**
     * Roughly how many bytes that would take, found without visiting every cell. Within the limit it may be far
     * off, and it is 0 for a format that needs no such limit.
     */
    default double size(LifePattern pattern, long limit) {
        return 0;
    }

    /** The dead and the live character, if the format is nothing but lines with a character for each cell. */
    default Optional<String> cellMarks() {
        return Optional.empty();
    }

    /** The parts of this pattern that would be lost. {@link World} refuses some, and users are warned of the others. A picture lists none. */
    default Set<Trait> loses(LifePattern pattern) {
        return Set.of();
    }

    /** The ways in which other well-known programs would misread this pattern, though it is written correctly. */
    default List<String> caveats(LifePattern pattern, WriteOptions options) {
        return List.of();
    }
}

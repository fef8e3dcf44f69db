package dev.lifekit.formats;

import dev.lifekit.Bounds;
import dev.lifekit.LifePattern;
import dev.lifekit.codec.Draft;
import dev.lifekit.codec.Placement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A pattern that has been read, and what else its file told. */
public final class PatternFile {
    private final LifePattern pattern;
    private final Format format;
    private final List<Warning> warnings;
    private final @Nullable Bounds rectangle;
    private final boolean statesPosition;
    private final boolean statesRule;

    PatternFile(String name, Format format, Placement placement) {
        this.format = format;
        pattern = placement.pattern();
        List<Warning> found = new ArrayList<>();
        for (Draft.Note note : placement.notes()) {
            found.add(new Warning(name, note.line(), note.column(), note.message()));
        }
        warnings = List.copyOf(found);
        rectangle = placement.frame().orElse(null);
        statesPosition = placement.statesPosition();
        statesRule = placement.statesRule();
    }

    /** {@return the pattern} */
    public LifePattern pattern() {
        return pattern;
    }

    /** {@return the format that the file was in} */
    public Format format() {
        return format;
    }

    /** {@return the guesses that were made, of which an ordinary file needs none} At most the first 21 are given. */
    public List<Warning> warnings() {
        return warnings;
    }

    /** {@return the file's own rectangle, dead margins included, unless it has no area} */
    public Optional<Bounds> rectangle() {
        return Optional.ofNullable(rectangle);
    }

    /** {@return whether the file says where its cells are} */
    public boolean statesPosition() {
        return statesPosition;
    }

    /** {@return whether the file names its rule} */
    public boolean statesRule() {
        return statesRule;
    }
}

package dev.lifekit.formats;

import dev.lifekit.Bounds;
import dev.lifekit.LifePattern;
import dev.lifekit.internal.formats.Trait;
import dev.lifekit.internal.formats.read.ParsedPattern;
import java.util.List;
import java.util.Optional;

/** A pattern that has been read, and what else its file told. */
public final class PatternFile {
    private final ParsedPattern parsed;

    PatternFile(ParsedPattern parsed) {
        this.parsed = parsed;
    }

    /** {@return the pattern} */
    public LifePattern pattern() {
        return parsed.pattern();
    }

    /** {@return the format that the file was in} */
    public Format format() {
        return Format.of(parsed.format());
    }

    /** {@return remarks on a reading that is certain, such as that cells lie outside their grid} At most the first 21 are given. */
    public List<Warning> warnings() {
        return parsed.warnings();
    }

    /** {@return the file's own rectangle, dead margins included, unless it has no area} */
    public Optional<Bounds> rectangle() {
        return parsed.rectangle();
    }

    /** {@return whether the file says where its cells are} */
    public boolean statesPosition() {
        return parsed.states(Trait.POSITION);
    }

    /** {@return whether the file names its rule} */
    public boolean statesRule() {
        return parsed.states(Trait.RULE);
    }
}

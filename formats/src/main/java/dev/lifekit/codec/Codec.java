package dev.lifekit.codec;

import dev.lifekit.LifePattern;
import dev.lifekit.text.Lines;
import dev.lifekit.text.Output;
import dev.lifekit.text.SyntaxError;
import java.io.IOException;
import java.util.Set;

/** A text format: how to know it, read it and write it. */
public interface Codec {
    /** Whether a file that starts like this is in this format. Formats are asked in a fixed order. */
    boolean recognises(Sample sample) throws SyntaxError;

    void read(Lines lines, Draft draft) throws IOException;

    /** A format that can be written too. */
    interface Writable extends Codec {
        void write(LifePattern pattern, Output out);

        /** Roughly how many bytes that would take, found without visiting every cell. Within the limit it may be far off. */
        double size(LifePattern pattern, long limit);

        /** The parts of this pattern that would be lost. */
        Set<Trait> loses(LifePattern pattern);
    }
}

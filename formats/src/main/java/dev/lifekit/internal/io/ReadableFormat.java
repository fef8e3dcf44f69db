package dev.lifekit.internal.io;

import dev.lifekit.internal.io.text.Lines;
import dev.lifekit.internal.io.text.SyntaxError;
import java.io.IOException;

/** A format that lifekit reads. */
public interface ReadableFormat extends FileFormat {
    /** Whether a file that starts like this is in this format. Formats are asked in a fixed order. */
    boolean recognises(FileHead fileHead) throws SyntaxError;

    void read(Lines lines, Draft draft) throws IOException;
}

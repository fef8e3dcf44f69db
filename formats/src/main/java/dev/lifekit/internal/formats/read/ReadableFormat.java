package dev.lifekit.internal.formats.read;

import dev.lifekit.internal.formats.FileFormat;
import dev.lifekit.internal.formats.text.Lines;
import java.io.IOException;

/** A format that lifekit reads. */
public interface ReadableFormat extends FileFormat {
    void read(Lines lines, Draft draft) throws IOException;
}

package dev.lifekit.internal.task.convert;

import dev.lifekit.internal.io.WritableFormat;
import java.io.OutputStream;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Where the results of a conversion go, and in what format. */
public sealed interface Destination {
    /** The format to write, or null if each pattern keeps its own. */
    @Nullable
    WritableFormat format();

    /** All the results go to a stream, one after another. */
    record ToStream(OutputStream stream, @Nullable WritableFormat format) implements Destination {}

    /**
     * The one result goes to a file.
     *
     * @param formatWasAskedFor whether the user named the format, and it was not told from the file's extension
     */
    record ToFile(Path file, WritableFormat format, boolean formatWasAskedFor) implements Destination {}

    /** The results go to a folder, which mirrors those of the inputs. */
    record ToFolder(Path folder, @Nullable WritableFormat format) implements Destination {}

    /** Only a record of the evolution is wanted. */
    record Nowhere() implements Destination {
        @Override
        public @Nullable WritableFormat format() {
            return null;
        }
    }
}

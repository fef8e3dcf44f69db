package dev.lifekit.internal.formats.write;

import dev.lifekit.Bounds;
import dev.lifekit.LifePattern;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;

/** A format in which one file can show many generations. */
public interface AnimatedFormat extends WritableFormat {
    /** Starts an animation in a frame that holds all of its generations. */
    Animation animate(Bounds frame, WriteOptions options, OutputStream out) throws IOException;

    /** An animation that is being written. Closing it ends the file, and leaves the stream open. */
    interface Animation extends Closeable {
        void add(LifePattern pattern) throws IOException;
    }
}

package dev.lifekit.codec;

import dev.lifekit.Bounds;
import dev.lifekit.LifePattern;
import dev.lifekit.text.Lines;
import dev.lifekit.text.Output;
import dev.lifekit.text.SyntaxError;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * All that lifekit knows about one file format. A format implements {@link Readable}, {@link Writable} or both, and
 * other code asks it what it can do, never which format it is.
 */
public interface FileFormat {
    /** The name that the command line uses. */
    String name();

    /** In lower case and with no dot. Files are written with the first. */
    List<String> extensions();

    default String extension() {
        return extensions().get(0);
    }

    /** Whether it has room for every {@link Trait} of every pattern. */
    default boolean holdsEverything() {
        return false;
    }

    /** Whether it is rows with a mark for every cell, which show a board's margins but give no position. */
    default boolean spellsOutRows() {
        return false;
    }

    /** Whether it is drawn for people to look at, so that a file holds one pattern and is never a golden. */
    default boolean isPicture() {
        return false;
    }

    /** Whether its bytes would garble a terminal. */
    default boolean isBinary() {
        return false;
    }

    /** Those of its extensions that ordinary documents have too. */
    default List<String> extensionsOfDocuments() {
        return List.of();
    }

    /** A format that lifekit reads. */
    interface Readable extends FileFormat {
        /** Whether a file that starts like this is in this format. Formats are asked in a fixed order. */
        boolean recognises(Sample sample) throws SyntaxError;

        void read(Lines lines, Draft draft) throws IOException;
    }

    /** A format that lifekit writes. */
    interface Writable extends FileFormat {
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

        /** The parts of this pattern that would be lost. */
        default Set<Trait> loses(LifePattern pattern) {
            return Set.of();
        }

        /** How another well-known program would misread this pattern in this format, if it would. */
        default Optional<String> caveat(LifePattern pattern) {
            return Optional.empty();
        }
    }

    /** A format in which one file can show many generations. */
    interface Animated extends Writable {
        /** Starts an animation in a frame that holds all of its generations. */
        Animation animate(Bounds frame, WriteOptions options, OutputStream out) throws IOException;
    }

    /** An animation that is being written. Closing it ends the file, and leaves the stream open. */
    interface Animation extends Closeable {
        void add(LifePattern pattern) throws IOException;
    }
}

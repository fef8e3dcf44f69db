package dev.lifekit.internal.io;

import java.util.List;

/**
 * All that lifekit knows about one file format. A format implements {@link ReadableFormat}, {@link WritableFormat} or both, and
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

    /** Whether it has room for cells in every state, and for every {@link Trait} that a file in it can have. */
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

    /** Whether files in other formats commonly have its extension. */
    default boolean sharesExtension() {
        return false;
    }

    /** Those of its extensions that ordinary documents have too. */
    default List<String> extensionsOfDocuments() {
        return List.of();
    }
}

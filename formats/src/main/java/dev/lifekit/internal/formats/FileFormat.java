package dev.lifekit.internal.formats;

import java.util.List;

/**
 * All that lifekit knows about one file format. A format implements {@code ReadableFormat}, {@code WritableFormat} or
 * both, and other code asks it what it can do, never which format it is.
 */
public interface FileFormat {
    enum Kind {
        /** It has room for cells in every state, and for every {@link Trait} that a file in it can have. */
        EVERYTHING,
        /** It says where its live cells are. */
        PLACES,
        /** It is rows with a mark for every cell, which show a board's margins but give no position. */
        ROWS,
        /** It is drawn for people to look at, so that a file holds one pattern and is never a golden. */
        PICTURE
    }

    /** The name that the command line uses. */
    String name();

    Kind kind();

    /** In lower case and with no dot. Files are written with the first. */
    List<String> extensions();

    default String extension() {
        return extensions().get(0);
    }

    default boolean holdsEverything() {
        return kind() == Kind.EVERYTHING;
    }

    default boolean spellsOutRows() {
        return kind() == Kind.ROWS;
    }

    default boolean isPicture() {
        return kind() == Kind.PICTURE;
    }
}

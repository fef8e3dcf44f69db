package dev.lifekit;

/** How alike two sets of cells must be to count as the same. */
public enum Match {
    /** Exact where a position is known, as for a board or a file that states one; otherwise up to translation. */
    AUTO,
    /** The same cells in the same places. */
    EXACT,
    /** The same cells, perhaps moved. */
    TRANSLATION,
    /** The same cells, perhaps moved, rotated or mirrored. */
    SYMMETRY
}

package dev.lifekit;

/** What lies beyond the edges of a rectangle of cells. */
public enum Edges {
    /** Cells that are always dead. */
    DEAD,
    /** The opposite edge: the rectangle is a torus. */
    WRAP,
    /** More of the unbounded plane. */
    NONE
}

package dev.lifekit.internal.testing.conform;

import dev.lifekit.internal.wording.Words;

/** The kinds of thing that the cases test. A program's result in each is a fairer mark than a count of cases. */
public enum Group {
    /** Cells away from any edge. */
    INTERIOR,
    /** Cells at the edges and corners of a board; on the plane, growth and negative coordinates. */
    EDGES,
    /** Boards that are not square. */
    SHAPES,
    /** Large boards; on the plane, far coordinates. */
    SIZES;

    /** How a program did in a group. */
    public enum Result {
        PASS,
        FAIL,
        UNTESTED;

        @Override
        public String toString() {
            return Words.lower(this);
        }
    }

    @Override
    public String toString() {
        return Words.lower(this);
    }
}

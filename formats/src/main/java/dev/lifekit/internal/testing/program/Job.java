package dev.lifekit.internal.testing.program;

/** What the code under test is meant to do. */
public enum Job {
    /** It is given a board, and gives a later generation. */
    STEP,
    /** It is given a pattern file, and gives its cells. */
    READ,
    /** It is given a board, and gives a pattern file. */
    WRITE
}

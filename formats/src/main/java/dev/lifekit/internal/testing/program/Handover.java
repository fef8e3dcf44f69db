package dev.lifekit.internal.testing.program;

/** What a run of a method takes over from the run before it. */
public enum Handover {
    /** Nothing: the method has a new object and a new board. */
    NOTHING,
    /** The object, which is given a new board. */
    OBJECT,
    /** The object, which is given the very board that it last returned, as in its author's own loop. */
    OBJECT_AND_BOARD
}

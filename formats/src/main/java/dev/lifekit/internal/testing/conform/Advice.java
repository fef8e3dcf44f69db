package dev.lifekit.internal.testing.conform;

/**
 * An option that would suit a program better. Each front end spells it in its own way.
 *
 * @param value as a user would give it; empty for a switch
 */
public record Advice(Setting setting, String value) {
    /** The options that advice can be about. */
    public enum Setting {
        FORMAT,
        CELLS,
        SEPARATOR,
        HEADER,
        EDGES,
        SIZE,
        MAX_SIZE,
        SQUARE,
        COORDINATES,
        TIMEOUT
    }
}

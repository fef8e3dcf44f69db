package dev.lifekit.commands.options;

/** The coordinate that a flip negates. */
public enum Axis {
    X,
    Y
}

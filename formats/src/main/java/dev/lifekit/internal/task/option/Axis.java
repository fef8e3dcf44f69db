package dev.lifekit.internal.task.option;

/** The coordinate that a flip negates. */
public enum Axis {
    X,
    Y
}

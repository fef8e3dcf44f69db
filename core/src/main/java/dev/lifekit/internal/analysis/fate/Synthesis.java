package dev.lifekit.internal.analysis.fate;

/** Whether a pattern is a glider synthesis that could be carried out. {@link SynthesisCheck} finds out. */
public sealed interface Synthesis {
    record Valid(int gliders) implements Synthesis {}

    record Invalid(String reason) implements Synthesis {}
}

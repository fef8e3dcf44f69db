package dev.lifekit.internal.analysis;

import dev.lifekit.internal.tree.Planes;

/** A pattern at one generation. Under a rule that strobes, the parity of the generation is part of what it is. */
public record Phase(Planes cells, int parity) {}

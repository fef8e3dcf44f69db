package dev.lifekit.internal.analysis;

import dev.lifekit.internal.tree.Tree;

/** A pattern at one generation. Under a rule that strobes, the parity of the generation is part of what it is. */
public record Phase(Tree cells, int parity) {}

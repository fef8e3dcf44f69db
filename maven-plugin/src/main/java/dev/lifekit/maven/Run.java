package dev.lifekit.maven;

/** An execution, and the goal's Mojo with that execution's settings. */
record Run(Execution execution, LifekitMojo mojo) {}

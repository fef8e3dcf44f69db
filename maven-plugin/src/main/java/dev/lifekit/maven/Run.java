package dev.lifekit.maven;

/** An execution, and the goal's Mojo with that execution's settings. */
record Run(Execution execution, LifekitMojo mojo) {
    /** The Mojo of a goal that is known to read patterns. */
    ReadingMojo reader() {
        return (ReadingMojo) mojo;
    }
}

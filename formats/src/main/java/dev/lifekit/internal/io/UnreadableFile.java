package dev.lifekit.internal.io;

import java.io.IOException;

/** A file is damaged, or is no pattern. */
public final class UnreadableFile extends IOException {
    private static final long serialVersionUID = 1;

    private final transient FileNote fault;

    UnreadableFile(FileNote fault) {
        super(fault.toString());
        this.fault = fault;
    }

    public FileNote fault() {
        return fault;
    }
}

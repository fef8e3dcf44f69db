package dev.lifekit.internal.formats;

import java.util.List;

/** The facts that every format states. */
public abstract class NamedFormat implements FileFormat {
    private final String name;
    private final Kind kind;
    private final List<String> extensions;

    protected NamedFormat(String name, Kind kind, String... extensions) {
        this.name = name;
        this.kind = kind;
        this.extensions = List.of(extensions);
    }

    @Override
    public final String name() {
        return name;
    }

    @Override
    public final Kind kind() {
        return kind;
    }

    @Override
    public final List<String> extensions() {
        return extensions;
    }
}

package dev.lifekit.internal.wording;

import java.util.List;

/** A request cannot be carried out as it stands. It is thrown before any work is done. */
public final class BadRequest extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String[] details;

    public BadRequest(String message) {
        this(message, List.of());
    }

    /** The details are further lines, such as what was tried. */
    public BadRequest(String message, List<String> details) {
        super(message);
        this.details = details.toArray(String[]::new);
    }

    public List<String> details() {
        return List.of(details);
    }
}

package dev.lifekit.internal.formats.input;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The name of an entry in a zip, which may be any text at all. Windows tools separate its parts with backslashes. */
record EntryName(String text) {
    boolean isFolder() {
        return text.endsWith("/") || text.endsWith("\\");
    }

    /** macOS adds a folder of its own to a zip, and hides it when unpacking. */
    boolean isInHiddenFolder() {
        List<String> parts = parts();
        return parts.subList(0, parts.size() - 1).stream()
                .anyMatch(part -> part.startsWith(".") || part.equals("__MACOSX"));
    }

    /** The path, unless it could lead out of a folder that it is resolved against, or is none on this system. */
    Optional<Path> path() {
        List<String> parts = parts();
        boolean isAbsolute = text.matches("(?s)(?:[/\\\\]|[a-zA-Z]:).*");
        if (isAbsolute || parts.isEmpty() || parts.contains("..")) {
            return Optional.empty();
        }
        try {
            return Optional.of(Path.of(String.join("/", parts))).filter(path -> path.getRoot() == null);
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }

    private List<String> parts() {
        return Stream.of(text.split("[/\\\\]", -1))
                .filter(part -> !part.isEmpty() && !part.equals("."))
                .toList();
    }
}

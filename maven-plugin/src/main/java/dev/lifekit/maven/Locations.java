package dev.lifekit.maven;

import dev.lifekit.internal.formats.files.Links;
import dev.lifekit.internal.formats.input.InputFilter;
import dev.lifekit.internal.formats.input.Sources;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Predicate;

/** Compares absolute paths, which may reach one place through different links. */
final class Locations {
    private Locations() {}

    /** The path from a root to a file, if the file is the root or lies below it. */
    static Optional<Path> below(Path root, Path file) {
        return lexicallyBelow(root.normalize(), file.normalize()).or(() -> lexicallyBelow(real(root), real(file)));
    }

    static boolean contains(Path root, Path file) {
        return below(root, file).isPresent();
    }

    /** A folder or a zip itself, or the folder that holds a file. */
    static Path folderOf(Path path) {
        return Sources.isFolder(path) ? path : path.resolveSibling("");
    }

    /** Follows the links to folders. A link to a file stays, because its own name makes it an input or a golden. */
    static Path real(Path path) {
        return Sources.isFolder(path) ? Links.target(path) : Links.entry(path);
    }

    /** The files below a folder that a filter of relative paths accepts. */
    static Predicate<Path> filter(Path folder, InputFilter filter) {
        return file -> below(folder, file).filter(filter).isPresent();
    }

    private static Optional<Path> lexicallyBelow(Path root, Path file) {
        return file.startsWith(root) ? Optional.of(root.relativize(file)) : Optional.empty();
    }
}

package dev.lifekit.internal.formats.input;

import dev.lifekit.internal.formats.read.RuleFinder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.stream.Stream;

/** The rule files of a zip, as an entry in one of its folders sees them. One in that folder wins, and otherwise the first by name. */
record ZipRules(Path archive, Path entry, SortedMap<Path, Content> files) implements RuleFinder.Place {
    @Override
    public Optional<RuleFinder.Source> find(String fileName) throws IOException {
        Path found = Stream.concat(Stream.of(entry.resolveSibling(fileName)), files.keySet().stream())
                .filter(file -> file.endsWith(fileName) && files.containsKey(file))
                .findFirst()
                .orElse(null);
        return found == null
                ? Optional.empty()
                : Optional.of(RuleFinder.Source.read(
                        archive.resolve(found).toString(),
                        Objects.requireNonNull(files.get(found)).open()));
    }

    @Override
    public String toString() {
        return "in " + archive;
    }
}

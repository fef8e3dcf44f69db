package dev.lifekit.internal.testing.golden;

import dev.lifekit.internal.formats.files.FileName;
import dev.lifekit.internal.formats.files.Links;
import dev.lifekit.internal.formats.input.Folders;
import dev.lifekit.internal.limits.Refusal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Knows which files of a suite are one file under several names, so that updating a golden cannot change another case. */
public final class SharedFiles {
    /** For each file on the disk, the entries in folders that lead to it. */
    private final Map<Path, Set<Path>> entries;

    final Listings listings = new Listings();

    public SharedFiles(Suite suite) {
        entries = suite.files()
                .collect(Collectors.groupingBy(Links::target, Collectors.mapping(Links::entry, Collectors.toSet())));
    }

    /** Refuses to write to a golden that is, or through a link may be, some other file of a suite as well. */
    public void requireOwn(Path golden) {
        Path entry = Links.entry(golden);
        Path target = Links.target(golden);
        if (!entry.equals(target) && mayBelongToACase(target)) {
            throw shared(target);
        }
        for (Path other : entries.getOrDefault(target, Set.of())) {
            if (!other.equals(entry)) {
                throw shared(other);
            }
        }
    }

    /** Refuses to remove a golden that a link leads to, or whose input may be there under an extension that is not searched for. */
    void requireOrphan(Path golden) {
        if (!Files.isSymbolicLink(golden)) {
            requireOwn(golden);
        }
        for (Path sibling : listings.sameStem(golden)) {
            String extension = FileName.of(sibling).extension();
            if (Golden.parseName(sibling).isEmpty() && (extension.isEmpty() || Golden.couldHoldCells(extension))) {
                throw new Refusal("left as it is, since " + sibling + " may be its input");
            }
        }
    }

    /** Any pattern could be an input, even in a suite that is not being updated. A golden needs an input beside it. */
    private boolean mayBelongToACase(Path file) {
        if (Golden.parseName(file).isEmpty()) {
            return Files.exists(file);
        }
        return listings.sameStem(file).stream()
                .anyMatch(sibling -> Golden.parseName(sibling).isEmpty() && Folders.isPatternFile(sibling));
    }

    private static Refusal shared(Path other) {
        return new Refusal(
                "left as it is, since a link makes it the same file as " + other + "; put a copy in the link's place");
    }
}

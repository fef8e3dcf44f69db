package dev.lifekit.golden;

import dev.lifekit.job.Folders;
import dev.lifekit.job.Input;
import dev.lifekit.job.Sources;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the cases that some folders and files stand for. */
public final class Suite {
    /** A folder and a stem, in sorted order. */
    private final SortedMap<String, Group> groups = new TreeMap<>();

    private final Listings listings = new Listings();
    private final boolean namesAreRelative;

    private static final class Group {
        final String name;
        final SortedMap<String, Input> inputs = new TreeMap<>();
        final SortedMap<String, Golden> goldens = new TreeMap<>();
        boolean checksClaims;

        Group(String name) {
            this.name = name;
        }

        /** What a filter judges the group by: the paths of its inputs, or if it has none of its goldens. */
        Stream<Path> files() {
            return (inputs.isEmpty() ? goldens : inputs)
                    .keySet().stream()
                            .map(file ->
                                    Path.of(name.replaceFirst("[^/]*$", "")).resolve(file.replaceAll("[<>:]", "")));
        }
    }

    private Suite(boolean namesAreRelative) {
        this.namesAreRelative = namesAreRelative;
    }

    /** An input stands for itself and its goldens, and a golden for itself and its input. The filter chooses inputs. */
    public static List<Case> find(Sources sources, @Nullable Path skipped) {
        Suite suite = new Suite(sources.names().size() == 1);
        for (Input input :
                new Sources(sources.names(), sources.standardInput(), any -> true).expand(skipped, Suite::belongs)) {
            suite.add(input);
        }
        return suite.groups.values().stream()
                .filter(group -> group.files().anyMatch(sources.filter()))
                .map(group -> new Case(
                        group.name,
                        List.copyOf(group.inputs.values()),
                        group.goldens.values().stream()
                                .sorted(Comparator.comparingLong(Golden::generations))
                                .toList(),
                        group.checksClaims))
                .toList();
    }

    private static boolean belongs(Path file) {
        return Golden.parseName(file).isPresent() || Golden.isMisnamed(file) || Folders.isPatternFile(file);
    }

    private void add(Input input) {
        Path file = input.path().filter(Files::exists).orElse(null);
        if (file == null) {
            Group alone = groups.computeIfAbsent(input.name(), Group::new);
            alone.inputs.put(input.name(), input);
            alone.checksClaims = true;
            return;
        }
        String stem = Listings.stemOf(file);
        String name = (namesAreRelative ? input.relativePath() : file)
                .resolveSibling(stem)
                .toString()
                .replace(File.separatorChar, '/');
        Group group = groups.computeIfAbsent(
                file.resolveSibling(stem).toAbsolutePath().normalize() + "/", unused -> new Group(name));
        boolean isGolden = Golden.parseName(file).isPresent();
        group.checksClaims |= !isGolden;
        join(group, file);
        for (Path sibling : listings.sameStem(file)) {
            if (Golden.parseName(sibling).isPresent() ? !isGolden : Folders.isPatternFile(sibling)) {
                join(group, sibling);
            }
        }
    }

    private static void join(Group group, Path file) {
        String fileName = String.valueOf(file.getFileName());
        Golden.parseName(file)
                .ifPresentOrElse(
                        name -> group.goldens.put(
                                fileName,
                                new Golden(
                                        file,
                                        group.name.substring(0, group.name.lastIndexOf('/') + 1) + fileName,
                                        name.generations())),
                        () -> group.inputs.put(fileName, new Input.OnDisk(file, null)));
    }
}

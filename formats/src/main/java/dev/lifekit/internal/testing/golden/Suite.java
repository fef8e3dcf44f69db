package dev.lifekit.internal.testing.golden;

import dev.lifekit.internal.formats.detect.FileFormats;
import dev.lifekit.internal.formats.files.FileName;
import dev.lifekit.internal.formats.files.Links;
import dev.lifekit.internal.formats.input.Folders;
import dev.lifekit.internal.formats.input.Found;
import dev.lifekit.internal.formats.input.Input;
import dev.lifekit.internal.formats.input.Sources;
import dev.lifekit.internal.formats.read.ReadableFormat;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The cases that some folders and files stand for.
 *
 * @param skippedNote what a summary says of the files that are neither inputs nor goldens
 */
public record Suite(List<Case> cases, String skippedNote) {
    /** An input stands for itself and its goldens, and a golden for itself and its input. The filter chooses inputs. */
    public static Suite find(Sources sources, @Nullable Path leftOut) {
        Found found = sources.unfiltered().search(leftOut, Suite::isMeantAsGolden);
        Grouping grouping = new Grouping(sources.names().size() == 1, leftOut == null);
        found.inputs().forEach(grouping::add);
        return new Suite(
                grouping.groups.values().stream()
                        .filter(group -> group.wasRefused() || group.files().anyMatch(sources.filter()))
                        .map(Group::toCase)
                        .sorted(Comparator.comparing(each -> each.name() + "/"))
                        .toList(),
                new Found(
                                List.of(),
                                found.skipped().stream()
                                        .filter(sources.filter())
                                        .toList())
                        .skippedNote());
    }

    private static boolean isMeantAsGolden(Path file) {
        return Golden.parseName(file).isPresent() || Golden.isMisnamed(file);
    }

    /** Every file of every case. */
    public Stream<Path> files() {
        return cases.stream()
                .flatMap(each -> Stream.concat(
                        each.inputs().stream().flatMap(input -> input.path().stream()),
                        each.goldens().stream().map(Golden::file)));
    }

    /** Sorts files into groups by their folder and their stem. */
    private static final class Grouping {
        final Map<Object, Group> groups = new LinkedHashMap<>();
        private final Listings listings = new Listings();
        private final boolean namesAreRelative;

        /** Whether goldens with no other input take a picture, which a folder is otherwise not searched for. */
        private final boolean takesPictures;

        Grouping(boolean namesAreRelative, boolean takesPictures) {
            this.takesPictures = takesPictures;
            this.namesAreRelative = namesAreRelative;
        }

        void add(Input input) {
            if (input instanceof Input.Zipped entry) {
                // A zip is always searched whole, so its siblings come in their turn.
                Group group = groupOf(entry, entry.file());
                group.add(entry, false);
                group.isWhole |= Golden.parseName(entry.file()).isEmpty();
                return;
            }
            Path file = input.path()
                    .filter(path -> Files.exists(path, LinkOption.NOFOLLOW_LINKS))
                    .orElse(null);
            if (file == null) {
                Group alone =
                        groups.computeIfAbsent(input.name(), name -> new Group(input.name(), input.relativePath()));
                alone.inputs.put(input.name(), input);
                alone.isWhole = true;
                return;
            }
            Group group = groupOf(input, file);
            boolean isGolden = Golden.parseName(file).isPresent();
            boolean isFirst = group.inputs.isEmpty() && group.goldens.isEmpty();
            group.add(new Input.OnDisk(file, null), input instanceof Input.OnDisk onDisk && onDisk.root() == null);
            // The siblings are gone through at most twice, however many goldens there are.
            if (isGolden ? isFirst : !group.isWhole) {
                for (Path sibling : listings.sameStem(file)) {
                    if (Golden.parseName(sibling).isPresent() ? !isGolden : Folders.isPatternFile(sibling)) {
                        group.add(new Input.OnDisk(sibling, null), false);
                    }
                }
            }
            if (isFirst && takesPictures && group.inputs.isEmpty()) {
                listings.sameStem(file).stream()
                        .filter(sibling ->
                                FileFormats.named(FileName.of(sibling).extension())
                                                        .orElse(null)
                                                instanceof ReadableFormat format
                                        && format.isPicture()
                                        && FileName.of(sibling).stem().equals(FileName.whole(Listings.stemOf(file))))
                        .forEach(picture -> group.add(new Input.OnDisk(picture, null), false));
            }
            group.isWhole |= !isGolden;
        }

        private Group groupOf(Input input, Path file) {
            String name = FileName.withSlashes(Listings.stemOf(namesAreRelative ? input.relativePath() : file));
            return groups.computeIfAbsent(
                    Links.absolute(Listings.stemOf(file)), unused -> new Group(name, input.relativePath()));
        }
    }

    /** A case in the making. Its files are kept by their names. */
    private static final class Group {
        private final String name;
        private final Path firstFound;
        final SortedMap<String, Input> inputs = new TreeMap<>();
        final SortedMap<String, Golden> goldens = new TreeMap<>();

        /** Whether the input was asked for, and with it all of its goldens and claims. */
        boolean isWhole;

        Group(String name, Path firstFound) {
            this.name = name;
            this.firstFound = firstFound;
        }

        void add(Input.Stored source, boolean wasNamed) {
            Path file = source.file();
            String fileName = FileName.whole(file);
            Golden.Name parts = Golden.parseName(file).orElse(null);
            if (parts == null) {
                inputs.putIfAbsent(fileName, source);
            } else if (wasNamed || !goldens.containsKey(fileName)) {
                String path = name.substring(0, name.lastIndexOf('/') + 1) + fileName;
                goldens.put(
                        fileName,
                        new Golden(
                                source,
                                firstFound.resolveSibling(file.getFileName()),
                                path,
                                parts.generations(),
                                wasNamed));
            }
        }

        /** A filter must not hide a damaged zip, whose files it cannot see. */
        boolean wasRefused() {
            return inputs.values().stream().anyMatch(Input.Refused.class::isInstance);
        }

        /** What a filter judges the group by: the paths of its inputs, or if it has none of its goldens. */
        Stream<Path> files() {
            return (inputs.isEmpty()
                            ? goldens.values().stream().map(Golden::file)
                            : inputs.values().stream().map(Input::relativePath))
                    .map(file -> firstFound.resolveSibling(file.getFileName()));
        }

        Case toCase() {
            List<Golden> inOrder = goldens.values().stream()
                    .sorted(Comparator.comparingLong(Golden::generations))
                    .toList();
            return new Case(name, List.copyOf(inputs.values()), inOrder, isWhole);
        }
    }
}

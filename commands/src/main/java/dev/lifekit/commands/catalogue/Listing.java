package dev.lifekit.commands.catalogue;

import dev.lifekit.Rule;
import dev.lifekit.internal.testing.golden.Claim;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * One pattern of a catalogue, however many files spell it.
 *
 * @param id what its address calls it
 * @param files the one that says the most comes first, and stands for them all
 */
record Listing(String id, List<Entry> files) {
    /** A longer first comment is a sentence, and no title. */
    private static final int LONGEST_TITLE = 60;

    private static final Comparator<Entry> FULLEST_FIRST = Comparator.<Entry, Boolean>comparing(
                    entry -> !entry.statesRule && !Rule.LIFE.equals(entry.rule))
            .thenComparing(entry -> entry.name.isEmpty())
            .thenComparing(entry -> -entry.comments.size());

    static List<Listing> of(List<Entry> entries) {
        Map<String, List<Entry>> twins = entries.stream().collect(Collectors.groupingBy(entry -> entry.stem));
        Map<String, List<Entry>> groups = entries.stream()
                .collect(Collectors.groupingBy(
                        entry -> keyOf(entry, twins.getOrDefault(entry.stem, List.of())),
                        LinkedHashMap::new,
                        Collectors.toList()));
        Set<String> ids = new HashSet<>();
        List<Listing> listings = new ArrayList<>();
        for (List<Entry> files : groups.values()) {
            String stem = files.get(0).stem;
            String id = stem;
            for (int n = 2; !ids.add(id); n++) {
                id = stem + "-" + n;
            }
            listings.add(new Listing(id, files.stream().sorted(FULLEST_FIRST).toList()));
        }
        return listings;
    }

    /** A file with no room for a rule goes with the file of the same name and cells that states one. */
    private static String keyOf(Entry entry, List<Entry> twins) {
        Optional<String> cells = entry.fingerprint().map(Fingerprint::cells);
        Entry stated = twins.stream()
                .filter(twin -> !entry.statesRule
                        && twin.statesRule
                        && twin.fingerprint().map(Fingerprint::cells).equals(cells))
                .findFirst()
                .orElse(entry);
        return stated.fingerprint().map(Fingerprint::pattern).orElse("unread " + entry.file);
    }

    Entry first() {
        return files.get(0);
    }

    /** A pattern that no file names goes by a first comment that could be a title. */
    String name() {
        return firstOf(entry -> entry.name)
                .or(() -> firstOf(entry -> entry.comments.stream()
                        .filter(line -> !line.isBlank() && Claim.in(line).isEmpty())
                        .limit(1)
                        .map(String::strip)
                        .filter(line -> line.length() <= LONGEST_TITLE && !line.matches("(?i).*(www\\.|://).*"))
                        .collect(Collectors.joining())))
                .orElse("");
    }

    String author() {
        return firstOf(entry -> entry.author).orElse("");
    }

    List<String> otherNames() {
        Set<String> seen = new HashSet<>(Set.of(letters(name())));
        return files.stream()
                .map(entry -> entry.name)
                .filter(other -> !other.isEmpty() && seen.add(letters(other)))
                .toList();
    }

    /** The files whose comments say something that no earlier one's do. They may be about another phase or direction. */
    List<Entry> withOtherComments() {
        StringBuilder said = new StringBuilder(letters(name() + author() + String.join("", first().comments)));
        List<Entry> others = new ArrayList<>();
        for (Entry entry : files) {
            if (!entry.comments.stream().allMatch(line -> said.indexOf(letters(line)) >= 0)) {
                others.add(entry);
                said.append(letters(String.join("", entry.comments)));
            }
        }
        return others;
    }

    private static String letters(String text) {
        return text.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]", "");
    }

    private Optional<String> firstOf(Function<Entry, String> field) {
        return files.stream().map(field).filter(text -> !text.isBlank()).findFirst();
    }

    List<Concern> concerns() {
        return files.stream()
                .flatMap(entry -> entry.concerns.stream())
                .distinct()
                .toList();
    }
}

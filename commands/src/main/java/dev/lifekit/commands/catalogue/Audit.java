package dev.lifekit.commands.catalogue;

import dev.lifekit.internal.wording.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Compares the entries with each other, and gathers all that a maintainer must look at. */
final class Audit {
    private static final int MOST_FILES_NAMED = 20;

    private Audit() {}

    /** A concern about several entries is also added to each of them. */
    static Map<Concern.Kind, List<Concern>> of(List<Entry> entries) {
        for (Entry entry : entries) {
            entry.study()
                    .flatMap(study -> study.failure)
                    .ifPresent(why -> entry.concerns.add(new Concern(Concern.Kind.NOT_ANALYSED, entry.file + why)));
        }
        for (List<Entry> twins : groups(entries, entry -> entry.stem)) {
            disagreement(twins).ifPresent(how -> share(twins, Concern.Kind.DISAGREEMENT, " differ in " + how));
        }
        for (List<Entry> alike : groups(entries, entry -> fingerprintOf(entry).pattern())) {
            // One name in several formats is meant to be one pattern.
            if (distinct(alike, entry -> entry.stem) > 1) {
                share(alike, Concern.Kind.DUPLICATE, " are the same pattern");
            }
        }
        return entries.stream()
                .flatMap(entry -> entry.concerns.stream())
                .distinct()
                .collect(Collectors.groupingBy(
                        Concern::kind, () -> new EnumMap<>(Concern.Kind.class), Collectors.toList()));
    }

    private static Optional<String> disagreement(List<Entry> twins) {
        if (distinct(twins, entry -> fingerprintOf(entry).cells()) > 1) {
            return Optional.of(
                    distinct(twins, entry -> fingerprintOf(entry).pattern()) > 1
                            ? "their cells"
                            : "orientation or phase");
        }
        // A file that is silent about its rule or its grid contradicts no other.
        List<Entry> withRule = twins.stream().filter(entry -> entry.statesRule).toList();
        if (distinct(withRule, entry -> fingerprintOf(entry).rule()) > 1) {
            return Optional.of("their rules");
        }
        List<Entry> withSetting = twins.stream()
                .filter(entry -> !fingerprintOf(entry).setting().isEmpty())
                .toList();
        return distinct(withSetting, entry -> fingerprintOf(entry).setting()) > 1
                ? Optional.of("their grid, their place on it or their parity")
                : Optional.empty();
    }

    private static Collection<List<Entry>> groups(List<Entry> entries, Function<Entry, String> key) {
        return entries.stream()
                .filter(entry -> entry.fingerprint().isPresent())
                .collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()))
                .values();
    }

    private static Fingerprint fingerprintOf(Entry entry) {
        return entry.fingerprint().orElseThrow();
    }

    private static long distinct(List<Entry> entries, Function<Entry, String> key) {
        return entries.stream().map(key).distinct().count();
    }

    private static void share(List<Entry> entries, Concern.Kind kind, String predicate) {
        List<String> files = entries.stream()
                .limit(MOST_FILES_NAMED)
                .map(entry -> entry.file)
                .collect(Collectors.toCollection(ArrayList::new));
        if (entries.size() > MOST_FILES_NAMED) {
            files.add((entries.size() - MOST_FILES_NAMED) + " more");
        }
        Concern concern = new Concern(kind, Words.list(files, "and") + predicate);
        entries.forEach(entry -> entry.concerns.add(concern));
    }
}

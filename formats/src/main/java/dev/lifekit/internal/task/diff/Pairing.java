package dev.lifekit.internal.task.diff;

import dev.lifekit.internal.io.FileFormats;
import dev.lifekit.internal.io.files.ExactNames;
import dev.lifekit.internal.io.files.FileName;
import dev.lifekit.internal.io.input.Input;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Matches the files of two folders by name, whatever their formats.
 *
 * <p>{@code a/x.rle} goes with {@code a/x.cells}. Where several files share such a stem, each goes with the one that has its
 * whole name, with or without a further extension. That is how a conversion keeps {@code x.rle} and {@code x.cells} apart.
 */
final class Pairing {
    /** At least one side is there. */
    record Pair(@Nullable Input first, @Nullable Input second) {}

    private Pairing() {}

    static List<Pair> of(List<Input> first, List<Input> second) {
        Map<String, List<Input>> firstByStem = first.stream().collect(Collectors.groupingBy(Pairing::stemOf));
        Map<String, List<Input>> secondByStem = second.stream().collect(Collectors.groupingBy(Pairing::stemOf));
        return Stream.concat(firstByStem.keySet().stream(), secondByStem.keySet().stream())
                .distinct()
                .sorted()
                .flatMap(stem ->
                        ofOneStem(firstByStem.getOrDefault(stem, List.of()), secondByStem.getOrDefault(stem, List.of()))
                                .stream())
                .toList();
    }

    /** A lone file on one side is compared with all of those on the other. */
    private static List<Pair> ofOneStem(List<Input> first, List<Input> second) {
        boolean takesAll = first.size() == 1 || second.size() == 1;
        List<Pair> pairs = new ArrayList<>();
        for (Input one : first) {
            List<Input> twins = second.stream()
                    .filter(other -> takesAll || areNamedAlike(one, other))
                    .toList();
            twins.forEach(twin -> pairs.add(new Pair(one, twin)));
            if (twins.isEmpty()) {
                pairs.add(new Pair(one, null));
            }
        }
        second.stream()
                .filter(other -> pairs.stream().noneMatch(pair -> other.equals(pair.second)))
                .toList()
                .forEach(other -> pairs.add(new Pair(null, other)));
        return pairs;
    }

    private static boolean areNamedAlike(Input one, Input other) {
        String a = ExactNames.ofFile(one.relativePath()) + ".";
        String b = ExactNames.ofFile(other.relativePath()) + ".";
        return a.startsWith(b) || b.startsWith(a);
    }

    /** The path without the extensions of any formats. */
    private static String stemOf(Input input) {
        String name = ExactNames.ofFile(input.relativePath());
        while (FileFormats.named(FileName.of(name).extension()).isPresent()) {
            name = FileName.of(name).stem();
        }
        return ExactNames.withSlashes(ExactNames.sibling(input.relativePath(), name));
    }
}

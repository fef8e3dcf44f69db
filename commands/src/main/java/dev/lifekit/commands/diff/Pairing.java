package dev.lifekit.commands.diff;

import dev.lifekit.internal.formats.files.FileName;
import dev.lifekit.internal.formats.input.Input;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Matches the files of two folders by name, whatever their formats. Each file gets at most one twin.
 *
 * <p>A file goes with the one of the same name, or failing that of the same stem, as {@code a/x.rle} does with {@code a/x.cells}.
 * A conversion keeps {@code x.rle} and {@code x.cells} apart as {@code x.rle.mc} and {@code x.cells.mc}, so last of all a name
 * goes with a stem.
 */
final class Pairing {
    /** At least one side is there. */
    record Pair(@Nullable Input first, @Nullable Input second) {
        private Path name() {
            return nameOf(Objects.requireNonNullElse(first, second));
        }
    }

    private final Set<Input> firstLeft;
    private final Set<Input> secondLeft;
    private final List<Pair> pairs = new ArrayList<>();

    private Pairing(List<Input> first, List<Input> second) {
        firstLeft = new LinkedHashSet<>(first);
        secondLeft = new LinkedHashSet<>(second);
    }

    static List<Pair> of(List<Input> first, List<Input> second) {
        Pairing pairing = new Pairing(first, second);
        pairing.match(Pairing::nameOf, Pairing::nameOf);
        pairing.match(Pairing::stemOf, Pairing::stemOf);
        pairing.match(Pairing::nameOf, Pairing::stemOf);
        pairing.match(Pairing::stemOf, Pairing::nameOf);
        pairing.firstLeft.forEach(alone -> pairing.pairs.add(new Pair(alone, null)));
        pairing.secondLeft.forEach(alone -> pairing.pairs.add(new Pair(null, alone)));
        return pairing.pairs.stream().sorted(Comparator.comparing(Pair::name)).toList();
    }

    /** Pairs the patterns of two files by their numbers. */
    static List<Pair> inOrder(List<Input> first, List<Input> second) {
        return IntStream.range(0, Math.max(first.size(), second.size()))
                .mapToObj(
                        i -> new Pair(i < first.size() ? first.get(i) : null, i < second.size() ? second.get(i) : null))
                .toList();
    }

    /** Pairs the files that are left wherever just one on each side has some key. */
    private void match(Function<Input, Path> firstKey, Function<Input, Path> secondKey) {
        Map<Path, List<Input>> others = secondLeft.stream().collect(Collectors.groupingBy(secondKey));
        firstLeft.stream().collect(Collectors.groupingBy(firstKey)).forEach((key, ones) -> {
            List<Input> twins = others.getOrDefault(key, List.of());
            if (ones.size() == 1 && twins.size() == 1) {
                pairs.add(new Pair(ones.get(0), twins.get(0)));
                firstLeft.remove(ones.get(0));
                secondLeft.remove(twins.get(0));
            }
        });
    }

    private static Path nameOf(Input input) {
        return input.relativePath();
    }

    private static Path stemOf(Input input) {
        return FileName.beside(
                input.relativePath(), FileName.of(input.relativePath()).stem());
    }
}

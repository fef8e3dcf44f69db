package dev.lifekit.internal.analysis.fate;

import dev.lifekit.internal.limits.Deadline;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Splits a periodic piece into the objects that do not affect each other. A bi-block is two blocks, and a pulsar one object.
 *
 * <p>Each island starts as a part of its own, and the piece is stepped through its period with every cell labelled by its part.
 * Wherever the parts, each by itself, would give a cell another fate than they do together, they are merged. So are parts that
 * touch, and those that end the period in each other's places.
 */
final class Separator {
    private static final int MIXED = -1;

    private final LocalRule rule;
    private final DisjointSets parts;

    /** The cells of the generation in hand, and the island that each comes from. */
    private long[] cells = new long[0];

    private int[] labels = new int[0];

    private Separator(LocalRule rule, int islands) {
        this.rule = rule;
        parts = new DisjointSets(islands);
    }

    static List<Piece> split(Piece whole, long period, LocalRule rule) {
        List<Piece> islands = Islands.of(Piece.toTree(Stream.of(whole)), rule);
        long[] start = whole.shape().cells;
        int[] startLabels = new int[start.length];
        for (int label = 0; label < islands.size(); label++) {
            Piece island = islands.get(label);
            for (long cell : island.shape().cells) {
                startLabels[
                        Arrays.binarySearch(start, cell + Shape.cell(island.x() - whole.x(), island.y() - whole.y()))] = label;
            }
        }
        Separator separator = new Separator(rule, islands.size());
        // Merged parts may together affect a third, so a round that merges any is followed by another.
        int before;
        do {
            before = separator.parts.count();
            separator.runThrough(start, startLabels, period);
        } while (separator.parts.count() < before);
        return separator.parts.group(islands).stream()
                .map(part -> rule.join(part).orElseThrow())
                .toList();
    }

    private void runThrough(long[] start, int[] startLabels, long period) {
        cells = start;
        labels = startLabels;
        for (long generation = 0; generation < period && parts.count() > 1; generation++) {
            Deadline.check();
            step(generation);
        }
        for (int i = 0; i < start.length && parts.count() > 1; i++) {
            parts.merge(labels[i], startLabels[i]);
        }
    }

    private void step(long generation) {
        SumTable sums = new SumTable(4 * cells.length);
        int[] owners = new int[cells.length * rule.cost()];
        rule.spread(cells, (source, target, weight) -> {
            int known = sums.size();
            int index = sums.add(target, weight);
            int part = parts.setOf(labels[source]);
            owners[index] = index == known || owners[index] == part ? part : MIXED;
        });
        for (int i = 0; i < sums.size(); i++) {
            owners[i] = owners[i] == MIXED ? settle(sums.cell(i), generation) : owners[i];
        }
        int[] alive = IntStream.range(0, sums.size())
                .filter(i -> rule.lives(sums.sum(i), generation))
                .toArray();
        cells = IntStream.of(alive).mapToLong(sums::cell).sorted().toArray();
        labels = new int[cells.length];
        for (int index : alive) {
            labels[Arrays.binarySearch(cells, sums.cell(index))] = owners[index];
        }
    }

    /** Merges the parts round a cell as far as need be, and returns the one that it belongs to if it lives. */
    private int settle(long cell, long generation) {
        Map<Integer, Long> sums = new TreeMap<>();
        rule.gather(
                cells, cell, (source, target, weight) -> sums.merge(parts.setOf(labels[source]), weight, Long::sum));
        List<Integer> near = List.copyOf(sums.keySet());
        boolean touch = rule.reach() == 2 && Arrays.binarySearch(cells, cell) >= 0;
        if (near.size() > 1 && (touch || !agree(sums, generation))) {
            List<Integer> merged =
                    touch ? near : pairThatMends(sums, generation).orElse(near);
            merged.forEach(part -> parts.merge(part, merged.get(0)));
            return settle(cell, generation);
        }
        return near.stream()
                .filter(part -> rule.lives(sums.getOrDefault(part, 0L), generation))
                .findFirst()
                .orElse(near.get(0));
    }

    /** Whether a cell lives through just one part if it lives through them all together, and otherwise through none. */
    private boolean agree(Map<Integer, Long> sums, long generation) {
        boolean lives = rule.lives(sums.values().stream().mapToLong(sum -> sum).sum(), generation);
        return sums.values().stream().filter(sum -> rule.lives(sum, generation)).count() == (lives ? 1 : 0);
    }

    private Optional<List<Integer>> pairThatMends(Map<Integer, Long> sums, long generation) {
        for (int one : sums.keySet()) {
            for (int other : sums.keySet()) {
                Map<Integer, Long> merged = new TreeMap<>();
                sums.forEach((part, sum) -> merged.merge(part == other ? one : part, sum, Long::sum));
                if (one < other && agree(merged, generation)) {
                    return Optional.of(List.of(one, other));
                }
            }
        }
        return Optional.empty();
    }
}

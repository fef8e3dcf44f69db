package dev.lifekit.internal.analysis.fate;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The numbers from 0 up, in sets that can be merged. Each set is known by its lowest member. */
final class DisjointSets {
    private final int[] parents;
    private int sets;

    DisjointSets(int size) {
        parents = IntStream.range(0, size).toArray();
        sets = size;
    }

    int setOf(int member) {
        int at = member;
        while (parents[at] != at) {
            parents[at] = parents[parents[at]];
            at = parents[at];
        }
        return at;
    }

    void merge(int one, int other) {
        int first = setOf(one);
        int second = setOf(other);
        parents[Math.max(first, second)] = Math.min(first, second);
        sets -= first == second ? 0 : 1;
    }

    int count() {
        return sets;
    }

    /** The items, one for each number, sorted into their sets. */
    <T> List<List<T>> group(List<T> items) {
        List<List<T>> groups = new ArrayList<>();
        int[] groupOf = new int[parents.length];
        for (int member = 0; member < parents.length; member++) {
            if (setOf(member) == member) {
                groupOf[member] = groups.size();
                groups.add(new ArrayList<>());
            }
            groups.get(groupOf[setOf(member)]).add(items.get(member));
        }
        return groups;
    }
}

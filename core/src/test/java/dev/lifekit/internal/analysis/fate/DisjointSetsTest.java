package dev.lifekit.internal.analysis.fate;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class DisjointSetsTest {
    @Test
    void onlyAMergeOfTwoSetsLowersTheCount() {
        DisjointSets sets = new DisjointSets(5);
        sets.merge(3, 0);
        sets.merge(4, 3);
        sets.merge(0, 4);

        assertThat(sets.count()).isEqualTo(3);
        assertThat(sets.group(List.of("a", "b", "c", "d", "e")))
                .containsExactly(List.of("a", "d", "e"), List.of("b"), List.of("c"));
    }
}

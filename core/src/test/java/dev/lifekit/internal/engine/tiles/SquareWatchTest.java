package dev.lifekit.internal.engine.tiles;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.internal.tree.Leaf;
import dev.lifekit.internal.tree.NodePool;
import java.util.BitSet;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SquareWatchTest {
    private static final int LEAVES_ACROSS = 32;
    private static final int PATCHES = 4 * LEAVES_ACROSS * LEAVES_ACROSS;

    /** Shows a soup with every patch awake. No two of its squares are alike. */
    private static void showSoup(SquareWatch watch, long seed, long left) {
        Random random = new Random(seed);
        PatchMap map = new PatchMap();
        for (int leaf = 0; leaf < PATCHES / 4; leaf++) {
            long[] rows = random.longs(Leaf.SIDE, 1, 1 << Leaf.SIDE).toArray();
            map.place(new NodePool().leaf(rows, 0, 0), left + leaf % LEAVES_ACROSS, leaf / LEAVES_ACROSS);
        }
        BitSet awake = new BitSet();
        awake.set(0, PATCHES);
        awake.stream().forEach(map::link);
        watch.see(map, awake.toLongArray());
    }

    @Test
    void aSquareCountsOnceWhereverItComesBack() {
        SquareWatch watch = new SquareWatch(1 << 16);
        showSoup(watch, 1, 0);
        long first = watch.differentSquares().orElseThrow();
        showSoup(watch, 1, 77);

        assertThat(first).isBetween(PATCHES * 4L / 5, PATCHES * 6L / 5);
        assertThat(watch.differentSquares()).hasValue(first);

        showSoup(watch, 2, 0);
        assertThat(watch.differentSquares().orElseThrow()).isBetween(PATCHES * 9L / 5, PATCHES * 11L / 5);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 128})
    void aWatchThatIsTooSmallGivesNoCount(int bytes) {
        SquareWatch watch = new SquareWatch(bytes);
        showSoup(watch, 1, 0);

        assertThat(watch.differentSquares()).isEmpty();
    }
}

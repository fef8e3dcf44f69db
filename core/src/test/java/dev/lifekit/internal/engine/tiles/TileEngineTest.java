package dev.lifekit.internal.engine.tiles;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.internal.engine.kernel.Kernels;
import dev.lifekit.internal.engine.threads.WorkerPool;
import dev.lifekit.internal.rule.Grid;
import dev.lifekit.internal.rule.Transition;
import dev.lifekit.internal.tree.Planes;
import dev.lifekit.internal.tree.TreeBuilder;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TileEngineTest {
    /** A row of ten cells becomes John Conway's pentadecathlon, which never sleeps. */
    @ParameterizedTest
    @ValueSource(longs = {0, -5, 43})
    void aSmallOscillatorTakesOneTileWhereverItLies(long corner) {
        TreeBuilder row = new TreeBuilder();
        row.addRun(corner, corner, corner + 9);
        try (WorkerPool workers = new WorkerPool(1)) {
            TileEngine engine = new TileEngine(new Kernels(Transition.LIFE), Grid.PLANE, workers, 1 << 20);
            engine.load(Planes.of(row.build()), 0);
            engine.advance(120, () -> false);

            assertThat(engine.memory()).isEqualTo(Tile.bytes(1));
        }
    }
}

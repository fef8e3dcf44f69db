package dev.lifekit.internal.engine.select;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.internal.engine.tiles.PatchesThenTiles;
import dev.lifekit.internal.engine.tiles.TileEngine;
import dev.lifekit.internal.rule.Grid;
import dev.lifekit.internal.rule.Transition;
import org.junit.jupiter.api.Test;

class EngineFactoryTest {
    private static Class<?> tilesFor(Transition rule, Grid grid) {
        try (EngineFactory factory = new EngineFactory(rule, grid, 1, 1L << 30)) {
            return factory.tiles().getClass();
        }
    }

    @Test
    void patchesServeARuleThatDoesMoreThanCountOnThePlane() {
        Transition lopsided = Transition.of(block -> block == 1);

        assertThat(tilesFor(lopsided, Grid.PLANE)).isEqualTo(PatchesThenTiles.class);
        assertThat(tilesFor(lopsided, new Grid(Grid.Surface.TORUS, 64, 64, 0, 0)))
                .isEqualTo(TileEngine.class);
        assertThat(tilesFor(Transition.LIFE, Grid.PLANE)).isEqualTo(TileEngine.class);
    }
}

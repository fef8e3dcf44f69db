package dev.lifekit.internal.engine.tiles;

import dev.lifekit.internal.engine.Engine;
import dev.lifekit.internal.engine.OutOfRoom;
import dev.lifekit.internal.tree.Planes;
import java.util.OptionalLong;
import java.util.function.BooleanSupplier;

/** Starts each pattern on patches, and moves it to tiles if it outgrows them. It stays there until the next is loaded. */
public final class PatchesThenTiles implements Engine {
    private final Engine patches;
    private final Engine tiles;
    private boolean isOnTiles;
    private int parity;

    public PatchesThenTiles(Engine patches, Engine tiles) {
        this.patches = patches;
        this.tiles = tiles;
    }

    @Override
    public void load(Planes cells, int startParity) {
        parity = startParity;
        try {
            patches.load(cells, parity);
            if (isOnTiles) {
                tiles.load(Planes.EMPTY, 0);
                isOnTiles = false;
            }
        } catch (OutOfRoom outgrown) {
            moveToTiles(cells);
        }
    }

    @Override
    public long advance(long generations, BooleanSupplier isOver) {
        if (!isOnTiles) {
            try {
                long done = patches.advance(generations, isOver);
                parity ^= (int) done & 1;
                return done;
            } catch (OutOfRoom outgrown) {
                moveToTiles(patches.cells());
            }
        }
        return tiles.advance(generations, isOver);
    }

    private void moveToTiles(Planes cells) {
        tiles.load(cells, parity);
        isOnTiles = true;
        patches.load(Planes.EMPTY, 0);
    }

    @Override
    public Planes cells() {
        return (isOnTiles ? tiles : patches).cells();
    }

    @Override
    public long work() {
        return patches.work() + tiles.work();
    }

    @Override
    public OptionalLong squaresMet() {
        return (isOnTiles ? tiles : patches).squaresMet();
    }

    @Override
    public long memory() {
        return (isOnTiles ? tiles : patches).memory();
    }
}

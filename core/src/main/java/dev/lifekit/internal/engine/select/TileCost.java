package dev.lifekit.internal.engine.select;

/** Roughly how many times as much time and memory a tile takes as one of cells in two states. */
record TileCost(double time, double memory) {
    static final TileCost OF_BYTES = new TileCost(60, 5);

    static TileCost ofPlanes(int planes) {
        return new TileCost(2 * planes - 1, planes);
    }
}

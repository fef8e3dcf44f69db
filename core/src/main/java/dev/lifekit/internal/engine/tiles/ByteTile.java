package dev.lifekit.internal.engine.tiles;

/** A square of cells with a byte for each, in reading order. It holds the latest generation and the one before. */
final class ByteTile {
    final Place place;

    /** Indexed by the parity of the generation. */
    final byte[][] cells;

    /** The cells that the next generation must step. */
    final Area awake = new Area();

    /** The cells that differ from those of two generations before. */
    final Area changed = new Area();

    ByteTile(Place place, int side) {
        this.place = place;
        cells = new byte[2][side * side];
    }

    boolean isEmpty() {
        for (int i = 0; i < cells[0].length; i++) {
            if ((cells[0][i] | cells[1][i]) != 0) {
                return false;
            }
        }
        return true;
    }
}

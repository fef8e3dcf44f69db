package dev.lifekit.internal.engine.hashlife;

import dev.lifekit.internal.rule.Grid;
import dev.lifekit.internal.tree.Box;
import dev.lifekit.internal.tree.Planes;
import java.math.BigInteger;

/**
 * A pattern on a torus evolves just as it would on a plane that is covered with copies of the grid. In n generations
 * only the copies within n cells matter, so this class lays those out for HashLife.
 */
final class Torus {
    private final Grid grid;

    Torus(Grid grid) {
        this.grid = grid;
    }

    /** The widest margin for which one ring of copies is enough. */
    long reach() {
        return grid.width() == 0 || grid.height() == 0
                ? grid.width() + grid.height()
                : Math.min(grid.width(), grid.height());
    }

    /** The cells and their copies, out to {@code margin} beyond the grid. */
    Planes surround(Planes cells, long margin) {
        Box box = grid.box().grow(margin);
        Planes all = cells.crop(box);
        // A shifted torus can bring a copy from the second ring within reach.
        int across = grid.width() == 0 ? 0 : 2;
        int down = grid.height() == 0 ? 0 : 2;
        for (long i = -across; i <= across; i++) {
            for (long j = -down; j <= down; j++) {
                Planes copy = cells.translate(
                        BigInteger.valueOf(i * grid.width() - j * grid.shiftX()),
                        BigInteger.valueOf(j * grid.height() - i * grid.shiftY()));
                all = (i == 0 && j == 0) || copy.isEmpty() || !box.meets(copy.bounds())
                        ? all
                        : all.union(copy.crop(box));
            }
        }
        return all;
    }
}

package dev.lifekit.internal.rule;

import dev.lifekit.internal.tree.Symmetry;
import dev.lifekit.internal.tree.Tree;
import dev.lifekit.internal.tree.TreeBuilder;

/**
 * A way to turn or mirror cells about (0,0), on squares or on hexagons.
 *
 * <p>Hexagons are stored as squares whose north-east and south-west neighbours do not count. A sixth of a turn moves each
 * of the other six on by one place, from east to south-east to south and so on, which takes (x, y) to (x - y, x). That
 * shears the stored picture, so it can change the size of a bounding box.
 *
 * @param sixths how many sixths of a turn come first
 * @param then the symmetry of the square that follows them
 */
public record Orientation(int sixths, Symmetry then) {
    /** The image of some cells. A sixth of a turn visits every cell, so it is for small patterns near the origin. */
    public Tree apply(Tree cells) {
        Tree turned = cells;
        for (int i = 0; i < sixths; i++) {
            turned = turnOneSixth(turned);
        }
        return then.apply(turned);
    }

    private static Tree turnOneSixth(Tree cells) {
        TreeBuilder image = new TreeBuilder();
        cells.forEachRun((y, firstX, lastX) -> {
            for (long x = firstX; x <= lastX; x++) {
                image.addBits(x - y, x, 1);
            }
        });
        return image.build();
    }
}

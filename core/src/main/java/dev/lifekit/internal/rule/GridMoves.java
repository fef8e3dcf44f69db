package dev.lifekit.internal.rule;

import dev.lifekit.internal.limits.Refusal;
import dev.lifekit.internal.tree.Planes;
import dev.lifekit.internal.tree.Symmetry;
import dev.lifekit.internal.tree.Tree;
import java.math.BigInteger;

/**
 * Turns and moves cells on a grid.
 *
 * <p>On the plane, cells turn about (0,0). A board turns in place and takes its grid along, so that a torus of 30 x 20 becomes
 * one of 20 x 30, and a twist goes with the edges that have it.
 */
public final class GridMoves {
    private GridMoves() {}

    /** The grid after a turn. A sphere stays as it is, since only one way of joining its edges has a name. */
    public static Grid turned(Grid grid, Symmetry symmetry) {
        int sign = grid.surface() == Grid.Surface.TORUS && symmetry.negatesX() != symmetry.negatesY() ? -1 : 1;
        if (!symmetry.swapsAxes()) {
            return new Grid(grid.surface(), grid.width(), grid.height(), sign * grid.shiftX(), sign * grid.shiftY());
        }
        Grid.Surface surface = switch (grid.surface()) {
            case KLEIN_X -> Grid.Surface.KLEIN_Y;
            case KLEIN_Y -> Grid.Surface.KLEIN_X;
            default -> grid.surface();
        };
        return new Grid(surface, grid.height(), grid.width(), sign * grid.shiftY(), sign * grid.shiftX());
    }

    /** The cells of a grid as they lie on the {@linkplain #turned turned} one. */
    public static Planes turn(Planes cells, Grid grid, Symmetry symmetry) {
        Grid after = turned(grid, symmetry);
        Planes image = cells.map(symmetry::apply)
                .translate(
                        BigInteger.valueOf(overhang(after.width(), symmetry.negatesX())),
                        BigInteger.valueOf(overhang(after.height(), symmetry.negatesY())));
        if (after.surface() == Grid.Surface.TORUS || !image.fitsIn(after.box())) {
            return image;
        }
        // Mirroring reverses the shift of a Klein bottle. No grid has that shift, but moving
        // the cells round by one makes up for it.
        Grid ring = new Grid(Grid.Surface.TORUS, after.width(), after.height(), 0, 0);
        return move(image, ring, symmetry.negatesX() ? -after.shiftX() : 0, symmetry.negatesY() ? -after.shiftY() : 0);
    }

    /** An even side has one more cell before 0 than after it, so its mirror image must be moved back by one. */
    private static int overhang(long side, boolean isMirrored) {
        return isMirrored && side != 0 && side % 2 == 0 ? -1 : 0;
    }

    /**
     * Moves cells. Those that leave a torus come in at the opposite edge.
     *
     * @throws Refusal if a cell would leave any other grid
     */
    public static Planes move(Planes cells, Grid grid, long dx, long dy) {
        if (grid.surface() == Grid.Surface.TORUS && cells.fitsIn(grid.box())) {
            return roundTorus(cells, grid, BigInteger.valueOf(dx), BigInteger.valueOf(dy));
        }
        Planes moved = cells.translate(BigInteger.valueOf(dx), BigInteger.valueOf(dy));
        if (cells.fitsIn(grid.box()) && !moved.fitsIn(grid.box())) {
            throw new Refusal("moving by " + dx + "," + dy + " would take cells off the grid "
                    + grid.toString().substring(1));
        }
        return moved;
    }

    /** Moves the cells of a torus by any distance. */
    public static Planes roundTorus(Planes cells, Grid torus, BigInteger dx, BigInteger dy) {
        return cells.map(tree -> roll(roll(tree, torus, true, dx), torus, false, dy));
    }

    /** Moves cells round a torus along one axis. Each lap adds the torus's shift along the other. */
    private static Tree roll(Tree cells, Grid torus, boolean across, BigInteger distance) {
        BigInteger side = BigInteger.valueOf(across ? torus.width() : torus.height());
        if (side.signum() == 0 || distance.signum() == 0) {
            return slide(cells, across, distance);
        }
        BigInteger rest = distance.mod(side);
        BigInteger shift = BigInteger.valueOf(across ? torus.shiftY() : torus.shiftX());
        BigInteger shifted = distance.subtract(rest).divide(side).multiply(shift);
        Tree inside = slide(cells, across, rest).crop(torus.box());
        Tree beyond = slide(cells, across, rest.subtract(side)).crop(torus.box());
        return roll(inside, torus, !across, shifted).union(roll(beyond, torus, !across, shifted.add(shift)));
    }

    private static Tree slide(Tree cells, boolean across, BigInteger distance) {
        return across ? cells.translate(distance, BigInteger.ZERO) : cells.translate(BigInteger.ZERO, distance);
    }

    /** Whether it is known to make no difference if cells are turned and moved before they are stepped or after. */
    public static boolean commutes(Automaton rule, Grid grid, Symmetry symmetry, long dx, long dy) {
        Grid after = turned(grid, symmetry);
        boolean movesAlongEdges = (dx == 0 || after.width() == 0) && (dy == 0 || after.height() == 0);
        boolean keepsSeams = grid.surface() != Grid.Surface.SPHERE || symmetry.negatesX() == symmetry.negatesY();
        if (!keepsSeams || !(movesAlongEdges || grid.surface() == Grid.Surface.TORUS)) {
            return false;
        }
        if (!rule.isTriangular()) {
            return rule.isSymmetricUnder(symmetry);
        }
        // A triangle that lands where the other kind belongs is taken to be upside down.
        long offset =
                dx + dy + overhang(after.width(), symmetry.negatesX()) + overhang(after.height(), symmetry.negatesY());
        boolean wrapsEvenly = (dx == 0 || after.width() % 2 == 0) && (dy == 0 || after.height() % 2 == 0);
        return wrapsEvenly
                && !symmetry.swapsAxes()
                && rule.isSymmetricUnder(offset % 2 == 0 ? symmetry : symmetry.then(Symmetry.MIRROR_Y));
    }
}

package dev.lifekit.internal.rule;

import dev.lifekit.internal.limits.Refusal;
import dev.lifekit.internal.tree.Symmetry;
import java.util.Optional;

/** What a rule does, whatever its family and its grid. Its {@code toString} is its canonical name. */
public interface Automaton {
    /** Why a rule cannot be stepped, and whether that is for passing a limit. */
    record Obstacle(String reason, boolean isLimit) {}

    /** How many states it has, or 0 if that is not known. */
    int states();

    /** How far away the farthest neighbour is, along either axis. */
    default int range() {
        return 1;
    }

    /** What the cell at an offset counts for among a cell's neighbours. It is 0 for one that is no neighbour. */
    default int weightAt(int dx, int dy) {
        return dx == 0 && dy == 0 ? 0 : 1;
    }

    /** What a neighbour in a state counts for. */
    default int weightOf(int state) {
        return state == 0 ? 0 : 1;
    }

    /**
     * Whether a turned pattern is known to evolve into the turned result. Unless a rule says otherwise, it only counts its
     * neighbours, so their weights decide.
     */
    default boolean isSymmetricUnder(Symmetry symmetry) {
        for (int dy = -range(); dy <= range(); dy++) {
            for (int dx = -range(); dx <= range(); dx++) {
                if (weightAt(dx, dy) != weightAt(symmetry.imageX(dx, dy), symmetry.imageY(dx, dy))) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Whether odd and even generations step differently. */
    default boolean strobes() {
        return false;
    }

    /** Whether the cells are triangles, which point up or down as their column plus their row is even or odd. */
    default boolean isTriangular() {
        return false;
    }

    /** Whether a cell with nothing round it leaves state 0. Rules with B0 do not, since they list what differs from the background. */
    default boolean fillsEmptySpace() {
        return false;
    }

    /**
     * The grid that the rule takes when it is given this one.
     *
     * @throws Refusal if it cannot run on such a grid
     */
    default Grid fit(Grid grid) {
        return grid;
    }

    default Optional<Obstacle> obstacle() {
        return Optional.empty();
    }

    /** A value that is equal for two spellings of one rule. */
    default Object meaning() {
        return toString();
    }
}

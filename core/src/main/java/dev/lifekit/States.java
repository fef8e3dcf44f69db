package dev.lifekit;

import dev.lifekit.internal.tree.Box;
import dev.lifekit.internal.tree.Planes;
import dev.lifekit.internal.tree.Symmetry;
import java.math.BigInteger;
import java.util.Collections;
import java.util.Optional;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/**
 * An immutable assignment of a state from 0 to 255 to every cell, equal by content. The cells that are not in state 0 are <em>occupied</em>. As with
 * {@link Cells}, its memory follows the pattern's structure.
 *
 * @since 1.1
 */
public final class States {
    private static final States EMPTY = new States(Planes.EMPTY);

    final Planes planes;

    States(Planes planes) {
        if (!planes.fitsIn(Box.RANGE)) {
            throw new LimitException(LimitException.Kind.RANGE, "a cell would lie beyond the 64-bit coordinate range");
        }
        this.planes = planes;
    }

    /** {@return every cell in state 0} */
    public static States empty() {
        return EMPTY;
    }

    /**
     * {@return some cells in state 1, and all others in state 0}
     *
     * @param cells the cells
     */
    public static States of(Cells cells) {
        return new States(Planes.of(cells.tree));
    }

    /**
     * {@return a copy in which some cells are in another state}
     *
     * @param state from 0 to 255
     * @param cells the cells
     */
    public States with(int state, Cells cells) {
        requireState(state, 0);
        return new States(planes.with(state, cells.tree));
    }

    /**
     * {@return the state of a cell}
     *
     * @param x its column
     * @param y its row
     */
    public int at(long x, long y) {
        return planes.stateAt(x, y);
    }

    /**
     * {@return the cells that are in one state}
     *
     * @param state from 1 to 255
     */
    public Cells in(int state) {
        requireState(state, 1);
        return new Cells(planes.in(state));
    }

    /** {@return the cells that are not in state 0} */
    public Cells occupied() {
        return new Cells(planes.occupied());
    }

    /** {@return the highest state that a cell is in} */
    public int highest() {
        return planes.size() <= 1 ? planes.size() : planes.highestState();
    }

    /**
     * {@return these cells, moved so that the top left of their bounds is at a place}
     *
     * @param x its column
     * @param y its row
     * @throws LimitException if a cell would leave the 64-bit range
     */
    public States movedTo(long x, long y) {
        return new States(planes.movedTo(BigInteger.valueOf(x), BigInteger.valueOf(y)));
    }

    /**
     * {@return these cells, with the occupied cells of another pattern laid over them}
     *
     * @param other the cells on top
     */
    public States coveredBy(States other) {
        return new States(planes.coveredBy(other.planes));
    }

    /** {@return how many cells are in each state above 0 that occurs} */
    public SortedMap<Integer, BigInteger> populations() {
        return Collections.unmodifiableSortedMap(planes.populations());
    }

    /** {@return the smallest rectangle that holds the occupied cells, or nothing if there are none} */
    public Optional<Bounds> bounds() {
        return planes.isEmpty() ? Optional.empty() : Optional.of(Bounds.of(planes.bounds()));
    }

    /**
     * {@return these cells, moved}
     *
     * @param dx how far to the right
     * @param dy how far down
     * @throws LimitException if a cell would leave the 64-bit range
     */
    public States translate(long dx, long dy) {
        return new States(planes.translate(BigInteger.valueOf(dx), BigInteger.valueOf(dy)));
    }

    /**
     * {@return these cells, turned clockwise about (0,0)}
     *
     * @param degrees a multiple of 90
     * @throws LimitException if a cell would leave the 64-bit range
     */
    public States rotate(int degrees) {
        return turn(Symmetry.rotation(degrees));
    }

    /**
     * {@return these cells, mirrored left to right by negating x}
     *
     * @throws LimitException if a cell would leave the 64-bit range
     */
    public States flipX() {
        return turn(Symmetry.MIRROR_X);
    }

    /**
     * {@return these cells, mirrored top to bottom by negating y}
     *
     * @throws LimitException if a cell would leave the 64-bit range
     */
    public States flipY() {
        return turn(Symmetry.MIRROR_Y);
    }

    private States turn(Symmetry symmetry) {
        return new States(planes.map(symmetry::apply));
    }

    /**
     * {@return the cells inside a rectangle, with all others in state 0}
     *
     * @param bounds the rectangle
     */
    public States crop(Bounds bounds) {
        return new States(planes.crop(bounds.box()));
    }

    private static void requireState(int state, int least) {
        Stepper.require(
                state >= least && state < Planes.MAX_STATES,
                "a state from " + least + " to " + (Planes.MAX_STATES - 1),
                state);
    }

    @Override
    @SuppressWarnings("exports")
    public boolean equals(@Nullable Object other) {
        return other instanceof States states && planes.sameCells(states.planes);
    }

    @Override
    public int hashCode() {
        return 31 * Long.hashCode(planes.shapeHash()) + bounds().hashCode();
    }

    /** {@return a summary for people to read, whose wording may change} */
    @Override
    public String toString() {
        return occupied() + (planes.size() > 1 ? ", by state " + populations() : "");
    }
}

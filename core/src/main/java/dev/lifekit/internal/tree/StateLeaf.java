package dev.lifekit.internal.tree;

import java.util.Arrays;

/** 16 x 16 cells of a {@link JointTree}: the leaves of all the planes at one place. Its rows show which cells are occupied. */
public final class StateLeaf extends Node {
    private final Node[] planes;

    StateLeaf(Node[] planes) {
        super(Arrays.hashCode(planes), countOccupied(planes));
        this.planes = planes;
    }

    private static int countOccupied(Node[] planes) {
        int count = 0;
        for (int y = 0; y < Leaf.SIDE; y++) {
            count += Integer.bitCount(row(planes, y));
        }
        return count;
    }

    private static int row(Node[] planes, int y) {
        int row = 0;
        for (Node plane : planes) {
            row |= plane.row(y);
        }
        return row;
    }

    @Override
    public int row(int y) {
        return row(planes, y);
    }

    public int state(int x, int y) {
        int state = 0;
        for (int bit = 0; bit < planes.length; bit++) {
            state |= ((planes[bit].row(y) >> x) & 1) << bit;
        }
        return state;
    }

    /** Whether all the cells of a row are in one state. */
    boolean isUniform(int y) {
        for (Node plane : planes) {
            if (plane.row(y) != 0 && plane.row(y) != Leaf.FULL_ROW) {
                return false;
            }
        }
        return true;
    }

    /** Writes the occupied cells as bytes into rows that lie {@code stride} apart, with the top left one at {@code corner}. */
    public void copyTo(byte[] cells, int corner, int stride) {
        for (int y = 0; y < Leaf.SIDE; y++) {
            for (int rest = row(y); rest != 0; rest &= rest - 1) {
                int x = Integer.numberOfTrailingZeros(rest);
                cells[corner + y * stride + x] = (byte) state(x, y);
            }
        }
    }

    @Override
    public Node child(int x, int y) {
        throw new IllegalStateException("a leaf has no children");
    }
}

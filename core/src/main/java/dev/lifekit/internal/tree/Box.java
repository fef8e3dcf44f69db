package dev.lifekit.internal.tree;

import java.math.BigInteger;

/** A rectangle of any size: {@code left} and {@code top} are inside it, {@code right} and {@code bottom} just beyond. */
public record Box(BigInteger left, BigInteger top, BigInteger right, BigInteger bottom) {
    /** Every cell with signed 64-bit coordinates. */
    public static final Box RANGE = of(Long.MIN_VALUE, Long.MIN_VALUE, Long.MAX_VALUE, Long.MAX_VALUE);

    /** The box with these corner cells. */
    public static Box of(long minX, long minY, long maxX, long maxY) {
        return new Box(
                BigInteger.valueOf(minX),
                BigInteger.valueOf(minY),
                BigInteger.valueOf(maxX).add(BigInteger.ONE),
                BigInteger.valueOf(maxY).add(BigInteger.ONE));
    }

    public BigInteger width() {
        return right.subtract(left);
    }

    public BigInteger height() {
        return bottom.subtract(top);
    }

    public Box grow(long margin) {
        BigInteger by = BigInteger.valueOf(margin);
        return new Box(left.subtract(by), top.subtract(by), right.add(by), bottom.add(by));
    }

    /** The narrowest gap between {@code inner} and a side of this box; negative if it sticks out. */
    public long roomAround(Box inner) {
        BigInteger room = inner.left
                .subtract(left)
                .min(inner.top.subtract(top))
                .min(right.subtract(inner.right))
                .min(bottom.subtract(inner.bottom));
        return room.signum() < 0
                ? -1
                : room.min(BigInteger.valueOf(Long.MAX_VALUE)).longValue();
    }

    /** The smallest box that holds this one and another. */
    public Box around(Box other) {
        return new Box(left.min(other.left), top.min(other.top), right.max(other.right), bottom.max(other.bottom));
    }

    public boolean meets(Box other) {
        return left.compareTo(other.right) < 0
                && other.left.compareTo(right) < 0
                && top.compareTo(other.bottom) < 0
                && other.top.compareTo(bottom) < 0;
    }
}

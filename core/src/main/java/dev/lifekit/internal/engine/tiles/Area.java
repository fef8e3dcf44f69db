package dev.lifekit.internal.engine.tiles;

/** A rectangle inside a tile that grows to hold what is added to it. Its right and bottom lie just beyond it. */
final class Area {
    int left;
    int top;
    int right;
    int bottom;

    boolean isEmpty() {
        return left >= right;
    }

    void clear() {
        right = left;
    }

    void add(int x, int y, int width, int height) {
        boolean isFirst = isEmpty();
        left = isFirst ? x : Math.min(left, x);
        top = isFirst ? y : Math.min(top, y);
        right = isFirst ? x + width : Math.max(right, x + width);
        bottom = isFirst ? y + height : Math.max(bottom, y + height);
    }

    int width() {
        return right - left;
    }

    int height() {
        return bottom - top;
    }
}

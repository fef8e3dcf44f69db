package dev.lifekit.internal.engine.tiles;

import org.jspecify.annotations.Nullable;

/** Where a tile or a leaf is, counted in such squares. */
record Place(long x, long y) {
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Place place && x == place.x && y == place.y;
    }

    @Override
    public int hashCode() {
        return Long.hashCode((x * 0x9E3779B97F4A7C15L + y) * 0x9E3779B97F4A7C15L);
    }
}

package dev.lifekit.internal.engine.tiles;

import static dev.lifekit.internal.engine.tiles.PatchMap.NW;
import static dev.lifekit.internal.engine.tiles.PatchMap.SE;
import static dev.lifekit.internal.engine.tiles.PatchMap.member;

import java.util.OptionalLong;

/**
 * Estimates how many different squares of 32 x 32 cells have been met around the patches that are awake. HashLife would step each of
 * them once. So the count goes on rising in chaos, and levels off when a machine has been through its period.
 *
 * <p>A square sets one bit, which its hash picks. Only a sample is looked at. It is chosen by the cells in the square's middle, so a
 * square that is in the sample is in it wherever and whenever it comes back.
 */
final class SquareWatch {
    /** One square in 2 to this power is in the sample. */
    private static final int SAMPLE_BITS = 4;

    /** The watch ends when one bit in so many is set, since new squares would more and more pass for old ones. */
    private static final int BITS_PER_SQUARE = 8;

    /** The golden ratio's fraction. A product with it has all the other factor's bits in its highest ones. */
    private static final long MIXER = 0x9E37_79B9_7F4A_7C15L;

    private final long[] seen;
    private long sampled;

    SquareWatch(int bytes) {
        seen = new long[bytes / Long.BYTES];
    }

    /** Looks at phase 0 around a set of linked patches. */
    void see(PatchMap map, long[] patches) {
        for (int word = 0; word < patches.length && !isFull(); word++) {
            for (long bits = patches[word]; bits != 0; bits &= bits - 1) {
                seeAround(map.ahead[Long.SIZE * word + Long.numberOfTrailingZeros(bits)], map);
            }
        }
    }

    private void seeAround(long middle, PatchMap map) {
        long[] cells = map.cells[0];
        long hash = mix(1, middle, cells);
        if (hash >>> (Long.SIZE - SAMPLE_BITS) != 0) {
            return;
        }
        for (int corner = NW; corner <= SE; corner++) {
            int patch = member(middle, corner);
            hash = mix(mix(hash, map.behind[patch], cells), map.ahead[patch], cells);
        }
        long bit = ((hash >>> Integer.SIZE) * Long.SIZE * seen.length) >>> Integer.SIZE;
        int word = (int) (bit / Long.SIZE);
        sampled += (~seen[word] >>> bit) & 1;
        seen[word] |= 1L << bit;
    }

    /** A patch that was never awake has no quartets, and they count as empty. */
    private static long mix(long start, long quartet, long[] cells) {
        long hash = start;
        for (int corner = NW; corner <= SE; corner++) {
            long patch = quartet == 0 ? 0 : cells[member(quartet, corner)];
            hash = (Long.rotateLeft(hash, Integer.SIZE) + patch) * MIXER;
        }
        return hash;
    }

    private boolean isFull() {
        return BITS_PER_SQUARE * sampled >= (long) Long.SIZE * seen.length;
    }

    /** It is empty once the watch has ended. */
    OptionalLong differentSquares() {
        return isFull() ? OptionalLong.empty() : OptionalLong.of(sampled << SAMPLE_BITS);
    }

    long memory() {
        return (long) Long.BYTES * seen.length;
    }
}

package dev.lifekit.internal.tree;

import org.jspecify.annotations.Nullable;

/** Collects cells in any order, repeats allowed, into a tree. */
public final class TreeBuilder {
    /** A run longer than this goes in as shared nodes, not leaf by leaf. */
    private static final int LONG_RUN = 2048;

    /** An open-addressed table of leaves in the making: four words of cells, then the leaf's place. */
    private long[] @Nullable [] blocks = new long[16][];

    private static final int X = 4;
    private static final int Y = 5;
    private int size;
    private final LongRuns longRuns = new LongRuns();

    /** Adds cell ({@code x} + i, {@code y}) for each set bit i. None may lie beyond the 64-bit range. */
    public void addBits(long x, long y, long bits) {
        long leafX = x >> Leaf.LEVEL;
        int offset = (int) x & (Leaf.SIDE - 1);
        for (long rest = bits; rest != 0; leafX++) {
            long row = (rest << offset) & Leaf.FULL_ROW;
            if (row != 0) {
                block(leafX, y >> Leaf.LEVEL)[((int) y >> 2) & 3] |= row << (Leaf.SIDE * (y & 3));
            }
            rest >>>= Leaf.SIDE - offset;
            offset = 0;
        }
    }

    /** Adds a run of cells, both ends included. */
    public void addRun(long y, long firstX, long lastX) {
        long span = lastX - firstX;
        // A span of 2^63 or more has overflowed, and is negative.
        if (span < 0 || span > LONG_RUN) {
            longRuns.add(y, firstX, lastX);
            return;
        }
        for (long done = 0; done <= span; done += Long.SIZE) {
            addBits(firstX + done, y, -1L >>> Math.max(0, Long.SIZE - 1 - (span - done)));
        }
    }

    public Tree build() {
        NodePool pool = new NodePool();
        LeafAssembler assembler = new LeafAssembler(pool);
        for (long[] block : blocks) {
            if (block != null) {
                assembler.add(pool.leaf(block[0], block[1], block[2], block[3]), block[X], block[Y]);
            }
        }
        return assembler.assemble().union(longRuns.build());
    }

    private long[] block(long x, long y) {
        int slot = slotOf(x, y);
        long[] block = blocks[slot];
        if (block == null) {
            block = new long[] {0, 0, 0, 0, x, y};
            blocks[slot] = block;
            if (++size > blocks.length / 2) {
                grow();
            }
        }
        return block;
    }

    private int slotOf(long x, long y) {
        int mask = blocks.length - 1;
        int slot = (int) NodePool.mix(NodePool.mix(y) + x) & mask;
        for (long[] block = blocks[slot]; block != null && (block[X] != x || block[Y] != y); block = blocks[slot]) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private void grow() {
        long[] @Nullable [] old = blocks;
        blocks = new long[2 * old.length][];
        for (long[] block : old) {
            if (block != null) {
                blocks[slotOf(block[X], block[Y])] = block;
            }
        }
    }
}

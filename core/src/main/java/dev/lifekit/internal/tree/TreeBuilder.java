package dev.lifekit.internal.tree;

/** Collects cells in any order, repeats allowed, into a tree. */
public final class TreeBuilder {
    /** A run longer than this goes in as shared nodes, not leaf by leaf. */
    private static final int LONG_RUN = 2048;

    private final LeafDrafts drafts = new LeafDrafts();
    private final LongRuns longRuns = new LongRuns();

    /** Adds cell ({@code x} + i, {@code y}) for each set bit i. None may lie beyond the 64-bit range. */
    public void addBits(long x, long y, long bits) {
        long leafX = x >> Leaf.LEVEL;
        int offset = (int) x & (Leaf.SIDE - 1);
        for (long rest = bits; rest != 0; leafX++) {
            long row = (rest << offset) & Leaf.FULL_ROW;
            if (row != 0) {
                drafts.addToRow(leafX, y, row);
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
        drafts.finish(pool, assembler);
        return assembler.assemble().union(longRuns.build());
    }
}

package dev.lifekit.internal.tree;

/** Finds the runs of each state in the rows that a {@link RunScanner} brings. A run is held back until it is clear that it does not go on. */
final class StateRuns {
    private final Planes.RunSink sink;

    /** The state of the run that is held back, or 0 if there is none. */
    private int state;

    private long first;
    private long last;

    private StateRuns(Planes.RunSink sink) {
        this.sink = sink;
    }

    static void scan(JointTree tree, Planes.RunSink sink) {
        RunScanner.scanRows(tree.root(), tree.level(), tree.x(), tree.y(), new StateRuns(sink)::scanRow);
    }

    private void scanRow(RunScanner.Band band, int row, long y) {
        for (int i = 0; i < band.size; i++) {
            StateLeaf leaf = (StateLeaf) band.nodes[i];
            if (leaf.isUniform(row)) {
                add(y, band.xs[i], band.counts[i] * Leaf.SIDE, leaf.state(0, row));
                continue;
            }
            for (long copy = 0; copy < band.counts[i]; copy++) {
                for (int rest = leaf.row(row); rest != 0; rest &= rest - 1) {
                    int x = Integer.numberOfTrailingZeros(rest);
                    add(y, band.xs[i] + copy * Leaf.SIDE + x, 1, leaf.state(x, row));
                }
            }
        }
        add(y, 0, 0, 0);
    }

    private void add(long y, long x, long length, int newState) {
        if (newState != state || x != last + 1) {
            if (state != 0) {
                sink.run(y, first, last, state);
            }
            state = newState;
            first = x;
        }
        last = x + length - 1;
    }
}

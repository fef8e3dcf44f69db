package dev.lifekit.internal.formats.rle;

import dev.lifekit.internal.formats.read.CellSink;
import dev.lifekit.internal.tree.Planes;

/** Writes cells of several states as runs of letters: a dot for state 0, A to X for 1 to 24, and pA onwards for the rest. */
final class MultiStateWriter implements Planes.RunSink {
    private final RunLines lines;
    private final long left;
    private long x;
    private long y;

    MultiStateWriter(RunLines lines, long left, long top) {
        this.lines = lines;
        this.left = left;
        x = left;
        y = top;
    }

    @Override
    public void run(long row, long firstX, long lastX, int state) {
        // A run across the whole range has 2^64 cells, which is one more than a count can hold.
        if (lastX - firstX == -1) {
            run(row, firstX, lastX - 1, state);
            run(row, lastX, lastX, state);
            return;
        }
        moveTo(row, firstX);
        int prefix = (state - 1) / CellSink.STATE_LETTERS;
        char letter = (char) ('A' + (state - 1) % CellSink.STATE_LETTERS);
        if (prefix == 0) {
            lines.put(lastX - firstX + 1, letter);
        } else {
            String count = firstX == lastX ? "" : Long.toUnsignedString(lastX - firstX + 1);
            lines.put(count + (char) ('p' + prefix - 1), letter);
        }
        x = lastX + 1;
    }

    private void moveTo(long row, long column) {
        if (row != y) {
            lines.put(row - y, '$');
            y = row;
            x = left;
        }
        if (column != x) {
            lines.put(column - x, '.');
        }
    }
}

package dev.lifekit.internal.io.rle;

import dev.lifekit.internal.io.CellSink;
import dev.lifekit.internal.io.text.Output;
import dev.lifekit.internal.tree.Planes;
import dev.lifekit.internal.tree.Tree;

/** Writes the body of an RLE file, in lines of at most 70 characters with no run split. Counts are unsigned. */
final class RleBodyWriter implements Tree.RunSink, Planes.RunSink {
    private static final int LINE = 70;

    private final Output out;
    private final long left;
    private final byte[] line = new byte[LINE + 2];
    private int length;
    private long x;
    private long y;

    RleBodyWriter(Output out, long left, long top) {
        this.out = out;
        this.left = left;
        x = left;
        y = top;
    }

    @Override
    public void run(long row, long firstX, long lastX) {
        moveTo(row, firstX, 'b');
        // A run across the whole range has 2^64 cells, which is one more than a count can hold.
        if (lastX - firstX == -1) {
            put(-1, 'o');
            put(1, 'o');
        } else {
            put(lastX - firstX + 1, 'o');
        }
        x = lastX + 1;
    }

    @Override
    public void run(long row, long firstX, long lastX, int state) {
        if (lastX - firstX == -1) {
            run(row, firstX, lastX - 1, state);
            run(row, lastX, lastX, state);
            return;
        }
        moveTo(row, firstX, '.');
        int prefix = (state - 1) / CellSink.STATE_LETTERS;
        char letter = (char) ('A' + (state - 1) % CellSink.STATE_LETTERS);
        if (prefix == 0) {
            put(lastX - firstX + 1, letter);
        } else {
            putLong(
                    (firstX == lastX ? "" : Long.toUnsignedString(lastX - firstX + 1)) + (char) ('p' + prefix - 1),
                    letter);
        }
        x = lastX + 1;
    }

    private void moveTo(long row, long column, char dead) {
        if (row != y) {
            put(row - y, '$');
            y = row;
            x = left;
        }
        if (column != x) {
            put(column - x, dead);
        }
    }

    void finish() {
        put(1, '!');
        endLine();
    }

    private void put(long count, char tag) {
        if (count < 0 || count > 9) {
            putLong(Long.toUnsignedString(count), tag);
            return;
        }
        // The digit is always stored, and is overwritten by the tag if it is 1: that saves an unpredictable branch.
        int digits = (int) (1 - count) >>> 31;
        if (length + digits >= LINE) {
            endLine();
        }
        line[length] = (byte) ('0' + count);
        line[length + digits] = (byte) tag;
        length += digits + 1;
    }

    private void putLong(String count, char tag) {
        if (length + count.length() >= LINE) {
            endLine();
        }
        for (int i = 0; i < count.length(); i++) {
            line[length++] = (byte) count.charAt(i);
        }
        line[length++] = (byte) tag;
    }

    private void endLine() {
        line[length] = '\n';
        out.bytes(line, length + 1);
        length = 0;
    }
}

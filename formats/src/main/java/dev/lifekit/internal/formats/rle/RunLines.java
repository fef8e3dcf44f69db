package dev.lifekit.internal.formats.rle;

import dev.lifekit.internal.formats.text.Lines;
import dev.lifekit.internal.formats.text.Output;

/** Writes the runs of an RLE file, in lines of at most 70 characters with no run split. Counts are unsigned. */
final class RunLines {
    private static final int LINE = 70;

    private final Output out;
    private final byte[] line = new byte[LINE + Long.BYTES];
    private int length;

    RunLines(Output out) {
        this.out = out;
    }

    void put(long count, char tag) {
        if (count < 0 || count > 9) {
            put(Long.toUnsignedString(count), tag);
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

    /** Writes a run whose tag follows some text: its count, and the first letter of a state that has two. */
    void put(String before, char tag) {
        if (length + before.length() >= LINE) {
            endLine();
        }
        for (int i = 0; i < before.length(); i++) {
            line[length++] = (byte) before.charAt(i);
        }
        line[length++] = (byte) tag;
    }

    /** Writes runs that are already spelt out, with counts of one digit: up to seven characters, the first in the lowest byte. */
    void putSpelt(long characters) {
        int size = Long.BYTES - Long.numberOfLeadingZeros(characters) / Byte.SIZE;
        for (int i = 0; i < Long.BYTES - 1; i++) {
            line[length + i] = (byte) (characters >>> (Byte.SIZE * i));
        }
        if (length + size <= LINE) {
            length += size;
            return;
        }
        // A count must not be left at the end of the line without its tag.
        int fitting = LINE - length - (Lines.isDigit(line[LINE - 1]) ? 1 : 0);
        length += fitting;
        endLine();
        putSpelt(characters >>> (Byte.SIZE * fitting));
    }

    void finish() {
        put(1, '!');
        endLine();
    }

    private void endLine() {
        line[length] = '\n';
        out.bytes(line, length + 1);
        length = 0;
    }
}

package dev.lifekit.internal.formats.json;

import dev.lifekit.internal.formats.read.FileHead;

/** Turns a matrix as Python or NumPy prints it into JSON, a character at a time, so that each keeps its column. */
final class PythonSpelling {
    /** Whether the file is a matrix with nothing in quotes, so that any letter in it belongs to a cell. */
    private final boolean isBareMatrix;

    /** NumPy parts cells and rows by spaces alone. */
    private final boolean lacksCommas;

    private int previous;
    private long depth;

    PythonSpelling(FileHead head) {
        isBareMatrix = !head.anyLine(line -> line.contains("\"") || line.contains("'") || line.contains("{"));
        lacksCommas = isBareMatrix
                && head.firstData().startsWith("[[")
                && head.firstData().contains(" ")
                && !head.anyLine(line -> line.contains(","));
    }

    int asJson(int character) {
        boolean followsValue = depth > 0 && previous != ' ' && previous != '[';
        previous = character;
        depth += character == '[' ? 1 : character == ']' ? -1 : 0;
        if (lacksCommas && character == ' ' && followsValue) {
            return ',';
        }
        return isBareMatrix && (character == 'T' || character == 'F') ? Character.toLowerCase(character) : character;
    }
}

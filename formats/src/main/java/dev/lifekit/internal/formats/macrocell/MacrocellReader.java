package dev.lifekit.internal.formats.macrocell;

import dev.lifekit.internal.formats.Frames;
import dev.lifekit.internal.formats.comments.HashComments;
import dev.lifekit.internal.formats.read.Draft;
import dev.lifekit.internal.formats.read.LineShapes;
import dev.lifekit.internal.formats.read.ParsedPattern;
import dev.lifekit.internal.formats.read.Titles;
import dev.lifekit.internal.formats.text.Lines;
import dev.lifekit.internal.formats.text.SyntaxError;
import dev.lifekit.internal.formats.text.Text;
import dev.lifekit.internal.tree.Planes;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * Reads macrocell, in which each line is a square, and the squares are numbered from 1. A line is either a leaf of 8 x
 * 8 cells, such as {@code .*$..*$***$}, or a level and the numbers of four earlier squares, such as {@code 4 0 0 0 1}.
 * The quarters come as NW, NE, SW and SE, and 0 is an empty one. The last square is the whole pattern. Multi-state
 * files have no leaves, and start at level 1, where the four numbers are states.
 *
 * <p>That is already a quadtree, so each line becomes one shared node, and no cell is ever visited. Each plane of the states has nodes of its own.
 *
 * <p>The format has no end mark. A file that was cut off shows by a square, other than the last, that no later one
 * uses. One that was cut before its second square shows only by a last line with no line break.
 */
final class MacrocellReader {
    private static final int MAX_LEVEL = 128;

    private final Lines lines;
    private final Draft draft;

    /** How many squares there are, with the empty one. */
    private int squares = 1;

    private final List<PlaneSquares> planes = new ArrayList<>(List.of(new PlaneSquares(1)));

    /** By number: each square's level, and whether a larger square has used it. */
    private byte[] levels = new byte[64];

    private final BitSet used = new BitSet();

    /** Whether Golly or lifekit wrote the file. Neither ends one with a leaf. */
    private boolean isSigned;

    MacrocellReader(Lines lines, Draft draft) {
        this.lines = lines;
        this.draft = draft;
    }

    void read() throws IOException {
        draft.setFraming(ParsedPattern.Framing.COORDINATES);
        draft.setPosition(Frames.Corner.ORIGIN);
        boolean seenHeader = false;
        boolean isCutEarly = false;
        while (lines.next()) {
            int first = lines.peek();
            if (first == '#') {
                readHashLine(lines.rest());
            } else if (!seenHeader && first != Lines.END) {
                seenHeader = lines.head().regionMatches(true, 0, "[M2]", 0, 4);
                readPreamble(seenHeader);
            } else if (first == '[' && lines.head().startsWith("[M2]")) {
                throw draft.secondPattern();
            } else if (squares == 1 && first != Lines.END && LineShapes.isProse(lines.head())) {
                readWords();
            } else if (Lines.isDigit(first)) {
                readSquare();
            } else if (first != Lines.END) {
                readLeaf();
            }
            isCutEarly = first == Lines.END
                    ? isCutEarly
                    : squares == 1
                            ? lines.isUnfinished()
                            : squares == 2 && !Lines.isDigit(first) && (isSigned || lines.isUnfinished());
        }
        int root = squares - 1;
        if (!seenHeader || isCutEarly || used.nextClearBit(1) < root) {
            throw lines.error(
                    seenHeader ? "a last square that holds all the others" : "[M2]",
                    "the end of the file: the pattern is cut off");
        }
        int level = levels[root] & 0xFF;
        if (root > 0) {
            draft.cells().tree(Planes.of(planes.size(), bit -> planes.get(bit).root(level)));
        }
    }

    private void readWords() throws IOException {
        Text words = lines.rest();
        if (words.value().contains("$") || Titles.couldBeRow(words.value(), ".", "*", 0)) {
            throw Titles.doubt(words);
        }
        draft.addProse(words);
    }

    private void readPreamble(boolean isHeader) throws IOException {
        isSigned = lines.head().matches(".*\\((?:golly|lifekit).*");
        if (isHeader && (lines.head().contains("$") || lines.head().contains("#"))) {
            throw lines.error("a line break after the header", "lines joined into one");
        }
        if (!isHeader) {
            draft.addProse(lines.rest());
        }
    }

    private void readHashLine(Text line) throws SyntaxError {
        if (line.value().startsWith("#FRAME")) {
            throw line.expected("one pattern, not a timeline");
        }
        if (HashComments.tag(line.value()) == 'G') {
            draft.setGeneration(HashComments.body(line));
        } else {
            HashComments.read(line, draft);
        }
    }

    private void readLeaf() throws IOException {
        long cells = 0;
        int x = 0;
        int y = 0;
        for (int next = lines.peek(); next != Lines.END && next != ' '; next = lines.peek()) {
            if (next != '.' && next != '*' && next != '$') {
                throw lines.expected("'.', '*', '$' or a square's level");
            }
            if (y == 8 || (x == 8 && next != '$')) {
                throw lines.error("a leaf of 8 x 8 cells", "a larger one");
            }
            cells |= next == '*' ? 1L << (8 * y + x) : 0;
            x = next == '$' ? 0 : x + 1;
            y += next == '$' ? 1 : 0;
            lines.read();
        }
        if (x != 0 && y < 7) {
            throw lines.expected("'$' to end the leaf's row");
        }
        for (int bit = 0; bit < planes.size(); bit++) {
            planes.get(bit).addWord(bit == 0 ? cells : 0);
        }
        endSquare(MacrocellFormat.LEAF_LEVEL);
    }

    private void readSquare() throws IOException {
        long level = lines.unsigned(0);
        if (level < 1 || level > MAX_LEVEL) {
            throw lines.error("a level from 1 to " + MAX_LEVEL, Long.toUnsignedString(level));
        }
        int[] parts = new int[4];
        for (int i = 0; i < 4; i++) {
            parts[i] = readPart((int) level);
        }
        while (level == 1 && (parts[0] | parts[1] | parts[2] | parts[3]) >> planes.size() != 0) {
            planes.add(new PlaneSquares(squares));
        }
        for (int bit = 0; bit < planes.size(); bit++) {
            int shift = level == 1 ? bit : 0;
            int mask = level == 1 ? 1 : -1;
            planes.get(bit)
                    .addSquare(
                            (int) level,
                            (parts[0] >> shift) & mask,
                            (parts[1] >> shift) & mask,
                            (parts[2] >> shift) & mask,
                            (parts[3] >> shift) & mask);
        }
        endSquare((int) level);
    }

    /** Reads a quarter's number, or at level 1 a cell's state. */
    private int readPart(int level) throws IOException {
        lines.skipSpaces();
        if (!Lines.isDigit(lines.peek())) {
            throw lines.expected("four numbers after the level");
        }
        long column = lines.column();
        long part = lines.unsigned(0);
        if (level == 1) {
            return draft.cells().checked(part);
        }
        if (part < 0 || part >= squares || (part != 0 && (levels[(int) part] & 0xFF) != level - 1)) {
            throw new SyntaxError(
                    lines.line(),
                    column,
                    "the number of an earlier square of level " + (level - 1),
                    Long.toUnsignedString(part));
        }
        used.set((int) part);
        return (int) part;
    }

    private void endSquare(int level) throws IOException {
        lines.skipSpaces();
        if (lines.peek() != Lines.END) {
            throw lines.expected("the end of the line");
        }
        if (squares == levels.length) {
            levels = Arrays.copyOf(levels, 2 * squares);
        }
        levels[squares++] = (byte) level;
    }
}

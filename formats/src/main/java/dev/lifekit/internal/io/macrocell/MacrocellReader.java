package dev.lifekit.internal.io.macrocell;

import dev.lifekit.internal.io.Draft;
import dev.lifekit.internal.io.Frames;
import dev.lifekit.internal.io.LineShapes;
import dev.lifekit.internal.io.ParsedPattern;
import dev.lifekit.internal.io.comments.HashComments;
import dev.lifekit.internal.io.text.Lines;
import dev.lifekit.internal.io.text.SyntaxError;
import dev.lifekit.internal.io.text.Text;
import dev.lifekit.internal.tree.Leaf;
import dev.lifekit.internal.tree.Node;
import dev.lifekit.internal.tree.NodePool;
import dev.lifekit.internal.tree.Tree;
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
 * <p>That is already a quadtree, so each line becomes one shared node, and no cell is ever visited. Our own leaves are
 * 16 x 16, so a smaller square is held as a word, with a byte to a row, until four of level 3 make a leaf.
 *
 * <p>The format has no end mark. A file that was cut off shows by a square, other than the last, that no later one
 * uses. One that was cut before its second square shows only by a last line with no line break.
 */
final class MacrocellReader {
    private static final int MAX_LEVEL = 128;

    private final Lines lines;
    private final Draft draft;
    private final NodePool pool = new NodePool();

    /** By number, from 1: each square's level, its node or its word, and whether a larger square has used it. */
    private byte[] levels = new byte[64];

    private long[] words = new long[64];
    private final List<Node> nodes = new ArrayList<>(List.of(Node.EMPTY));
    private final BitSet used = new BitSet();

    MacrocellReader(Lines lines, Draft draft) {
        this.lines = lines;
        this.draft = draft;
    }

    void read() throws IOException {
        draft.setFraming(ParsedPattern.Framing.COORDINATES);
        draft.setPosition(Frames.Corner.ORIGIN);
        boolean seenHeader = false;
        while (lines.next()) {
            int first = lines.peek();
            if (first == '#') {
                readHashLine(lines.rest());
            } else if (!seenHeader && first != Lines.END) {
                seenHeader = lines.head().regionMatches(true, 0, "[M2]", 0, 4);
                readPreamble(seenHeader);
            } else if (nodes.size() == 1 && first != Lines.END && LineShapes.isProse(lines.head())) {
                draft.addProse(lines.rest(), ".*$".indexOf(first) >= 0);
            } else if (Lines.isDigit(first)) {
                readSquare();
            } else if (first != Lines.END) {
                readLeaf();
            }
            if (seenHeader && first != Lines.END && lines.isUnfinished()) {
                noticeEarlyEnd(first);
            }
        }
        int root = nodes.size() - 1;
        if (!seenHeader || used.nextClearBit(1) < root) {
            throw lines.error(
                    seenHeader ? "a last square that holds all the others" : "[M2]",
                    "the end of the file: the pattern is cut off");
        }
        int level = levels[root] & 0xFF;
        if (root > 0) {
            Node node = level < Leaf.LEVEL ? leaf(words[root], 0, 0, 0) : nodes.get(root);
            draft.cells()
                    .tree(Tree.of(
                            node,
                            Math.max(level, Leaf.LEVEL),
                            MacrocellFormat.left(level),
                            MacrocellFormat.top(level)));
        }
    }

    /** A whole file may end in its rule or in a lone leaf, and merely have lost its last line break. */
    private void noticeEarlyEnd(int startOfLastLine) throws SyntaxError {
        boolean isLoneLeaf = nodes.size() == 2 && ".*$".indexOf(startOfLastLine) >= 0;
        if (isLoneLeaf || (nodes.size() == 1 && draft.statesRuleIn(lines.line()))) {
            draft.warn(lines.line(), lines.column(), "the file stops here with no line break, and may be cut off");
        } else if (nodes.size() == 1) {
            throw lines.error("a square", "the end of the file: the pattern is cut off");
        }
    }

    private void readPreamble(boolean isHeader) throws IOException {
        if (isHeader && (lines.head().contains("$") || lines.head().contains("#"))) {
            throw lines.error("a line break after the header", "lines joined into one");
        }
        if (!isHeader) {
            draft.addProse(lines.rest(), false);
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
        add(MacrocellFormat.LEAF_LEVEL, Node.EMPTY, cells);
    }

    private void readSquare() throws IOException {
        long level = lines.unsigned(0);
        if (level < 1 || level > MAX_LEVEL) {
            throw lines.error("a level from 1 to " + MAX_LEVEL, Long.toUnsignedString(level));
        }
        int[] parts = new int[4];
        long[] cells = new long[4];
        for (int i = 0; i < 4; i++) {
            parts[i] = readPart((int) level);
            cells[i] = level == 1 ? parts[i] : words[parts[i]];
        }
        if (level > Leaf.LEVEL) {
            add(
                    (int) level,
                    pool.branch(nodes.get(parts[0]), nodes.get(parts[1]), nodes.get(parts[2]), nodes.get(parts[3])),
                    0);
        } else if (level == Leaf.LEVEL) {
            add((int) level, leaf(cells[0], cells[1], cells[2], cells[3]), 0);
        } else {
            int half = 1 << (level - 1);
            add(
                    (int) level,
                    Node.EMPTY,
                    cells[0] | (cells[1] << half) | (cells[2] << (8 * half)) | (cells[3] << (9 * half)));
        }
    }

    /** Reads a quarter's number, or at level 1 whether a cell is alive. */
    private int readPart(int level) throws IOException {
        lines.skipSpaces();
        if (!Lines.isDigit(lines.peek())) {
            throw lines.expected("four numbers after the level");
        }
        long column = lines.column();
        long part = lines.unsigned(0);
        if (level == 1) {
            return draft.cells().isAlive(part < 0 || part > 255 ? 256 : (int) part) ? 1 : 0;
        }
        if (part < 0 || part >= nodes.size() || (part != 0 && (levels[(int) part] & 0xFF) != level - 1)) {
            throw new SyntaxError(
                    lines.line(),
                    column,
                    "the number of an earlier square of level " + (level - 1),
                    Long.toUnsignedString(part));
        }
        used.set((int) part);
        return (int) part;
    }

    /** Joins four words of 8 x 8 cells into one of our leaves. */
    private Node leaf(long nw, long ne, long sw, long se) {
        return pool.leaf(y ->
                (int) ((((y < 8 ? nw : sw) >>> (8 * (y & 7))) & 0xFF) | (((y < 8 ? ne : se) >>> (8 * (y & 7))) << 8)));
    }

    private void add(int level, Node node, long word) throws IOException {
        lines.skipSpaces();
        if (lines.peek() != Lines.END) {
            throw lines.expected("the end of the line");
        }
        int number = nodes.size();
        if (number == levels.length) {
            levels = Arrays.copyOf(levels, 2 * number);
            words = Arrays.copyOf(words, 2 * number);
        }
        levels[number] = (byte) level;
        words[number] = word;
        nodes.add(node);
    }
}

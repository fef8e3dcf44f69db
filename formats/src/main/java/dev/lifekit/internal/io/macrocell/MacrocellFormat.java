package dev.lifekit.internal.io.macrocell;

import dev.lifekit.LifePattern;
import dev.lifekit.internal.bridge.Trees;
import dev.lifekit.internal.io.Draft;
import dev.lifekit.internal.io.FileHead;
import dev.lifekit.internal.io.ReadableFormat;
import dev.lifekit.internal.io.Trait;
import dev.lifekit.internal.io.WritableFormat;
import dev.lifekit.internal.io.WriteOptions;
import dev.lifekit.internal.io.comments.HashComments;
import dev.lifekit.internal.io.text.Lines;
import dev.lifekit.internal.io.text.Output;
import dev.lifekit.internal.tree.Box;
import dev.lifekit.internal.tree.Leaf;
import dev.lifekit.internal.tree.Node;
import dev.lifekit.internal.tree.Tree;
import java.io.IOException;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Golly's dump of a quadtree, children first: leaves of 8 x 8 cells, then a level and four line numbers for each larger
 * square. A root of level L has its top left at (-2^(L-1), 1 - 2^(L-1)). A file is never much larger than the pattern is
 * in memory, so its size needs no limit.
 *
 * <pre>
 * [M2] (lifekit)
 * #R B3/S23
 * .*$..*$***$
 * 4 0 0 0 1
 * </pre>
 */
public final class MacrocellFormat implements ReadableFormat, WritableFormat {
    static final int LEAF_LEVEL = 3;

    @Override
    public String name() {
        return "macrocell";
    }

    @Override
    public List<String> extensions() {
        return List.of("mc");
    }

    @Override
    public boolean holdsEverything() {
        return true;
    }

    @Override
    public boolean recognises(FileHead fileHead) {
        return fileHead.anyLine(line -> line.regionMatches(true, 0, "[M2]", 0, 4));
    }

    static BigInteger left(int level) {
        return BigInteger.ONE.shiftLeft(level - 1).negate();
    }

    static BigInteger top(int level) {
        return left(level).add(BigInteger.ONE);
    }

    @Override
    public void read(Lines lines, Draft draft) throws IOException {
        new MacrocellReader(lines, draft).read();
    }

    @Override
    public void write(LifePattern pattern, WriteOptions options, Output out) {
        out.line("[M2] (lifekit)").line("#R " + pattern.rule());
        if (pattern.generation().signum() != 0) {
            out.line("#G " + pattern.generation());
        }
        HashComments.writeWords(pattern, out);
        Tree tree = Trees.of(pattern.cells());
        int level = Leaf.LEVEL;
        while (!tree.fitsIn(new Box(
                left(level),
                top(level),
                left(level).negate(),
                top(level).negate().add(BigInteger.TWO)))) {
            level++;
        }
        new Numbering(out).number(tree.window(left(level), top(level), level), level);
    }

    /** Writes each distinct square once, so that equal patterns give equal bytes however their nodes are shared. */
    private static final class Numbering {
        private record Square(int nw, int ne, int sw, int se) {
            @Override
            public boolean equals(@Nullable Object other) {
                return other instanceof Square that && nw == that.nw && ne == that.ne && sw == that.sw && se == that.se;
            }

            @Override
            public int hashCode() {
                return ((nw * 0x9E3779B1 + ne) * 0x9E3779B1 + sw) * 0x9E3779B1 + se;
            }
        }

        private final Output out;
        private final Map<Node, Integer> byNode = new HashMap<>();
        private final Map<Square, Integer> bySquare = new HashMap<>();
        private final Map<Long, Integer> byCells = new HashMap<>();
        private int written;

        Numbering(Output out) {
            this.out = out;
        }

        int number(Node node, int level) {
            if (node.isEmpty()) {
                return 0;
            }
            Integer number = byNode.get(node);
            if (number == null) {
                Square square = new Square(
                        quarter(node, level, 0, 0),
                        quarter(node, level, 1, 0),
                        quarter(node, level, 0, 1),
                        quarter(node, level, 1, 1));
                number = bySquare.computeIfAbsent(square, unused -> writeSquare(level, square));
                byNode.put(node, number);
            }
            return number;
        }

        private int quarter(Node node, int level, int x, int y) {
            if (level > Leaf.LEVEL) {
                return number(node.child(x, y), level - 1);
            }
            long cells = 0;
            for (int row = 0; row < 8; row++) {
                cells |= ((node.row(8 * y + row) >> (8 * x)) & 0xFFL) << (8 * row);
            }
            return cells == 0 ? 0 : byCells.computeIfAbsent(cells, this::writeLeaf);
        }

        private int writeSquare(int level, Square square) {
            out.number(level).ascii(' ').number(square.nw).ascii(' ').number(square.ne);
            out.ascii(' ').number(square.sw).ascii(' ').number(square.se).ascii('\n');
            return ++written;
        }

        /** A byte to a row, the top row and the leftmost cell lowest. */
        private int writeLeaf(long cells) {
            for (long rest = cells; rest != 0; rest >>>= 8) {
                for (long row = rest & 0xFF; row != 0; row >>= 1) {
                    out.ascii((row & 1) == 0 ? '.' : '*');
                }
                out.ascii('$');
            }
            out.ascii('\n');
            return ++written;
        }
    }

    @Override
    public Set<Trait> loses(LifePattern pattern) {
        return Set.of();
    }
}

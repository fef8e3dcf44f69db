package dev.lifekit.internal.formats.life;

import dev.lifekit.LifePattern;
import dev.lifekit.Rule;
import dev.lifekit.internal.bridge.Trees;
import dev.lifekit.internal.formats.Frames;
import dev.lifekit.internal.formats.NamedFormat;
import dev.lifekit.internal.formats.Trait;
import dev.lifekit.internal.formats.comments.FieldComments;
import dev.lifekit.internal.formats.read.Draft;
import dev.lifekit.internal.formats.read.ReadableFormat;
import dev.lifekit.internal.formats.text.Lines;
import dev.lifekit.internal.formats.text.Output;
import dev.lifekit.internal.formats.write.WritableFormat;
import dev.lifekit.internal.formats.write.WriteOptions;
import dev.lifekit.internal.tree.Leaf;
import dev.lifekit.internal.tree.TreeStats;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Small pictures, each at a position. XLife's pictures are the same without the header.
 *
 * <pre>
 * #Life 1.05
 * #D Name: Glider
 * #N
 * #P -1 -1
 * .*
 * ..*
 * ***
 * </pre>
 */
public final class Life105Format extends NamedFormat implements ReadableFormat, WritableFormat {
    /** The longest line that the format allows. A pattern is cut into squares of this side. */
    private static final int BLOCK = 80;

    public Life105Format() {
        super("life105", Kind.PLACES, "lif");
    }

    @Override
    public void read(Lines lines, Draft draft) throws IOException {
        new LifeFileReader(lines, draft).read();
    }

    @Override
    public void write(LifePattern pattern, WriteOptions options, Output out) {
        out.line("#Life 1.05");
        for (String line : FieldComments.words(pattern)) {
            out.line(line.isEmpty() ? "#D" : "#D " + line);
        }
        out.line(pattern.rule().equals(Rule.LIFE) ? "#N" : LifeFileReader.ruleLine(pattern.rule()));
        pattern.cells().bounds().ifPresent(bounds -> {
            Band band = new Band(out, bounds.minX());
            pattern.cells().forEachRun(band::add);
            band.flush();
        });
    }

    /** The blocks that lie side by side, from the first row that is not yet written. */
    private static final class Band {
        private final Output out;
        private final long left;
        private final SortedMap<Long, Block> blocks = new TreeMap<>();
        private long top;

        Band(Output out, long left) {
            this.out = out;
            this.left = left;
        }

        void add(long y, long firstX, long lastX) {
            if (blocks.isEmpty() || Long.compareUnsigned(y - top, BLOCK) >= 0) {
                flush();
                top = y;
            }
            for (long i = 0; i <= lastX - firstX; i++) {
                int column = (int) Long.remainderUnsigned(firstX + i - left, BLOCK);
                blocks.computeIfAbsent(firstX + i - column, unused -> new Block(y))
                        .add(column, y);
            }
        }

        void flush() {
            blocks.forEach((x, block) -> out.line("#P " + x + " " + block.top).line(block.rows.toString()));
            blocks.clear();
        }
    }

    private static final class Block {
        final long top;
        final StringBuilder rows = new StringBuilder();
        long y;
        int column;

        Block(long top) {
            this.top = top;
            y = top;
        }

        void add(int cellColumn, long cellY) {
            if (cellY != y) {
                rows.append('\n').append(".\n".repeat((int) (cellY - y - 1)));
                y = cellY;
                column = 0;
            }
            rows.append(".".repeat(cellColumn - column)).append('*');
            column = cellColumn + 1;
        }
    }

    /** Each occupied square of 16 x 16 cells brings its rows and the dots that lead up to them. */
    @Override
    public double size(LifePattern pattern, long limit) {
        double leaves = new TreeStats(Trees.of(pattern.cells()), Leaf.LEVEL).squares();
        return Math.min(BLOCK * pattern.cells().population().doubleValue(), 1.5 * Leaf.SIDE * Leaf.SIDE * leaves);
    }

    @Override
    public Set<Trait> loses(LifePattern pattern) {
        return Trait.present(pattern, Trait.GENERATION, Trait.MARKINGS, Trait.RULE_FILE);
    }

    @Override
    public List<String> caveats(LifePattern pattern, WriteOptions options) {
        return Frames.beyond32Bits(pattern);
    }
}

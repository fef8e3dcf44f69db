package dev.lifekit.internal.formats.macrocell;

import dev.lifekit.LifePattern;
import dev.lifekit.internal.bridge.Rules;
import dev.lifekit.internal.bridge.Trees;
import dev.lifekit.internal.formats.NamedFormat;
import dev.lifekit.internal.formats.Trait;
import dev.lifekit.internal.formats.comments.HashComments;
import dev.lifekit.internal.formats.read.Draft;
import dev.lifekit.internal.formats.read.ReadableFormat;
import dev.lifekit.internal.formats.text.Lines;
import dev.lifekit.internal.formats.text.Output;
import dev.lifekit.internal.formats.write.WritableFormat;
import dev.lifekit.internal.formats.write.WriteOptions;
import dev.lifekit.internal.rule.Automaton;
import dev.lifekit.internal.rule.LargerThanLife;
import dev.lifekit.internal.rule.Transition;
import dev.lifekit.internal.tree.JointTree;
import dev.lifekit.internal.tree.Planes;
import dev.lifekit.internal.tree.StandardFrame;
import java.io.IOException;
import java.math.BigInteger;
import java.util.List;
import java.util.Set;

/**
 * Golly's dump of a quadtree, children first: leaves of 8 x 8 cells, then a level and four line numbers for each larger
 * square. A root of level L has its top left at (-2^(L-1), 1 - 2^(L-1)).
 * A file has at most one line for each level of each node in memory, so its size needs no limit.
 *
 * <pre>
 * [M2] (lifekit)
 * #R B3/S23
 * .*$..*$***$
 * 4 0 0 0 1
 * </pre>
 */
public final class MacrocellFormat extends NamedFormat implements ReadableFormat, WritableFormat {
    static final int LEAF_LEVEL = 3;

    public MacrocellFormat() {
        super("macrocell", Kind.EVERYTHING, "mc");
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
        Planes cells = Trees.of(pattern.states());
        int level = StandardFrame.levelFor(cells);
        BigInteger left = StandardFrame.left(level);
        BigInteger top = StandardFrame.top(level);
        // Golly takes leaves only under the rules that its two-state algorithms run.
        boolean hasLeaves = cells.size() <= 1 && Rules.of(pattern.rule()) instanceof Transition;
        new Numbering(out)
                .number(
                        hasLeaves
                                ? cells.plane(0).window(left, top, level)
                                : JointTree.of(cells, left, top, level).root(),
                        level);
    }

    @Override
    public Set<Trait> loses(LifePattern pattern) {
        return Trait.present(pattern, Trait.RULE_FILE);
    }

    @Override
    public List<String> caveats(LifePattern pattern, WriteOptions options) {
        Automaton rule = Rules.of(pattern.rule());
        if (rule instanceof LargerThanLife) {
            return List.of("Golly opens no macrocell under a Larger than Life rule; rle is safe");
        }
        return rule.strobes() ? List.of("Golly opens no macrocell under a rule that strobes; rle is safe") : List.of();
    }
}

package dev.lifekit.internal.task.convert;

import dev.lifekit.Cells;
import dev.lifekit.LifePattern;
import dev.lifekit.Rule;
import dev.lifekit.internal.bridge.Rules;
import dev.lifekit.internal.bridge.Trees;
import dev.lifekit.internal.check.golden.SuiteFiles;
import dev.lifekit.internal.message.Words;
import dev.lifekit.internal.support.Refusal;
import dev.lifekit.internal.tree.Planes;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** Patterns that have been laid together under one rule. Where they overlap, the later one covers the earlier. */
final class Combination {
    private record Placed(String name, LifePattern pattern) {}

    private final Rule rule;
    private final Shortfalls remarks;
    private final List<Placed> parts = new ArrayList<>();
    private Planes cells = Planes.EMPTY;

    Combination(Rule rule, Shortfalls remarks) {
        this.rule = rule;
        this.remarks = remarks;
    }

    void add(String name, LifePattern part) {
        Planes added = Trees.of(part.states());
        if (!added.fitsIn(Rules.gridOf(rule).box())) {
            throw new Refusal("it would lie outside the grid of " + rule);
        }
        if (!parts.isEmpty() && isOdd(part) != isOdd(parts.get(0).pattern)) {
            throw new Refusal("under " + rule
                    + " the background blinks, so the parts must all be at even generations or all at odd ones");
        }
        if (!cells.occupied().intersect(added.occupied()).isEmpty()) {
            parts.forEach(earlier -> noteOverlap(earlier, new Placed(name, part)));
        }
        cells = cells.with(0, added.occupied()).union(added);
        parts.add(new Placed(name, part));
    }

    private boolean isOdd(LifePattern part) {
        return Rules.of(rule).strobes() && part.generation().testBit(0);
    }

    private void noteOverlap(Placed earlier, Placed later) {
        Cells shared = earlier.pattern
                .states()
                .occupied()
                .intersect(later.pattern.states().occupied());
        shared.bounds()
                .ifPresent(box -> remarks.remark(later.name + " overlaps " + earlier.name + " in "
                        + Words.count(shared.population(), "cell") + ", within " + box.width() + " x " + box.height()
                        + " at " + box.minX() + "," + box.minY()));
    }

    /** Its comments credit the parts that have a name or an author. Their own comments may be claims, and are left out. */
    LifePattern pattern() {
        List<String> credits = parts.stream()
                .map(part -> SuiteFiles.withoutClaims(part.pattern))
                .filter(part -> !(part.name() + part.author()).isEmpty())
                .map(part -> "With " + (part.name().isEmpty() ? "a pattern" : part.name())
                        + (part.author().isEmpty() ? "" : ", by " + part.author()))
                .distinct()
                .toList();
        return LifePattern.of(Cells.empty())
                .withRule(rule)
                .withStates(Trees.toStates(cells))
                .withComments(credits)
                .withGeneration(isOdd(parts.get(0).pattern) ? BigInteger.ONE : BigInteger.ZERO);
    }
}

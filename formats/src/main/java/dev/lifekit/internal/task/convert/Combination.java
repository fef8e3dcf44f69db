package dev.lifekit.internal.task.convert;

import dev.lifekit.Bounds;
import dev.lifekit.Cells;
import dev.lifekit.LifePattern;
import dev.lifekit.Rule;
import dev.lifekit.internal.bridge.Rules;
import dev.lifekit.internal.bridge.Trees;
import dev.lifekit.internal.check.golden.SuiteFiles;
import dev.lifekit.internal.io.World;
import dev.lifekit.internal.message.Words;
import dev.lifekit.internal.rule.Grid;
import dev.lifekit.internal.rule.GridMoves;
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
        Planes added = onGrid(Trees.of(part.states()));
        Placed placed = new Placed(name, part.withStates(Trees.toStates(added)));
        if (!parts.isEmpty() && World.isInOddPhase(part) != World.isInOddPhase(parts.get(0).pattern)) {
            throw new Refusal("under " + rule
                    + " the background blinks, so the parts must all be at even generations or all at odd ones");
        }
        if (!cells.occupied().intersect(added.occupied()).isEmpty()) {
            parts.forEach(earlier -> noteOverlap(earlier, placed));
        }
        cells = cells.coveredBy(added);
        parts.add(placed);
    }

    /** A part wraps round a torus, as long as it is no larger. */
    private Planes onGrid(Planes part) {
        Grid grid = Rules.gridOf(rule);
        if (part.fitsIn(grid.box())) {
            return part;
        }
        BigInteger left = grid.width() == 0 ? part.bounds().left() : grid.box().left();
        BigInteger top = grid.height() == 0 ? part.bounds().top() : grid.box().top();
        Planes inCorner = part.movedTo(left, top);
        if (rule.topology() != Rule.Topology.TORUS || !inCorner.fitsIn(grid.box())) {
            Bounds board = rule.board().orElseThrow();
            throw new Refusal("it would lie outside the grid of " + rule + ", which runs from " + board.minX() + ","
                    + board.minY() + " to " + board.maxX() + "," + board.maxY());
        }
        return GridMoves.move(
                inCorner,
                grid,
                part.bounds().left().subtract(left).longValue(),
                part.bounds().top().subtract(top).longValue());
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
                .withGeneration(World.isInOddPhase(parts.get(0).pattern) ? BigInteger.ONE : BigInteger.ZERO);
    }
}

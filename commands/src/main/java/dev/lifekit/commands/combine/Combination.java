package dev.lifekit.commands.combine;

import dev.lifekit.Bounds;
import dev.lifekit.Cells;
import dev.lifekit.LifePattern;
import dev.lifekit.Rule;
import dev.lifekit.States;
import dev.lifekit.commands.output.Shortfalls;
import dev.lifekit.internal.formats.Frames;
import dev.lifekit.internal.formats.World;
import dev.lifekit.internal.limits.Refusal;
import dev.lifekit.internal.testing.golden.SuiteFiles;
import dev.lifekit.internal.wording.Words;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** Patterns that have been laid together under one rule. Where they overlap, the later one covers the earlier. */
final class Combination {
    private record Placed(String name, LifePattern pattern) {}

    private final Rule rule;
    private final Shortfalls remarks;
    private final List<Placed> parts = new ArrayList<>();
    private States cells = States.empty();

    Combination(Rule rule, Shortfalls remarks) {
        this.rule = rule;
        this.remarks = remarks;
    }

    void add(String name, LifePattern part) {
        States added = onGrid(part);
        Placed placed = new Placed(name, part.withStates(added));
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
    private States onGrid(LifePattern part) {
        Bounds box = part.states().bounds().orElse(null);
        Bounds board = rule.board().orElse(null);
        if (box == null || board == null || board.contains(box)) {
            return part.states();
        }
        long left = Frames.isEndless(board.minX()) ? box.minX() : board.minX();
        long top = Frames.isEndless(board.minY()) ? box.minY() : board.minY();
        States inCorner = part.states().movedTo(left, top);
        if (rule.topology() != Rule.Topology.TORUS
                || !board.contains(inCorner.bounds().orElseThrow())) {
            throw new Refusal("it would lie outside the grid of " + rule + ", which runs from " + board.minX() + ","
                    + board.minY() + " to " + board.maxX() + "," + board.maxY());
        }
        return part.withRule(rule)
                .withStates(inCorner)
                .translate(box.minX() - left, box.minY() - top)
                .states();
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
                .withStates(cells)
                .withComments(credits)
                .withGeneration(World.isInOddPhase(parts.get(0).pattern) ? BigInteger.ONE : BigInteger.ZERO);
    }
}

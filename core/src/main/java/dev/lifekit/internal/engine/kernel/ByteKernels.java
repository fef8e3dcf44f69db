package dev.lifekit.internal.engine.kernel;

import dev.lifekit.internal.rule.Automaton;
import dev.lifekit.internal.rule.BlockRule;
import dev.lifekit.internal.rule.LargerThanLife;
import java.util.List;
import java.util.stream.Stream;

/** Makes the {@link ByteKernel}s for one evolution. They serve every rule but the two-state ones with a 3 x 3 block. */
public final class ByteKernels {
    private final Automaton rule;
    private final List<WeightedLines> shapes;

    public ByteKernels(Automaton rule) {
        this.rule = rule;
        shapes = rule instanceof LargerThanLife
                ? Stream.of(1, -1)
                        .limit(rule.isTriangular() ? 2 : 1)
                        .map(down -> new WeightedLines(rule.range(), (dx, dy) -> rule.weightAt(dx, down * dy)))
                        .toList()
                : List.of();
    }

    public Automaton rule() {
        return rule;
    }

    /** Kernels for one thread, indexed by the parity of the generation that they step from. */
    public ByteKernel[] create() {
        ByteKernel fromEven = create(false);
        return new ByteKernel[] {fromEven, rule.strobes() ? create(true) : fromEven};
    }

    /** For one thread. The rule must be a {@link BlockRule}. */
    public SquareTable createTable() {
        return new SquareTable((BlockRule) rule);
    }

    private ByteKernel create(boolean oddGeneration) {
        if (!(rule instanceof LargerThanLife wide)) {
            return new BlockKernel((BlockRule) rule);
        }
        return wide.isSquare() && wide.range() <= SquareRangeKernel.MAX_RANGE
                ? new SquareRangeKernel(wide, oddGeneration)
                : new RangeKernel(wide, shapes, oddGeneration);
    }
}

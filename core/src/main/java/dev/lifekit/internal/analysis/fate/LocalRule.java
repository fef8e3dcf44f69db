package dev.lifekit.internal.analysis.fate;

import dev.lifekit.internal.analysis.Blocks;
import dev.lifekit.internal.limits.Deadline;
import dev.lifekit.internal.rule.Automaton;
import dev.lifekit.internal.rule.BlockRule;
import dev.lifekit.internal.rule.LargerThanLife;
import dev.lifekit.internal.rule.Transition;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Any two-state rule, in the one form that they all share: each live cell adds a weight to the cells near it, and a cell's sum
 * decides whether it lives. For a 3 x 3 rule the weights are the bits of the block's number.
 *
 * <p>That steps a handful of cells sooner than an engine could load them, and shows which cells had a part in a birth.
 * Generations count from the pattern's own, which matters under a rule that strobes.
 */
final class LocalRule {
    /** What a cell adds to its own sum under Larger than Life. No count comes near it. */
    private static final long ALIVE = 1L << 50;

    private interface Outcome {
        boolean lives(long sum);
    }

    /** Receives what the cell with some index adds to another. */
    interface Influence {
        void add(int source, long target, long weight);
    }

    final Automaton automaton;
    final int startParity;
    private final boolean isTriangular;
    private final long[] offsets;
    private final long[] weights;
    private final List<Outcome> outcomesByParity;

    /** The rule must have two states. */
    LocalRule(Automaton automaton, int startParity) {
        this.automaton = automaton;
        this.startParity = startParity;
        isTriangular = automaton.isTriangular();
        int range = automaton.range();
        offsets = LongStream.rangeClosed(-range, range)
                .flatMap(dy -> LongStream.rangeClosed(-range, range).map(dx -> Shape.cell(dx, dy)))
                .filter(offset -> weightAt(offset) != 0)
                .toArray();
        weights = LongStream.of(offsets).map(this::weightAt).toArray();
        outcomesByParity = List.of(outcome(false), outcome(true));
    }

    private long weightAt(long offset) {
        int dx = Shape.x(offset);
        int dy = Shape.y(offset);
        if (automaton instanceof LargerThanLife rule) {
            return (long) rule.weightAt(dx, dy) * (rule.weightOf(1) - rule.weightOf(0)) + (offset == 0 ? ALIVE : 0);
        }
        return offset == 0 || automaton.weightAt(dx, dy) != 0 ? Transition.bit(dx, dy) : 0;
    }

    private Outcome outcome(boolean oddGeneration) {
        if (automaton instanceof LargerThanLife rule) {
            BitSet births = rule.countsForLife(false, oddGeneration);
            BitSet survivals = rule.countsForLife(true, oddGeneration);
            int inEmptySpace = rule.countInEmptySpace();
            return sum -> {
                int count = (int) (sum + inEmptySpace);
                return count >= 0 && (sum > ALIVE / 2 ? survivals : births).get(count);
            };
        }
        Transition transition = automaton instanceof Transition own
                ? own.ofListedCells(oddGeneration)
                : Transition.of(block -> ((BlockRule) automaton)
                                .next(IntStream.range(0, BlockRule.CELLS)
                                        .map(i -> (block >> (BlockRule.CELLS - 1 - i)) & 1)
                                        .toArray())
                        != 0);
        return sum -> transition.lives((int) sum);
    }

    /** Cells that are further apart than this have no neighbour in common. */
    int reach() {
        return 2 * automaton.range();
    }

    /** A pattern can be the same again only after a multiple of this many generations. */
    int beat() {
        return automaton.strobes() ? 2 : 1;
    }

    /** The work of stepping one cell. */
    int cost() {
        return offsets.length;
    }

    boolean lives(long sum, long generation) {
        return outcomeAt(generation).lives(sum);
    }

    private Outcome outcomeAt(long generation) {
        return outcomesByParity.get((int) (startParity + generation) & 1);
    }

    void spread(long[] cells, Influence influence) {
        for (int source = 0; source < cells.length; source++) {
            for (int i = 0; i < offsets.length; i++) {
                long target = cells[source] - offsets[i];
                influence.add(
                        source, isUpsideDown(target) ? cells[source] - upsideDown(offsets[i]) : target, weights[i]);
            }
        }
    }

    /** Tells what each of some cells adds to one target. */
    void gather(long[] cells, long target, Influence influence) {
        for (int i = 0; i < offsets.length; i++) {
            int source =
                    Arrays.binarySearch(cells, target + (isUpsideDown(target) ? upsideDown(offsets[i]) : offsets[i]));
            if (source >= 0) {
                influence.add(source, target, weights[i]);
            }
        }
    }

    private boolean isUpsideDown(long cell) {
        return isTriangular && ((Shape.x(cell) + Shape.y(cell)) & 1) != 0;
    }

    private static long upsideDown(long offset) {
        return Shape.cell(Shape.x(offset), -Shape.y(offset));
    }

    /** The next generation, which may have no cells. */
    Piece step(Piece piece, long generation) {
        Deadline.check();
        return piece(
                automaton instanceof LargerThanLife
                        ? nextBySums(piece.shape(), generation)
                        : nextByBlocks(piece.shape(), generation),
                piece.x(),
                piece.y());
    }

    private long[] nextByBlocks(Shape shape, long generation) {
        Outcome outcome = outcomeAt(generation);
        long[] next = new long[BlockRule.CELLS * shape.size() + 1];
        int[] count = {0};
        Blocks.around(shape.cells, (centre, block) -> {
            next[count[0]] = centre;
            count[0] += outcome.lives(block) ? 1 : 0;
        });
        return Arrays.copyOf(next, count[0]);
    }

    private long[] nextBySums(Shape shape, long generation) {
        SumTable sums = new SumTable(4 * shape.size());
        spread(shape.cells, (source, target, weight) -> sums.add(target, weight));
        long[] next = new long[sums.size()];
        int count = 0;
        for (int i = 0; i < sums.size(); i++) {
            next[count] = sums.cell(i);
            count += lives(sums.sum(i), generation) ? 1 : 0;
        }
        return Arrays.copyOf(next, count);
    }

    /**
     * Makes a piece of cells that count from some place, and uses up their array. The first cell becomes (0,0), or on triangles
     * (1,0) if it points the other way.
     */
    Piece piece(long[] cells, long x, long y) {
        Arrays.sort(cells);
        long first = cells.length == 0 ? 0 : cells[0];
        long origin = first - (isUpsideDown(first + ((x + y) & 1)) ? 1 : 0);
        for (int i = 0; i < cells.length; i++) {
            cells[i] -= origin;
        }
        return new Piece(new Shape(cells), x + Shape.x(origin), y + Shape.y(origin));
    }

    /** Several pieces as one, unless they are too far apart. */
    Optional<Piece> join(List<Piece> pieces) {
        Piece first = pieces.get(0);
        long[] cells =
                new long[pieces.stream().mapToInt(piece -> piece.shape().size()).sum()];
        int count = 0;
        for (Piece piece : pieces) {
            long dx = piece.x() - first.x();
            long dy = piece.y() - first.y();
            if (Math.max(Math.abs(dx), Math.abs(dy)) > Shape.MAX_SIDE) {
                return Optional.empty();
            }
            for (long cell : piece.shape().cells) {
                cells[count++] = cell + Shape.cell(dx, dy);
            }
        }
        return Optional.of(piece(cells, first.x(), first.y()));
    }
}

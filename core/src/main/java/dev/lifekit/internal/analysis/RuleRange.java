package dev.lifekit.internal.analysis;

import dev.lifekit.internal.limits.Deadline;
import dev.lifekit.internal.rule.Transition;
import dev.lifekit.internal.tree.Planes;
import java.math.BigInteger;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * The least and the greatest rule of a family under which a pattern behaves as it does. A family sorts the 512 blocks into classes that
 * share a fate. A class that occurs in the pattern must keep its fate, and every other is free.
 */
public record RuleRange(Transition least, Transition greatest) {
    /** A wider or taller pattern would not fit the numbers that {@link Blocks} takes. */
    static final int MAX_SIDE_BITS = 30;

    /** The 3 x 3 blocks that occur in any phase. Empty space always does. */
    static BitSet blocksIn(List<Planes> phases) {
        boolean[] occurs = new boolean[Transition.BLOCKS];
        occurs[0] = true;
        for (Planes phase : phases) {
            Deadline.check();
            LongStream.Builder cells = LongStream.builder();
            phase.movedTo(BigInteger.ZERO, BigInteger.ZERO).plane(0).forEachRun((y, first, last) -> {
                for (long x = first; x <= last; x++) {
                    cells.add((y << Integer.SIZE) + x);
                }
            });
            Blocks.around(cells.build().toArray(), (centre, block) -> occurs[block] = true);
        }
        BitSet seen = new BitSet();
        IntStream.range(0, occurs.length).filter(block -> occurs[block]).forEach(seen::set);
        return seen;
    }

    static Optional<RuleRange> lifeLike(Transition rule, BitSet seen) {
        return of(rule, seen, block -> (block & Transition.CENTRE) + Integer.bitCount(block & Transition.NEIGHBOURS));
    }

    static Optional<RuleRange> isotropic(Transition rule, BitSet seen) {
        return of(rule, seen, RuleRange::leastImage);
    }

    /** There is none if two blocks of one class occur, and have different fates. */
    private static Optional<RuleRange> of(Transition rule, BitSet seen, IntUnaryOperator classOf) {
        BitSet living = new BitSet();
        BitSet dying = new BitSet();
        seen.stream().forEach(block -> (rule.lives(block) ? living : dying).set(classOf.applyAsInt(block)));
        return living.intersects(dying)
                ? Optional.empty()
                : Optional.of(new RuleRange(
                        Transition.of(block -> living.get(classOf.applyAsInt(block))),
                        Transition.of(block -> !dying.get(classOf.applyAsInt(block)))));
    }

    /** Mirroring and transposing by turns goes through all eight images. */
    private static int leastImage(int block) {
        int least = block;
        int image = block;
        for (int turn = 0; turn < 8; turn++) {
            int next = 0;
            for (int i = 0; i < 9; i++) {
                int dx = i % 3 - 1;
                int dy = i / 3 - 1;
                next |= (image & Transition.bit(dx, dy)) == 0
                        ? 0
                        : turn % 2 == 0 ? Transition.bit(-dx, dy) : Transition.bit(dy, dx);
            }
            image = next;
            least = Math.min(least, image);
        }
        return least;
    }
}

package dev.lifekit.internal.engine.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.internal.rule.RuleParser;
import dev.lifekit.internal.rule.Transition;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Objects;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class KernelsTest {
    private static final long[] INNER = LongStream.generate(() -> -1L >>> 2 << 1)
            .limit(Kernel.MAX_ROWS + Kernel.PADDING)
            .toArray();

    private static void assertSteps(Kernel kernel, IntPredicate lives, Random random) {
        int from = random.nextInt(9);
        int to = from + random.nextInt(random.nextBoolean() ? 40 : 900);
        long[] before = random.longs(to + 2 + Kernel.PADDING).toArray();
        for (int thinnings = random.nextInt(5); thinnings > 0; thinnings--) {
            Arrays.setAll(before, y -> before[y] & random.nextLong());
        }
        long[] expected = Arrays.copyOf(before, to);
        for (int y = from; y < to; y++) {
            expected[y] = 0;
            for (int x = 0; x < 64; x++) {
                int block = 0;
                for (int i = 0; i < 9; i++) {
                    int column = x + i % 3 - 1;
                    block = 2 * block + (column < 0 || column > 63 ? 0 : (int) (before[y + i / 3] >>> column) & 1);
                }
                expected[y] |= lives.test(block) ? 1L << x : 0;
            }
        }
        long[] rows = before.clone();

        kernel.step(rows, from, to);

        assertThat(Arrays.copyOf(rows, to)).isEqualTo(expected);
    }

    private static boolean conway(int block) {
        return Integer.bitCount(block) == 3 || (Integer.bitCount(block) == 4 && (block & 16) != 0);
    }

    @Property(seed = "10", tries = 60)
    void thePlainKernelIsConwaysRule(@ForAll long seed) {
        assertSteps(new LifeKernel(), KernelsTest::conway, new Random(seed));
    }

    @Property(seed = "11", tries = 60)
    void theVectorKernelIsConwaysRule(@ForAll long seed) {
        assertSteps(Objects.requireNonNull(VectorSupport.load()), KernelsTest::conway, new Random(seed));
    }

    @Property(seed = "13", tries = 15)
    void theTableKernelComputesAnyTableThatLeavesSpaceEmpty(@ForAll long seed) {
        Random random = new Random(seed);
        BitSet table = BitSet.valueOf(random.longs(8).toArray());
        table.clear(0);

        // With so many blocks that keep their centre, the strip soon has still parts as well as restless ones.
        IntPredicate lives = block -> isException(block, seed) ? table.get(block) : (block & Transition.CENTRE) != 0;
        Kernel kernel = new TableKernel(TableKernel.tableOf(Transition.of(lives)), false);
        Kernel circuit = new CircuitKernel(CircuitCompiler.compile(CircuitDesigner.design(Transition.of(lives))));
        for (int strip = 0; strip < 3; strip++) {
            int length = 20 + random.nextInt(200);
            long[] rows = LongStream.generate(() -> random.nextInt(3) == 0 ? 0 : random.nextLong())
                    .limit(length + Kernel.PADDING)
                    .toArray();
            long[] expected = rows.clone();
            for (int age = 0; age < 8; age++) {
                int to = length - 2 - 2 * age;
                long unspoilt = -1L >>> (2 * age + 2) << (age + 1);
                kernel.focus(INNER, age);
                kernel.step(rows, 0, to);
                circuit.step(expected, 0, to);

                assertThat(LongStream.of(rows).limit(to).map(row -> row & unspoilt))
                        .isEqualTo(LongStream.of(expected)
                                .limit(to)
                                .map(row -> row & unspoilt)
                                .boxed()
                                .toList());

                // Further states overrule some results, as this does in the last strip.
                for (int edits = strip == 2 ? 9 : 0; edits > 0; edits--) {
                    int row = random.nextInt(to);
                    long cell = 1L << random.nextInt(Long.SIZE);
                    rows[row] ^= cell;
                    expected[row] ^= cell;
                }
            }
        }
    }

    private static boolean isException(int block, long seed) {
        return new SplittableRandom(seed + block).nextInt(8) == 0;
    }

    @Property(seed = "12", tries = 15)
    void aCircuitComputesAnyTable(@ForAll long seed) {
        Random random = new Random(seed);
        BitSet table = BitSet.valueOf(random.longs(8).toArray());

        assertSteps(
                new CircuitKernel(CircuitCompiler.compile(CircuitDesigner.design(Transition.of(table::get)))),
                table::get,
                random);
    }

    @Test
    void aCircuitTakesOverInChaosAndGivesWayWhenAllIsStill() {
        Transition rule = RuleParser.parse("B2-a3i5k6c/S2-a3-an45ik7e").orElseThrow();
        TableOrCircuit kernel = new TableOrCircuit(
                rule, TableKernel.tableOf(rule), () -> CircuitCompiler.compile(CircuitDesigner.design(rule)));
        long[] chaos = new Random(14).longs(Kernel.MAX_ROWS + Kernel.PADDING).toArray();

        assertThat(usesCircuitAfter(100, chaos, kernel)).isFalse();
        assertThat(usesCircuitAfter(12_000, chaos, kernel)).isTrue();
        assertThat(usesCircuitAfter(40_000, new long[chaos.length], kernel)).isFalse();
    }

    /** One strip in many is a sample for the table, so the last two count. */
    private static boolean usesCircuitAfter(int strips, long[] rows, TableOrCircuit kernel) {
        boolean isUsed = false;
        for (int left = strips; left > 0; left--) {
            kernel.focus(INNER, 0);
            kernel.step(rows.clone(), 0, Kernel.MAX_ROWS - 2);
            isUsed |= left <= 2 && kernel.usesCircuit();
        }
        return isUsed;
    }
}

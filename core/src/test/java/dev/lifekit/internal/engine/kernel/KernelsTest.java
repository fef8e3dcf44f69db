package dev.lifekit.internal.engine.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.internal.rule.Transition;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntPredicate;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class KernelsTest {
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

        assertSteps(new TableKernel(TableKernel.tableOf(Transition.of(table::get))), table::get, random);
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
    void aSmallCircuitTakesOverOnceTheTableHasDoneItsShare() {
        List<String> used = new ArrayList<>();
        Kernel table = (rows, from, to) -> used.add("table");
        Kernel withSmall = new TableThenCircuit(table, 100, () -> Optional.of((rows, from, to) -> used.add("circuit")));
        Kernel withLarge = new TableThenCircuit(table, 100, Optional::empty);

        for (Kernel kernel : List.of(withSmall, withSmall, withSmall, withLarge, withLarge)) {
            kernel.step(new long[0], 0, 60);
        }

        assertThat(used).containsExactly("table", "circuit", "circuit", "table", "table");
    }
}

package dev.lifekit.internal.engine.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.internal.rule.BlockRule;
import org.junit.jupiter.api.Test;

class SquareTableTest {
    private record Still() implements BlockRule {
        @Override
        public int states() {
            return 2;
        }

        @Override
        public int next(int[] block) {
            return block[CENTRE];
        }
    }

    @Test
    void aNewSquareMissesOnceForItselfAndOnceForEachOfItsCells() {
        SquareTable table = new SquareTable(new Still());
        // One live cell among the middle four is in another place in each of their blocks.
        long upper = 1L << (Integer.SIZE + Byte.SIZE);

        table.middleAfter(upper, 0);
        table.middleAfter(upper, 0);

        assertThat(table.misses()).isEqualTo(5);
    }
}

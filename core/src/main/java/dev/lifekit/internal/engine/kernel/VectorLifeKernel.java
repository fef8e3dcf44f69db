package dev.lifekit.internal.engine.kernel;

import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;

import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * The adders of {@link LifeKernel} on the Vector API, which can load from any index and so needs no copies. The last
 * vector may run past the last row, into the {@link Kernel#PADDING}. It keeps no state, so all threads share one.
 *
 * <p>This class needs an incubator module. It is compiled apart, and {@link VectorSupport} loads it by name.
 */
final class VectorLifeKernel implements Kernel {
    private static final VectorSpecies<Long> SPECIES =
            LongVector.SPECIES_PREFERRED.length() <= 8 ? LongVector.SPECIES_PREFERRED : LongVector.SPECIES_512;

    @Override
    public void step(long[] rows, int from, int to) {
        for (int i = from; i < to; i += SPECIES.length()) {
            LongVector above = LongVector.fromArray(SPECIES, rows, i);
            LongVector middle = LongVector.fromArray(SPECIES, rows, i + 1);
            LongVector below = LongVector.fromArray(SPECIES, rows, i + 2);
            LongVector pairOnes = above.lanewise(XOR, below);
            LongVector pairTwos = above.and(below);
            LongVector columnOnes = pairOnes.lanewise(XOR, middle);
            LongVector columnTwos = pairTwos.or(pairOnes.and(middle));
            LongVector westOnes = columnOnes.lanewise(LSHL, 1);
            LongVector eastOnes = columnOnes.lanewise(LSHR, 1);
            LongVector westTwos = columnTwos.lanewise(LSHL, 1);
            LongVector eastTwos = columnTwos.lanewise(LSHR, 1);
            LongVector sideOnes = westOnes.lanewise(XOR, eastOnes);
            LongVector carry = westOnes.and(eastOnes).or(sideOnes.and(pairOnes));
            LongVector oddTwos = westTwos.lanewise(XOR, eastTwos).lanewise(XOR, pairTwos.lanewise(XOR, carry));
            LongVector twosInOneGroup = westTwos.or(eastTwos).lanewise(XOR, pairTwos.or(carry));
            sideOnes.lanewise(XOR, pairOnes)
                    .or(middle)
                    .and(oddTwos)
                    .and(twosInOneGroup)
                    .intoArray(rows, i);
        }
    }
}

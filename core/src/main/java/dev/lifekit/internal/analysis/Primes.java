package dev.lifekit.internal.analysis;

import dev.lifekit.internal.limits.Deadline;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** Factorises periods. */
public final class Primes {
    private static final int DIVISORS_BETWEEN_CHECKS = 1 << 20;

    private Primes() {}

    /** The distinct primes that divide a positive number. */
    public static List<Long> dividing(long number) {
        List<Long> primes = new ArrayList<>();
        long rest = number;
        for (long divisor = 2; rest > 1; divisor++) {
            boolean restIsPrime = divisor > rest / divisor;
            if (divisor % DIVISORS_BETWEEN_CHECKS == 0) {
                Deadline.check();
                restIsPrime |= BigInteger.valueOf(rest).isProbablePrime(100);
            }
            long candidate = restIsPrime ? rest : divisor;
            if (rest % candidate == 0) {
                primes.add(candidate);
            }
            while (rest % candidate == 0) {
                rest /= candidate;
            }
        }
        return primes;
    }
}

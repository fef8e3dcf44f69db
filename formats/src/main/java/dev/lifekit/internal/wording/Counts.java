package dev.lifekit.internal.wording;

import java.math.BigDecimal;
import java.math.BigInteger;

/** Reads large numbers as people type them, in flags and in claims. */
public final class Counts {
    private Counts() {}

    /** 1000000, 1_000_000, 1e6, 2^20 or 2**20, exactly. */
    public static long count(String text) {
        String plain = text.strip().replace("_", "").replace("**", "^");
        try {
            int caret = plain.indexOf('^');
            if (caret > 0 && plain.matches("\\d{1,19}\\^\\d{1,2}")) {
                return new BigInteger(plain.substring(0, caret))
                        .pow(Integer.parseInt(plain.substring(caret + 1)))
                        .longValueExact();
            }
            if (plain.matches("\\d{1,30}|\\d{1,19}(\\.\\d{1,19})?[eE]\\+?\\d{1,2}")) {
                return new BigDecimal(plain).longValueExact();
            }
        } catch (ArithmeticException e) {
            throw Words.expected("a whole number up to 2^63-1 (9223372036854775807)", text);
        }
        throw Words.expected("a count such as 30, 1_000_000, 1e6 or 2^20", text);
    }

    public static long positiveCount(String text) {
        long count = count(text);
        if (count == 0) {
            throw Words.expected("a count of 1 or more", text);
        }
        return count;
    }
}

package dev.lifekit.commands.options;

import java.util.List;

/** A distance or a place, which users write as X,Y. */
public record Offset(long x, long y) {
    public static final Offset NONE = new Offset(0, 0);

    public static Offset parse(String text) {
        List<Long> numbers = Values.signedCounts(text, 2, "two numbers such as 10,-4");
        return new Offset(numbers.get(0), numbers.get(1));
    }
}

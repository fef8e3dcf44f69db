package dev.lifekit.internal.testing.conform;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What is wrong with a program.
 *
 * @param id a stable name for the fault, or null if no known one fits
 * @param text a sentence or two for the program's author
 * @param group the one group of cases to blame for every failure, if the fault is of that kind
 * @param adviceLead what leads up to the advice, such as "If that is meant, say"
 */
record Finding(@Nullable String id, String text, @Nullable Group group, String adviceLead, List<Advice> advice) {
    static Finding fault(String id, String description) {
        return new Finding(id, "Fault: " + description + ".", null, "", List.of());
    }

    Finding blaming(Group only) {
        return new Finding(id, text, only, adviceLead, advice);
    }

    /** For behaviour that is a fault unless the program was made to be so. */
    Finding unlessMeant(Advice.Setting setting, String value) {
        return new Finding(id, text, group, "If that is meant, say", List.of(new Advice(setting, value)));
    }

    String line(Function<Advice, String> spelling) {
        return advice.isEmpty()
                ? text
                : text + " " + adviceLead + " " + advice.stream().map(spelling).collect(Collectors.joining(" "));
    }
}

package dev.lifekit.commands.output;

import dev.lifekit.internal.formats.Trait;
import dev.lifekit.internal.wording.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What outputs could not hold, and how other programs would misread them. A batch warns of each once, with a count. */
public final class Shortfalls {
    private final Set<Trait> lost = new LinkedHashSet<>();
    private final Map<String, Integer> remarks = new LinkedHashMap<>();
    private int lossyPatterns;

    /** Notes one more output of the same pattern. */
    public void note(Set<Trait> traits, List<String> caveats) {
        lost.addAll(traits);
        lossyPatterns = lost.isEmpty() ? 0 : 1;
        caveats.forEach(this::remark);
    }

    /** Notes anything else about the outputs of the same pattern. */
    public void remark(String remark) {
        remarks.put(remark, 1);
    }

    /** Adds those of another pattern. */
    public void add(Shortfalls other) {
        lost.addAll(other.lost);
        lossyPatterns += other.lossyPatterns;
        other.remarks.forEach((remark, count) -> remarks.merge(remark, count, Integer::sum));
    }

    public List<String> warnings(boolean withCounts) {
        List<String> warnings = new ArrayList<>();
        if (!lost.isEmpty()) {
            warnings.add("the output format cannot hold the "
                    + Words.list(lost.stream().map(Trait::toString).toList(), "or")
                    + (withCounts ? " of " + Words.count(lossyPatterns, "pattern") : ""));
        }
        remarks.forEach((remark, count) ->
                warnings.add(remark + (withCounts ? " (" + Words.count(count, "pattern") + ")" : "")));
        return warnings;
    }
}

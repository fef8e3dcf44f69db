package dev.lifekit.internal.io;

import dev.lifekit.Rule;
import dev.lifekit.internal.message.Escapes;
import java.util.List;
import java.util.Optional;

/** Tells apart the families of rules with more than two states. */
final class RuleFamilies {
    private RuleFamilies() {}

    /** For a rule such as LifeHistory or B36/S23Super, whose odd states are a two-state pattern: that pattern's rule. */
    static Optional<Rule> baseOfMarkingRule(String text) {
        String name = text.contains(":") ? text.substring(0, text.indexOf(':')) : text;
        for (String suffix : List.of("History", "Super")) {
            int start = name.length() - suffix.length();
            if (start > 0 && name.regionMatches(true, start, suffix, 0, suffix.length())) {
                return Optional.of(Rule.parse(name.substring(0, start) + text.substring(name.length())))
                        .filter(Rule::canStep);
            }
        }
        return Optional.empty();
    }

    static String describe(Rule rule) {
        String name = rule.onPlane().toString();
        String family;
        if (rule.canStep()) {
            family = "the two-state rule ";
        } else if (name.matches("(?i)[^/]*/[^/]*/[CG]?\\d+[HV]?|g\\d+b.*s.*")) {
            family = "the multi-state Generations rule ";
        } else if (name.matches("(?i)R\\d+,C\\d+.*")) {
            family = "the multi-state Larger than Life rule ";
        } else if (name.matches("JvN29|Nobili32|Hutton32")) {
            family = "the multi-state von Neumann rule ";
        } else {
            family = "the multi-state rule table ";
        }
        return family + Escapes.quote(name);
    }
}

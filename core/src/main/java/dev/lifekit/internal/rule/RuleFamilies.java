package dev.lifekit.internal.rule;

import dev.lifekit.internal.limits.Refusal;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * Finds the family that a rule's text belongs to. A mistake in a two-state notation is refused. Under any other rule the cells
 * can still be converted, so there a mistake only keeps the rule from being stepped.
 */
public final class RuleFamilies {
    /** An automaton and its canonical name. */
    public record Named(String name, Automaton automaton) {
        static Named of(Automaton automaton) {
            return new Named(automaton.toString(), automaton);
        }
    }

    private static final String NEEDS_FILE = "expected a known notation, or a rule file that defines it";

    /** John von Neumann's rule and its two extensions, by their names and old names in lower case. They need a rule file. */
    private static final Map<String, String> VON_NEUMANN = Map.of(
            "jvn29",
            "JvN29",
            "jvn-29",
            "JvN29",
            "nobili32",
            "Nobili32",
            "jvn-32",
            "Nobili32",
            "hutton32",
            "Hutton32",
            "modjvn-32",
            "Hutton32");

    private RuleFamilies() {}

    /** The text has no grid. */
    public static Named read(String text) {
        Refusal mistake = null;
        try {
            Optional<Named> rule =
                    text.length() > RuleParser.MAX_LENGTH ? Optional.empty() : inFurtherFamily(RuleNames.resolve(text));
            if (rule.isPresent()) {
                return rule.get();
            }
        } catch (Refusal e) {
            mistake = e;
        }
        Optional<Transition> twoState = RuleParser.parse(text);
        if (twoState.isPresent()) {
            return Named.of(twoState.get());
        }
        if (!RuleParser.couldBeAName(text)) {
            throw mistake != null
                    ? mistake
                    : new Refusal("expected a rule such as B3/S23, or a rule's name, found \"" + text + "\"");
        }
        Optional<OtherNotation> other = OtherNotation.of(text);
        if (other.isPresent()) {
            return Named.of(other.get().rule(text));
        }
        return Named.of(
                mistake == null ? ofName(text) : new UnknownRule(text, 0, String.valueOf(mistake.getMessage()), false));
    }

    private static Optional<Named> inFurtherFamily(String text) {
        OptionalInt number = Wolfram.numberIn(text);
        if (number.isPresent()) {
            return Optional.of(new Named("W" + number.getAsInt(), Wolfram.of(number.getAsInt())));
        }
        if (text.matches("(?i)W\\d{1,3}(?:History|Super|Investigator)")) {
            throw new Refusal("expected no suffix after a rule of Wolfram's");
        }
        Optional<Automaton> rule = text.contains(",") ? LargerThanLife.parse(text) : MarkedRule.parse(text);
        rule = rule.isPresent() ? rule : Investigator.parse(text);
        rule = rule.isPresent() ? rule : Generations.parse(text);
        return rule.map(Named::of);
    }

    private static Automaton ofName(String text) {
        if (text.equalsIgnoreCase(WireWorld.NAME)) {
            return new WireWorld();
        }
        String known = VON_NEUMANN.get(text.toLowerCase(Locale.ROOT));
        return known == null
                ? new UnknownRule(text, 0, NEEDS_FILE + suggestion(text), true)
                : new UnknownRule(known, Integer.parseInt(known.substring(known.length() - 2)), NEEDS_FILE, true);
    }

    /** Whether a file could define a rule. A notation always means what it says, but a file may take a nickname or a built-in name. */
    public static boolean mayBeDefinedByFile(String written, Automaton automaton) {
        return (automaton instanceof UnknownRule unknown && unknown.needsFile())
                || automaton instanceof WireWorld
                || RuleNames.isNickname(written);
    }

    /** What to add to a message about a name, if it is most likely a slip for a known one. */
    public static String suggestion(String name) {
        return RuleNames.nearest(name)
                .map(meant -> "; did you mean " + meant + "?")
                .orElse("");
    }
}

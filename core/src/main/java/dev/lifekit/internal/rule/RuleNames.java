package dev.lifekit.internal.rule;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The names of rules in common use. Case does not matter, and nor does what parts two words. Any other punctuation
 * does, since Conway-- is not Conway. A name that different programs give to different rules, such as Bugs, Land Rush or
 * InverseLife, is left out.
 */
public final class RuleNames {
    private record Named(String name, String rule) {}

    /** Matches one hyphen, underscore or apostrophe inside a name. */
    private static final Pattern JOINT = Pattern.compile("(?<=[a-z\\d&])[-_'’](?=[a-z\\d&])");

    private static final Map<String, Named> BY_KEY = new LinkedHashMap<>();

    static {
        add("B3/S23", "Life", "Conway", "Conway's Life", "Conway Life", "Game of Life", "Conway's Game of Life");
        add("B36/S125", "2x2");
        add("B34/S34", "34 Life");
        add("B357/S1358", "Amoeba");
        add("B4678/S35678", "Anneal");
        add("B0123478/S01234678", "AntiLife");
        add("B345/S4567", "Assimilation");
        add("B34/S456", "Bacteria");
        add("B378/S235678", "Coagulations");
        add("B3/S2-ei3", "Conway--");
        add("B3/S45678", "Coral");
        add("B3678/S34678", "Day & Night", "Day and Night", "DayNight");
        add("B35678/S5678", "Diamoeba");
        add("B3/S023", "DotLife");
        add("B37/S23", "DryLife");
        add("B3/S238", "EightLife");
        add("B3/S12", "Flock");
        add("B1357/S02468", "Fredkin");
        add("B1/S1", "Gnarl");
        add("B1/S012345678", "H-trees");
        add("B2/S34H", "Hexagonal Life");
        add("B36/S23", "HighLife");
        add("B35678/S4678", "Holstein");
        add("B38/S238", "HoneyLife");
        add("B25678/S5678", "Iceballs");
        add("B2-a/S12", "Just Friends");
        add("B2n3/S23-q", "LeapLife");
        add("B3/S012345678", "Life without Death", "Flakes");
        add("B2/S0", "Live Free or Die");
        add("B345/S5", "LongLife");
        add("B368/S238", "LowDeath");
        add("B3/S13", "LowLife");
        add("B3/S12345", "Maze");
        add("B3/S1234", "Mazectric");
        add("B368/S245", "Morley", "Move");
        add("B38/S23", "Pedestrian Life");
        add("B357/S238", "Pseudo Life");
        add("B1357/S1357", "Replicator");
        add("B2/S", "Seeds");
        add("B234/S", "Serviettes", "Persian Rug");
        add("B3678/S235678", "Stains");
        add("B3/S2-i34q", "tlife");
        add("B5678/S45678", "Vote");
        add("B45678/S2345", "Walled Cities");
        add("/2/3", "Brian's Brain");
        add("2/2/25", "Faders");
        add("345/2/4", "Star Wars");
        add("LifeHistory", "History");
        add("LifeInvestigator", "StateInvestigator");
    }

    private RuleNames() {}

    private static void add(String rule, String... names) {
        for (String name : names) {
            BY_KEY.put(key(name), new Named(name, rule));
        }
    }

    /** The rule in its own notation if the text is a known name, or else the text itself. */
    static String resolve(String text) {
        Named named = BY_KEY.get(key(text));
        return named == null ? text : named.rule();
    }

    /** Whether the text is a known name of a rule other than Life. A rule file may take such a name for its own. */
    public static boolean isNickname(String text) {
        return !resolve(text).equals(text) && !resolve(text).equals("B3/S23");
    }

    /** The known name that the text is a slip for, if there is one. Most unknown names are those of rule files, and no slip. */
    static Optional<String> nearest(String text) {
        return Stream.concat(
                        BY_KEY.values().stream().map(Named::name),
                        Stream.of(WireWorld.NAME, "LifeHistory", "LifeSuper", "LifeInvestigator"))
                .filter(name -> Misspellings.isSlip(key(text), key(name)))
                .findFirst();
    }

    private static String key(String name) {
        return JOINT.matcher(name.toLowerCase(Locale.ROOT).replace(" ", "")).replaceAll("");
    }
}

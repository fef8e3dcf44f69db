package dev.lifekit.internal.rule;

import dev.lifekit.internal.limits.Refusal;
import java.util.Base64;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads a transition: B/S in either order, S/B without letters, isotropic letters, H and V, MAP, or a known name. */
public final class RuleParser {
    private static final String CONDITION_CHARACTERS = "0123456789-aceijknqrtwyz";

    /** The longest rule in any notation is far shorter. Refusing longer text at once bounds all the work done here. */
    static final int MAX_LENGTH = 2000;

    private final String text;
    private final Neighbourhood neighbourhood;

    private RuleParser(String text, Neighbourhood neighbourhood) {
        this.text = text;
        this.neighbourhood = neighbourhood;
    }

    /**
     * The transition that {@code text} spells, or nothing if it is a name or a notation from another family of rules.
     *
     * @throws Refusal if it is in one of these notations, but wrongly
     */
    public static Optional<Transition> parse(String text) {
        if (text.length() > MAX_LENGTH) {
            throw refusal("a rule of at most " + MAX_LENGTH + " characters", text);
        }
        if (text.startsWith("MAP")) {
            return Optional.of(neighbourhoodOf(text).fromMap(Base64.getDecoder().decode(digitsOfMap(text))));
        }
        int slash = text.indexOf('/');
        if (slash >= 0 && Pattern.compile("\\d ++-?\\d").matcher(text).find(slash)) {
            throw refusal("a rule with no space between its digits", text);
        }
        String spelling = RuleNames.resolve(text)
                .toLowerCase(Locale.ROOT)
                .replace(" ", "")
                .replace('_', '/')
                .replace('\\', '/');
        Neighbourhood neighbourhood = Neighbourhood.ofSuffix(spelling);
        return new RuleParser(text, neighbourhood)
                .parseHalves(spelling.substring(0, spelling.length() - neighbourhood.suffix.length()));
    }

    /** Whether text in no known notation could be another family's rule, which no file format would take for more. */
    public static boolean couldBeAName(String text) {
        return text.length() <= MAX_LENGTH
                && text.matches("(?=.*[A-Za-z/])[\\w/][\\w/.,+@&'|-]*+(?<!,)( (?![bo]+\\b)[A-Za-z&]++)*+");
    }

    /** The neighbourhood that a rule in one of these notations is written for. */
    static Neighbourhood neighbourhoodOf(String text) {
        if (!text.startsWith("MAP")) {
            return Neighbourhood.ofSuffix(RuleNames.resolve(text));
        }
        String digits = digitsOfMap(text);
        for (Neighbourhood neighbourhood : Neighbourhood.values()) {
            if (digits.length() == (neighbourhood.mapBytes() * 8 + 5) / 6 && digits.matches("[A-Za-z0-9+/]+")) {
                return neighbourhood;
            }
        }
        throw refusal("86, 22 or 6 base64 digits after MAP", digits);
    }

    private static String digitsOfMap(String text) {
        return text.substring("MAP".length()).replace("=", "");
    }

    /** Reads such as {@code b3/s23}, {@code s23b3} or {@code 23/3}. With no B or S, the survivals come first. */
    private Optional<Transition> parseHalves(String spelling) {
        int split = spelling.indexOf('/');
        if (split < 0) {
            split = Math.max(spelling.lastIndexOf('b'), spelling.lastIndexOf('s'));
        }
        if (split < 0) {
            return Optional.empty();
        }
        String first = spelling.substring(0, split);
        String second = spelling.substring(spelling.charAt(split) == '/' ? split + 1 : split);
        boolean birthsFirst = first.startsWith("b") || second.startsWith("s");
        String births = withoutPrefix(birthsFirst ? first : second, "b");
        String survivals = withoutPrefix(birthsFirst ? second : first, "s");
        if (!isConditions(births) || !isConditions(survivals)) {
            return Optional.empty();
        }
        if (neighbourhood != Neighbourhood.MOORE && !isDigits(births + survivals)) {
            return Optional.empty();
        }
        if (!spelling.contains("/") && isDigit(spelling.charAt(0))) {
            // Golly does not take 23B3 to mean 23/B3.
            throw refusal("B or S at the start of a rule with no slash", text);
        }
        BitSet born = blocks(births);
        BitSet surviving = blocks(survivals);
        return Optional.of(Transition.of(block -> ((block & Transition.CENTRE) == 0 ? born : surviving).get(block)));
    }

    private static String withoutPrefix(String half, String prefix) {
        return half.startsWith(prefix) ? half.substring(1) : half;
    }

    private static boolean isConditions(String half) {
        for (int i = 0; i < half.length(); i++) {
            if (CONDITION_CHARACTERS.indexOf(half.charAt(i)) < 0) {
                return false;
            }
        }
        return half.isEmpty() || isDigit(half.charAt(0));
    }

    private static boolean isDigits(String text) {
        return text.chars().allMatch(RuleParser::isDigit);
    }

    private static boolean isDigit(int character) {
        return character >= '0' && character <= '9';
    }

    /** The blocks that meet conditions such as {@code 2-a3}. Each is a count and a qualifier, which may be empty. */
    private BitSet blocks(String conditions) {
        BitSet blocks = new BitSet();
        Map<Integer, String> qualifiers = new HashMap<>();
        for (int start = 0, end; start < conditions.length(); start = end) {
            end = start + 1;
            while (end < conditions.length() && !isDigit(conditions.charAt(end))) {
                end++;
            }
            int count = conditions.charAt(start) - '0';
            String qualifier = conditions.substring(start + 1, end);
            String earlier = qualifiers.put(count, qualifier);
            if (earlier != null && !canRepeat(earlier, qualifier)) {
                throw refusal("the count " + count + " only once, with all its letters", text);
            }
            addBlocks(blocks, count, qualifier);
        }
        return blocks;
    }

    /**
     * A count that comes twice has a clear meaning in {@code B33} and in {@code B2a2c}, where the two add up. Any other mix
     * is open to several readings: Golly itself calls {@code B22a/S} by the name {@code B2a/S}, but steps it otherwise.
     */
    private static boolean canRepeat(String earlier, String later) {
        return earlier.isEmpty() == later.isEmpty() && !earlier.startsWith("-") && !later.startsWith("-");
    }

    private void addBlocks(BitSet blocks, int count, String qualifier) {
        if (count > neighbourhood.size()) {
            throw refusal("neighbour counts from 0 to " + neighbourhood.size() + " in the rule", text);
        }
        String letters = withoutPrefix(qualifier, "-");
        for (int i = 0; i < letters.length(); i++) {
            if (HenselLetters.after(count).indexOf(letters.charAt(i)) < 0) {
                throw new Refusal("expected a letter that can follow " + count + ", found '" + letters.charAt(i)
                        + "' in " + Excerpt.of(text));
            }
        }
        boolean except = qualifier.startsWith("-");
        for (int block = 0; block < Transition.BLOCKS; block++) {
            if (Integer.bitCount(block & neighbourhood.cells) == count
                    && (letters.isEmpty() || (letters.indexOf(HenselLetters.of(block)) >= 0) != except)) {
                blocks.set(block);
            }
        }
    }

    private static Refusal refusal(String expected, String found) {
        return new Refusal("expected " + expected + ", found " + Excerpt.of(found));
    }
}

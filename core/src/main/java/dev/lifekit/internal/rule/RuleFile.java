package dev.lifekit.internal.rule;

import dev.lifekit.internal.tree.Symmetry;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A rule that a file in Golly's form defines. A line that starts with {@code @} opens a section. The first {@link RuleTable} or
 * {@link RuleTree} says what the rule does, {@code @COLORS} how to draw it, and any other section is passed over.
 *
 * <p>A file with neither only gives colours. That is how people recolour {@link WireWorld}, which then stands in for the table.
 *
 * <p>A file with a mistake is kept too, so that its patterns convert. The mistake is then its {@link #obstacle}.
 */
public final class RuleFile implements BlockRule {
    /** What a table or a tree says. */
    interface Body {
        int states();

        /** The cells that it looks at, by their places in a block. */
        int[] places();

        int next(int[] block);

        /** Whether it declares that its inputs may be taken in another order, which gives the index of each in {@link #places}. */
        default boolean allowsOrder(int[] order) {
            return false;
        }
    }

    private final String name;
    private final String text;
    private final boolean isEmbedded;
    private final @Nullable Body body;
    private final @Nullable Obstacle obstacle;
    private final List<RuleLine> colourLines;

    private RuleFile(
            String name,
            String text,
            boolean isEmbedded,
            @Nullable Body body,
            @Nullable Obstacle obstacle,
            List<RuleLine> colourLines) {
        this.name = name;
        this.text = text;
        this.isEmbedded = isEmbedded;
        this.body = body;
        this.obstacle = obstacle;
        this.colourLines = colourLines;
    }

    /**
     * Reads a file.
     *
     * @param name the rule's name, which need not be the one in the text
     * @param file what messages call the file
     * @param firstLine the number that the text's first line has there
     */
    public static RuleFile parse(String name, String text, String file, long firstLine) {
        List<List<RuleLine>> sections = sections(text, firstLine);
        List<RuleLine> colours = sections.stream()
                .filter(section -> opens(section, "@COLORS"))
                .findFirst()
                .orElse(List.of());
        try {
            return new RuleFile(name, text, false, readBody(name, sections, firstLine), null, colours);
        } catch (RuleLine.Mistake e) {
            return new RuleFile(name, text, false, null, new Obstacle(file + ":" + e.getMessage(), e.isLimit), colours);
        }
    }

    /** Each section starts with the line that opens it. Empty lines are left out. */
    private static List<List<RuleLine>> sections(String text, long firstLine) {
        List<List<RuleLine>> sections = new ArrayList<>();
        long number = firstLine;
        for (String written : text.lines().toList()) {
            int comment = written.indexOf('#');
            RuleLine line = new RuleLine(number++, (comment < 0 ? written : written.substring(0, comment)).strip());
            if (line.text().startsWith("@")) {
                sections.add(new ArrayList<>());
            }
            if (!line.text().isEmpty() && !sections.isEmpty()) {
                sections.get(sections.size() - 1).add(line);
            }
        }
        return sections;
    }

    private static boolean opens(List<RuleLine> section, String title) {
        return section.get(0).fields().get(0).equals(title);
    }

    private static Body readBody(String name, List<List<RuleLine>> sections, long firstLine) throws RuleLine.Mistake {
        for (List<RuleLine> section : sections) {
            if (opens(section, "@TABLE")) {
                return TableReader.read(section);
            }
            if (opens(section, "@TREE")) {
                return new RuleTree(section);
            }
        }
        if (name.equalsIgnoreCase(WireWorld.NAME)) {
            return new WireWorld();
        }
        throw new RuleLine.Mistake(firstLine, "expected a section that starts with @TABLE or @TREE, found none", false);
    }

    /** The words of its tables and trees, without comments, colours or spacing. */
    public List<List<String>> definition() {
        return sections(text, 1).stream()
                .filter(section -> opens(section, "@TABLE") || opens(section, "@TREE"))
                .flatMap(List::stream)
                .map(RuleLine::fields)
                .toList();
    }

    /** Whether it has neither a table nor a tree, not even a wrong one. */
    public boolean onlyColours() {
        return (body == null || body instanceof WireWorld) && definition().isEmpty();
    }

    /** A copy that is written into the pattern files that use it. */
    public RuleFile embedded() {
        return new RuleFile(name, text, true, body, obstacle, colourLines);
    }

    public boolean isEmbedded() {
        return isEmbedded;
    }

    /** A copy with the colours of another file. */
    public RuleFile withColoursOf(RuleFile other) {
        return new RuleFile(name, text, isEmbedded, body, obstacle, other.colourLines);
    }

    /** The lines, of which the first gives the rule's name. */
    public List<String> lines() {
        List<String> lines = new ArrayList<>(text.stripTrailing().lines().toList());
        if (!lines.isEmpty() && lines.get(0).startsWith("@RULE")) {
            lines.remove(0);
        }
        lines.add(0, "@RULE " + name);
        return lines;
    }

    /** The colour of each state that the file gives one, as 0xRRGGBB. A line that makes no sense is passed over, as in Golly. */
    public Map<Integer, Integer> colours() {
        Map<Integer, Integer> colours = new HashMap<>();
        for (RuleLine line : colourLines) {
            int[] numbers = line.fields().stream()
                    .takeWhile(RuleLine::isNumber)
                    .mapToInt(Integer::parseInt)
                    .toArray();
            if (numbers.length >= 6) {
                for (int state = 1; state < states(); state++) {
                    colours.put(state, Rgb.between(Rgb.of(numbers, 0), Rgb.of(numbers, 3), state - 1, states() - 2));
                }
            } else if (numbers.length >= 4) {
                colours.put(numbers[0], Rgb.of(numbers, 1));
            }
        }
        return colours;
    }

    @Override
    public int states() {
        return body == null ? 0 : body.states();
    }

    @Override
    public int next(int[] block) {
        return Objects.requireNonNull(body).next(block);
    }

    @Override
    public int weightAt(int dx, int dy) {
        int place = CENTRE + dx + 3 * dy;
        return place != CENTRE && (body == null || IntStream.of(body.places()).anyMatch(each -> each == place)) ? 1 : 0;
    }

    @Override
    public boolean fillsEmptySpace() {
        return next(new int[CELLS]) != 0;
    }

    @Override
    public Optional<Obstacle> obstacle() {
        return Optional.ofNullable(obstacle);
    }

    @Override
    public boolean isSymmetricUnder(Symmetry symmetry) {
        return symmetry == Symmetry.IDENTITY || (body != null && new BodySymmetry(body, symmetry).holds());
    }

    @Override
    public String toString() {
        return name;
    }
}

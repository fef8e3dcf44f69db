package dev.lifekit.internal.formats.comments;

import dev.lifekit.Bounds;
import dev.lifekit.Edges;
import dev.lifekit.LifePattern;
import dev.lifekit.Rule;
import dev.lifekit.internal.formats.Frames;
import dev.lifekit.internal.formats.Trait;
import dev.lifekit.internal.formats.World;
import dev.lifekit.internal.formats.read.Draft;
import dev.lifekit.internal.formats.text.SyntaxError;
import dev.lifekit.internal.formats.text.Text;
import dev.lifekit.internal.formats.write.WriteOptions;
import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A {@link World} as named values, for the formats that show a rectangle of cells and have room for a few words. JSON has
 * them as keys, PBM as comments and PNG as a text chunk.
 *
 * <pre>
 * rule: B36/S23
 * edges: none
 * generation: 5
 * </pre>
 *
 * <p>A grid that {@code edges} cannot give is a suffix of the rule. A {@code position} is that of the rectangle's top left,
 * and is there only if the evolution depends on it.
 */
public final class WorldFields {
    public static final String RULE = "rule";
    public static final String EDGES = "edges";
    public static final String GENERATION = "generation";
    public static final String POSITION = "position";

    /** Matches a field as a line. A comment that only starts like one, as "generation: the last" does, is none. */
    private static final Pattern LINE = Pattern.compile(
            "(?i)rule: *+\\S.*+|edges: *+(?:dead|wrap|none)|generation: *+\\d++|position: *+-?\\d++,-?\\d++");

    private WorldFields() {}

    /** Whether a bare board, which is under Life and has dead edges, would not do. */
    public static boolean areNeeded(LifePattern pattern, WriteOptions options) {
        LifePattern live = pattern.withoutMarkings();
        Set<Trait> parts =
                World.partsAmong(Trait.present(live, Trait.RULE, Trait.GRID, Trait.GENERATION, Trait.POSITION), live);
        return !(options.bare() ? options.named().omissions(parts, live) : parts).isEmpty();
    }

    /** What a file loses that has the fields where it needs them, and then no room for the {@code words}. */
    public static Set<Trait> lostBeside(LifePattern pattern, Trait... words) {
        if (!areNeeded(pattern, WriteOptions.STANDARD)) {
            return Trait.present(pattern, Trait.values());
        }
        Set<Trait> lost = Trait.present(pattern, words);
        lost.addAll(Trait.present(pattern, Trait.MARKINGS, Trait.RULE_FILE));
        if (!caresForPosition(pattern.rule())) {
            lost.addAll(Trait.present(pattern, Trait.POSITION));
        }
        return lost;
    }

    private static boolean caresForPosition(Rule rule) {
        return rule.board().isPresent() || rule.isTriangular();
    }

    /** The fields of a file that shows this rectangle of a pattern, in order. */
    public static Map<String, String> of(LifePattern pattern, Bounds frame) {
        Rule rule = pattern.rule();
        Optional<Edges> edges = rule.board().orElse(frame).equals(frame) ? World.edgesOf(rule) : Optional.empty();
        Map<String, String> fields = new LinkedHashMap<>();
        fields.put(RULE, (edges.isPresent() ? rule.onPlane() : rule).toString());
        edges.ifPresent(kind -> fields.put(EDGES, World.spell(kind)));
        if (pattern.generation().signum() != 0) {
            fields.put(GENERATION, pattern.generation().toString());
        }
        if (caresForPosition(rule) && !Frames.isWhereAssumed(frame, rule)) {
            fields.put(POSITION, frame.minX() + "," + frame.minY());
        }
        return fields;
    }

    public static List<String> asLines(LifePattern pattern, Bounds frame) {
        return of(pattern, frame).entrySet().stream()
                .map(field -> field.getKey() + ": " + field.getValue())
                .toList();
    }

    /** Reads a line as a field if it is one, and else as a comment. */
    public static void readLine(Text line, Draft draft) throws SyntaxError {
        if (LINE.matcher(line.value()).matches()) {
            int colon = line.value().indexOf(':');
            read(
                    line.value().substring(0, colon).toLowerCase(Locale.ROOT),
                    line.from(colon + 1).stripped(),
                    draft);
        } else {
            draft.addComment(line.value());
        }
    }

    /** Reads a value, and returns whether the key is that of a field. */
    public static boolean read(String key, Text value, Draft draft) throws SyntaxError {
        if (key.equals(RULE)) {
            draft.setRule(value);
        } else if (key.equals(EDGES)) {
            draft.setEdges(Stream.of(Edges.values())
                    .filter(edges -> edges.name().equalsIgnoreCase(value.value()))
                    .findFirst()
                    .orElseThrow(() -> value.expected("dead, wrap or none as the edges")));
        } else if (key.equals(GENERATION)) {
            draft.setGeneration(value);
        } else if (key.equals(POSITION) && value.value().matches("-?\\d{1,19},-?\\d{1,19}")) {
            String[] numbers = value.value().split(",", -1);
            draft.setPosition(new Frames.Corner(new BigInteger(numbers[0]), new BigInteger(numbers[1])));
        } else {
            return false;
        }
        return true;
    }
}

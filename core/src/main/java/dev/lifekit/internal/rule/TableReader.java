package dev.lifekit.internal.rule;

import dev.lifekit.internal.limits.Deadline;
import dev.lifekit.internal.tree.Planes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a {@link RuleTable}.
 *
 * <pre>
 * n_states:3
 * neighborhood:vonNeumann
 * symmetries:rotate4
 * var a={1,2}
 * 0,a,0,0,0,a     The centre, its neighbours clockwise from north, and its new state.
 * </pre>
 */
final class TableReader {
    /** A table may stand for this many plain transitions, and for fewer if that times its states would pass the second limit. */
    private static final int MAX_TRANSITIONS = 4_000_000;

    private static final int MAX_TRANSITIONS_TIMES_STATES = 64_000_000;

    private static final int MOST_STATES_OF_ONE_DIGIT = 10;

    private int states;
    private @Nullable TableLayout layout;
    private @Nullable RuleLine symmetryLine;
    private final Map<String, List<Integer>> variables = new HashMap<>();
    private final Map<RuleLine, TableLine> transitions = new LinkedHashMap<>();

    private TableReader() {}

    static RuleTable read(List<RuleLine> section) throws RuleLine.Mistake {
        TableReader reader = new TableReader();
        for (RuleLine line : section.subList(1, section.size())) {
            Deadline.check();
            reader.readLine(line);
        }
        return reader.finish(section.get(section.size() - 1));
    }

    private void readLine(RuleLine line) throws RuleLine.Mistake {
        Optional<String> count = line.valueOf("n_states", ':');
        Optional<String> neighbourhood = line.valueOf("neighborhood", ':');
        if ((count.isPresent() || neighbourhood.isPresent()) && !(variables.isEmpty() && transitions.isEmpty())) {
            throw line.expected("the states and the neighbourhood before the variables and transitions", line.text());
        }
        if (count.isPresent()) {
            states = line.number(count.get(), 2, Planes.MAX_STATES, "a number of states");
        } else if (neighbourhood.isPresent()) {
            layout = Stream.of(TableLayout.values())
                    .filter(each -> each.word.equals(neighbourhood.get()))
                    .findFirst()
                    .orElseThrow(
                            () -> line.expected("Moore, vonNeumann, hexagonal or oneDimensional", neighbourhood.get()));
        } else if (line.valueOf("symmetries", ':').isPresent()) {
            symmetryLine = line;
        } else if (line.text().matches("(?is)var\\s.*")) {
            requireHeader(line);
            readVariable(line);
        } else {
            readTransition(line, requireHeader(line));
        }
    }

    private TableLayout requireHeader(RuleLine line) throws RuleLine.Mistake {
        if (states == 0 || layout == null || symmetryLine == null) {
            throw line.expected("n_states:, neighborhood: and symmetries: first", line.text());
        }
        return layout;
    }

    /** Older versions of Golly let the equals sign be left out. */
    private void readVariable(RuleLine line) throws RuleLine.Mistake {
        List<String> fields = new RuleLine(line.number(), line.text().replaceAll("[={}]", " ")).fields();
        if (fields.size() < 3) {
            throw line.expected("a variable such as var a={0,1}", line.text());
        }
        Set<Integer> values = new LinkedHashSet<>();
        for (String field : fields.subList(2, fields.size())) {
            values.addAll(term(line, field).values());
        }
        variables.put(fields.get(1), List.copyOf(values));
    }

    private void readTransition(RuleLine line, TableLayout shape) throws RuleLine.Mistake {
        List<String> fields = line.fields();
        boolean isCompact = states <= MOST_STATES_OF_ONE_DIGIT
                && variables.isEmpty()
                && !line.text().contains(",")
                && fields.get(0).length() > 1;
        fields = isCompact ? fields.get(0).chars().mapToObj(Character::toString).toList() : fields;
        if (fields.size() <= shape.inputs()) {
            throw line.expected(shape.inputs() + " inputs and an output", line.text());
        }
        List<TableLine.Term> terms = new ArrayList<>();
        for (String field : fields.subList(0, shape.inputs() + 1)) {
            terms.add(term(line, field));
        }
        TableLine transition = new TableLine(terms);
        if (!transition.hasOneOutput()) {
            throw line.expected(
                    "an output that is a state, or a variable among the inputs", fields.get(shape.inputs()));
        }
        transitions.put(line, transition);
    }

    private TableLine.Term term(RuleLine line, String field) throws RuleLine.Mistake {
        List<Integer> values = variables.get(field);
        return values != null
                ? new TableLine.Term(field, values)
                : new TableLine.Term("", List.of(line.number(field, 0, states - 1, "a declared variable or a state")));
    }

    /** If the symmetries are given several times, the last governs the whole table. */
    private RuleTable finish(RuleLine last) throws RuleLine.Mistake {
        TableLayout shape = requireHeader(last);
        RuleLine stated = Objects.requireNonNull(symmetryLine);
        String symmetry = stated.valueOf("symmetries", ':').orElseThrow();
        if (!shape.symmetries().contains(symmetry)) {
            throw stated.expected("one of " + String.join(", ", shape.symmetries()), symmetry);
        }
        int limit = Math.min(MAX_TRANSITIONS, MAX_TRANSITIONS_TIMES_STATES / states);
        double size = 0;
        for (Map.Entry<RuleLine, TableLine> each : transitions.entrySet()) {
            size += each.getValue().size(shape, symmetry);
            if (size > limit) {
                throw new RuleLine.Mistake(
                        each.getKey().number(),
                        "with its variables and symmetries, the table passes the limit of " + limit
                                + " transitions here",
                        true);
            }
        }
        return new RuleTable(states, shape, symmetry, List.copyOf(transitions.values()), (int) Math.ceil(size));
    }
}

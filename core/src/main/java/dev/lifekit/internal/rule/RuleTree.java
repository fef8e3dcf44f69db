package dev.lifekit.internal.rule;

import dev.lifekit.internal.limits.Deadline;
import dev.lifekit.internal.tree.Planes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;

/**
 * The {@code @TREE} section of a rule file: a decision tree with shared nodes. Each node has an entry for each state. Stepping starts at
 * the last node, and takes the entry for one cell of the block after another. The entries at level 1 are the new states.
 *
 * <pre>
 * num_states=2
 * num_neighbors=4
 * num_nodes=5
 * 1 0 1           Node 0, at level 1: the centre keeps its state.
 * 2 0 0           Node 1: whatever the south neighbour is, go to node 0. And so on.
 * </pre>
 */
final class RuleTree implements RuleFile.Body {
    /** The places of the cells in a block, in the order in which they are asked about: the corners, then N, W, E, S and the centre. */
    private static final int[] ORDER = {0, 2, 6, 8, 1, 3, 5, 7, 4};

    private final int states;
    private final int[] places;
    private final List<int[]> nodes = new ArrayList<>();
    private final List<Integer> levels = new ArrayList<>();

    RuleTree(List<RuleLine> section) throws RuleLine.Mistake {
        Map<String, Integer> header = new HashMap<>();
        int first = 1;
        for (; first < section.size() && section.get(first).text().contains("="); first++) {
            readHeader(section.get(first), header);
        }
        RuleLine last = section.get(section.size() - 1);
        if (header.size() < 3) {
            throw section.get(Math.min(first, section.size() - 1))
                    .expected(
                            "num_states=, num_neighbors= and num_nodes= before the nodes",
                            String.join(", ", new TreeSet<>(header.keySet())));
        }
        states = header.getOrDefault("num_states", 0);
        places = Arrays.copyOfRange(ORDER, ORDER.length - 1 - header.getOrDefault("num_neighbors", 0), ORDER.length);
        for (RuleLine line : section.subList(first, section.size())) {
            readNode(line);
        }
        if (nodes.size() != header.getOrDefault("num_nodes", 0)) {
            throw last.expected(header.get("num_nodes") + " nodes, as num_nodes says", Integer.toString(nodes.size()));
        }
        if (levels.get(nodes.size() - 1) != places.length) {
            throw last.expected("a last node of level " + places.length, last.text());
        }
    }

    private static void readHeader(RuleLine line, Map<String, Integer> header) throws RuleLine.Mistake {
        String key = line.text().substring(0, line.text().indexOf('=')).strip();
        String value = line.valueOf(key, '=').orElse("");
        if (key.equals("num_neighbors") && !value.equals("4") && !value.equals("8")) {
            throw line.expected("4 or 8 neighbours", value);
        }
        header.put(
                key,
                switch (key) {
                    case "num_states" -> line.number(value, 2, Planes.MAX_STATES, "a number of states");
                    case "num_neighbors" -> Integer.parseInt(value);
                    case "num_nodes" -> line.number(value, 1, Integer.MAX_VALUE, "a number of nodes");
                    default -> throw line.expected("num_states, num_neighbors or num_nodes", key);
                });
    }

    private void readNode(RuleLine line) throws RuleLine.Mistake {
        Deadline.check();
        List<String> fields = line.fields();
        if (fields.size() != 1 + states) {
            throw line.expected("a level and " + states + " entries", line.text());
        }
        int level = line.number(fields.get(0), 1, places.length, "a level");
        int[] entries = new int[states];
        for (int state = 0; state < states; state++) {
            String field = fields.get(1 + state);
            entries[state] = level == 1
                    ? line.number(field, 0, states - 1, "a state")
                    : line.number(field, 0, nodes.size() - 1, "an earlier node");
            if (level > 1 && levels.get(entries[state]) != level - 1) {
                throw line.expected("a node of level " + (level - 1), field);
            }
        }
        nodes.add(entries);
        levels.add(level);
    }

    @Override
    public int states() {
        return states;
    }

    @Override
    public int[] places() {
        return places;
    }

    @Override
    public int next(int[] block) {
        int entry = nodes.size() - 1;
        for (int place : places) {
            entry = nodes.get(entry)[block[place]];
        }
        return entry;
    }
}

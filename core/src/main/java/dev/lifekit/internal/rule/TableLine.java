package dev.lifekit.internal.rule;

import dev.lifekit.internal.limits.Deadline;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * One transition of a rule table as it is written, and the plain ones that it stands for. A variable that occurs twice has one value
 * throughout the line, so the line is repeated for each of its values, and then for each symmetry.
 *
 * @param terms the inputs, and last the output
 */
record TableLine(List<Term> terms) {
    /**
     * A state or a variable.
     *
     * @param variable its name, or nothing for a state
     * @param values in the order in which they were declared
     */
    record Term(String variable, List<Integer> values) {}

    /** Takes a plain transition: the states that each input may have, and the new state. */
    interface Sink {
        void add(BitSet[] inputs, int output);
    }

    /** The variables that occur twice, in the order in which they change. */
    private List<Term> bound() {
        return terms.stream()
                .filter(term -> !term.variable.isEmpty() && Collections.frequency(terms, term) > 1)
                .distinct()
                .sorted(Comparator.comparing(Term::variable))
                .toList();
    }

    boolean hasOneOutput() {
        Term output = terms.get(terms.size() - 1);
        return output.values.size() == 1 || bound().contains(output);
    }

    /** At most how many plain transitions it stands for. This is worked out without making them. */
    double size(TableLayout layout, String symmetry) {
        List<Term> bound = bound();
        double size = bound.stream().mapToDouble(term -> term.values.size()).reduce(1, (a, b) -> a * b);
        if (!symmetry.equals(TableLayout.PERMUTE)) {
            return size * layout.orders(symmetry).size();
        }
        // The arrangements of the ring are n! divided by the factorial of each group of equal inputs.
        Map<Object, Integer> groups = new HashMap<>();
        for (int i = 1; i < layout.inputs(); i++) {
            Term term = terms.get(i);
            size = size * i / groups.merge(bound.contains(term) ? term : Set.copyOf(term.values), 1, Integer::sum);
        }
        return size;
    }

    /** Gives the plain transitions in the order in which they are tried. */
    void expand(TableLayout layout, String symmetry, Sink sink) {
        List<Term> bound = bound();
        List<int[]> orders = layout.orders(symmetry);
        int[] choices = new int[bound.size()];
        do {
            Deadline.check();
            BitSet[] sets = terms.stream()
                    .map(term ->
                            bound.contains(term) ? List.of(term.values.get(choices[bound.indexOf(term)])) : term.values)
                    .map(TableLine::setOf)
                    .toArray(BitSet[]::new);
            int output = sets[layout.inputs()].nextSetBit(0);
            if (symmetry.equals(TableLayout.PERMUTE)) {
                permute(Arrays.copyOf(sets, layout.inputs()), 1, output, sink);
            } else {
                orders.stream()
                        .map(order -> IntStream.of(order).mapToObj(i -> sets[i]).toList())
                        .distinct()
                        .forEach(inputs -> sink.add(inputs.toArray(BitSet[]::new), output));
            }
        } while (advance(choices, bound));
    }

    /** Counts on like an odometer, and returns false after the last choice. */
    private static boolean advance(int[] choices, List<Term> bound) {
        for (int i = 0; i < choices.length; i++) {
            if (++choices[i] < bound.get(i).values.size()) {
                return true;
            }
            choices[i] = 0;
        }
        return false;
    }

    /** Gives each distinct arrangement of the inputs from {@code first} on. */
    private static void permute(BitSet[] inputs, int first, int output, Sink sink) {
        if (first == inputs.length) {
            sink.add(inputs, output);
            return;
        }
        List<BitSet> view = Arrays.asList(inputs);
        for (int i = first; i < inputs.length; i++) {
            if (!view.subList(first, i).contains(inputs[i])) {
                Collections.swap(view, first, i);
                permute(inputs, first + 1, output, sink);
                Collections.swap(view, first, i);
            }
        }
    }

    private static BitSet setOf(List<Integer> states) {
        BitSet set = new BitSet();
        states.forEach(set::set);
        return set;
    }
}

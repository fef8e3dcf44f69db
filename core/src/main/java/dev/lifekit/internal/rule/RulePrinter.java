package dev.lifekit.internal.rule;

import java.util.Base64;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Prints a transition in the plainest notation that can spell it, which is also Golly's canonical one. */
final class RulePrinter {
    private RulePrinter() {}

    static String print(Transition transition) {
        // Each notation is tried by spelling the rule in it and seeing whether that gives the same table back.
        for (Neighbourhood neighbourhood : Neighbourhood.values()) {
            Optional<String> counted = totalistic(transition, neighbourhood);
            if (counted.isPresent()) {
                return counted.get();
            }
        }
        Neighbourhood smallest = Neighbourhood.MOORE;
        for (Neighbourhood smaller : List.of(Neighbourhood.HEXAGONAL, Neighbourhood.VON_NEUMANN)) {
            smallest = smaller.fromMap(smaller.toMap(transition)).equals(transition) ? smaller : smallest;
        }
        return isotropic(transition).orElse(map(transition, smallest));
    }

    /** The same in a given neighbourhood, which must have all the cells that the transition depends on. */
    static String print(Transition transition, Neighbourhood neighbourhood) {
        return totalistic(transition, neighbourhood)
                .or(() -> isotropic(transition).filter(any -> neighbourhood == Neighbourhood.MOORE))
                .orElse(map(transition, neighbourhood));
    }

    private static Optional<String> totalistic(Transition transition, Neighbourhood neighbourhood) {
        int births = counts(transition, 0, neighbourhood);
        int survivals = counts(transition, Transition.CENTRE, neighbourhood);
        return Transition.totalistic(births, survivals, neighbourhood.cells).equals(transition)
                ? Optional.of("B" + digits(births) + "/S" + digits(survivals) + neighbourhood.suffix)
                : Optional.empty();
    }

    private static Optional<String> isotropic(Transition transition) {
        String name = "B" + lettered(transition, 0) + "/S" + lettered(transition, Transition.CENTRE);
        return RuleParser.parse(name).filter(transition::equals).map(same -> name);
    }

    static String map(Transition transition, Neighbourhood neighbourhood) {
        return "MAP" + Base64.getEncoder().withoutPadding().encodeToString(neighbourhood.toMap(transition));
    }

    private static int counts(Transition transition, int centre, Neighbourhood neighbourhood) {
        int counts = 0;
        for (int block = 0; block < Transition.BLOCKS; block++) {
            if ((block & Transition.CENTRE) == centre && transition.lives(block)) {
                counts |= 1 << Integer.bitCount(block & neighbourhood.cells);
            }
        }
        return counts;
    }

    private static String digits(int counts) {
        StringBuilder digits = new StringBuilder();
        for (int count = 0; count <= 8; count++) {
            if (((counts >> count) & 1) != 0) {
                digits.append(count);
            }
        }
        return digits.toString();
    }

    /**
     * Spells the births or the survivals. Each count takes its letters, or a minus and the others if that is shorter.
     */
    private static String lettered(Transition transition, int centre) {
        StringBuilder text = new StringBuilder();
        for (int count = 0; count <= 8; count++) {
            Set<Character> living = new HashSet<>();
            for (int block = 0; block < Transition.BLOCKS; block++) {
                if ((block & Transition.CENTRE) == centre
                        && Integer.bitCount(block & Transition.NEIGHBOURS) == count
                        && transition.lives(block)) {
                    living.add(HenselLetters.of(block));
                }
            }
            StringBuilder present = new StringBuilder();
            StringBuilder absent = new StringBuilder("-");
            HenselLetters.after(count)
                    .chars()
                    .forEach(letter -> (living.contains((char) letter) ? present : absent).append((char) letter));
            if (!living.isEmpty()) {
                text.append(count)
                        .append(absent.length() == 1 ? "" : absent.length() < present.length() ? absent : present);
            }
        }
        return text.toString();
    }
}

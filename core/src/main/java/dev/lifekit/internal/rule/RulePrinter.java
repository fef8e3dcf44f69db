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
            int births = counts(transition, 0, neighbourhood);
            int survivals = counts(transition, Transition.CENTRE, neighbourhood);
            if (Transition.totalistic(births, survivals, neighbourhood.cells).equals(transition)) {
                return "B" + digits(births) + "/S" + digits(survivals) + neighbourhood.suffix;
            }
        }
        String isotropic = "B" + lettered(transition, 0) + "/S" + lettered(transition, Transition.CENTRE);
        if (RuleParser.parse(isotropic).equals(Optional.of(transition))) {
            return isotropic;
        }
        byte[] map = Neighbourhood.MOORE.toMap(transition);
        for (Neighbourhood smaller : List.of(Neighbourhood.HEXAGONAL, Neighbourhood.VON_NEUMANN)) {
            if (smaller.fromMap(smaller.toMap(transition)).equals(transition)) {
                map = smaller.toMap(transition);
            }
        }
        return "MAP" + Base64.getEncoder().withoutPadding().encodeToString(map);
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

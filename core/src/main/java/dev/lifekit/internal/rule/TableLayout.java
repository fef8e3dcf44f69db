package dev.lifekit.internal.rule;

import java.util.ArrayList;
import java.util.List;

/** A neighbourhood of a rule table: which cells a line lists, and the symmetries that it allows. The centre is first, and the others form a ring. */
enum TableLayout {
    VON_NEUMANN("vonNeumann", "41573", "rotate4 rotate4reflect reflect_horizontal"),
    MOORE("Moore", "412587630", "rotate4 rotate8 rotate4reflect rotate8reflect reflect_horizontal"),
    HEXAGONAL("hexagonal", "4158730", "rotate2 rotate3 rotate6 rotate6reflect"),
    ONE_DIMENSIONAL("oneDimensional", "435", "reflect");

    static final String PERMUTE = "permute";

    final String word;

    /** For each input, a digit for its place in a block. */
    private final String places;

    private final String symmetries;

    TableLayout(String word, String places, String symmetries) {
        this.word = word;
        this.places = places;
        this.symmetries = symmetries;
    }

    int[] places() {
        return places.chars().map(digit -> digit - '0').toArray();
    }

    int inputs() {
        return places.length();
    }

    List<String> symmetries() {
        return List.of(("none " + symmetries + " " + PERMUTE).split(" ", -1));
    }

    /** The orders in which a symmetry other than {@code permute} takes the inputs. The first leaves them as they are. */
    List<int[]> orders(String symmetry) {
        int ring = inputs() - 1;
        // Swapping the two neighbours in a row is a half turn of their ring.
        int turns = symmetry.startsWith("rotate")
                ? symmetry.charAt("rotate".length()) - '0'
                : symmetry.equals("reflect") ? 2 : 1;
        List<int[]> orders = new ArrayList<>();
        for (int direction : symmetry.contains("reflect") ? new int[] {1, -1} : new int[] {1}) {
            for (int turn = 0; turn < turns; turn++) {
                int[] order = new int[inputs()];
                for (int i = 0; i < ring; i++) {
                    order[1 + i] = 1 + Math.floorMod(direction * i + turn * ring / turns, ring);
                }
                orders.add(order);
            }
        }
        return orders;
    }
}

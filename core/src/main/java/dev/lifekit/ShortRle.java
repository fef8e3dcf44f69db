package dev.lifekit;

import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Spells a small pattern on one line, so that a test's message shows which it is. */
final class ShortRle {
    private static final int MAX_SIDE = 64;
    private static final int MAX_LENGTH = 200;
    private static final int LETTERS = 24;
    private static final Pattern RUN = Pattern.compile("([p-y]?[A-X]|[.bo$])\\1++");

    private ShortRle() {}

    /** The runs of an RLE file for the cells' own bounds. */
    static Optional<String> of(States states) {
        return states.bounds()
                .filter(box -> box.width().max(box.height()).doubleValue() <= MAX_SIDE)
                .map(box -> RUN.matcher(tags(states, box))
                        .replaceAll(run ->
                                run.group().length() / run.group(1).length() + Matcher.quoteReplacement(run.group(1))))
                .filter(runs -> runs.length() <= MAX_LENGTH);
    }

    private static String tags(States states, Bounds box) {
        boolean hasStates = states.highest() > 1;
        StringJoiner rows = new StringJoiner("$", "", "!");
        for (int y = 0; y < box.height().intValue(); y++) {
            StringBuilder row = new StringBuilder();
            for (int x = 0; x < box.width().intValue(); x++) {
                int state = states.at(box.minX() + x, box.minY() + y);
                row.append(hasStates ? letters(state) : state == 0 ? "b" : "o");
            }
            rows.add(row.toString().replaceFirst("[.b]*+$", ""));
        }
        return rows.toString();
    }

    private static String letters(int state) {
        int page = (state - 1) / LETTERS;
        return state == 0
                ? "."
                : (page == 0 ? "" : Character.toString('o' + page)) + Character.toString('A' + (state - 1) % LETTERS);
    }
}

package dev.lifekit.internal.formats.read;

import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Follows a LifeViewer script, which runs from {@code [[} to {@code ]]} over any number of lines, and may hold RLE of its own. */
public final class Script {
    /** Finds a script's start, which is not that of a matrix. */
    private static final Pattern START =
            Pattern.compile("\\[\\[(?: ++\"[^\"]{2,}+\"(?! *+,)|(?! *+(?:[-\\d\\[\"']|(?i:true|false))))");

    private static final Pattern WHOLE = Pattern.compile("(?s)\\[\\[(.*?)(?:]]|\\z)");
    private static final Pattern QUOTED = Pattern.compile("\"[^\"]*+\"");
    private static final Pattern CHANGES_CELLS = Pattern.compile("\\b(?:PASTE|RANDOMI[SZ]E|KILLGLIDERS)\\b");

    private boolean isOpen;

    /** Takes the next line, and says whether it starts inside a script or with one. */
    public boolean covers(String line) {
        boolean covers = isOpen || START.matcher(line).lookingAt();
        int start = line.lastIndexOf("[[");
        isOpen = start > line.lastIndexOf("]]")
                ? isOpen || START.matcher(line).region(start, line.length()).lookingAt()
                : isOpen && !line.contains("]]");
        return covers;
    }

    /** Whether a line is a whole script. */
    public static boolean isOne(String line) {
        return line.endsWith("]]") && START.matcher(line).lookingAt() && line.matches("[^,]*?[A-Za-z].*");
    }

    public boolean isOpen() {
        return isOpen;
    }

    /** The first command among some comments with which LifeViewer would add or remove cells. */
    static Optional<String> commandThatChangesCells(List<String> comments) {
        String text = String.join("\n", comments);
        if (!text.contains("[[")) {
            return Optional.empty();
        }
        return WHOLE.matcher(text)
                .results()
                .flatMap(script -> CHANGES_CELLS
                        .matcher(QUOTED.matcher(script.group(1)).replaceAll(""))
                        .results())
                .map(MatchResult::group)
                .findFirst();
    }
}

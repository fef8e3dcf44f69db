package dev.lifekit.internal.formats.split;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds the diagrams of the Life Lexicon, in its text or in its web pages. Each takes the name of its entry.
 *
 * <pre>
 * :tub: (p1) A small still life.
 *     .*.
 *     *.*
 *     .*.
 * </pre>
 */
final class Lexicon {
    /** Matches {@code :tub: } and {@code <p><a name=tub>:</a><b>tub</b>}. */
    private static final Pattern ENTRY = Pattern.compile(":([^: ][^:]*+):(?: |$)|<p><a name=[^>]*+>:</a><b>([^<]*+)");

    private static final int ENTRIES_FOR_EACH_EXAMPLE = 10;

    private Lexicon() {}

    /**
     * A forum post may have a line such as {@code :smile:} too. The Lexicon shows an RLE or two as examples of the format,
     * but its entries far outnumber them.
     */
    static boolean isOne(List<TextLine> lines) {
        if (lines.stream().anyMatch(line -> line.head().contains("<a href=\"lexpatt:"))) {
            return true;
        }
        long entries = lines.stream()
                .filter(line -> ENTRY.matcher(line.head()).lookingAt())
                .count();
        long others = lines.stream()
                .filter(line -> LineKind.of(line.head()).opensPattern())
                .count();
        return entries > 1 + ENTRIES_FOR_EACH_EXAMPLE * others;
    }

    static List<Piece> split(List<TextLine> lines) {
        List<Piece> pieces = new ArrayList<>();
        String title = "";
        int at = 0;
        while (at < lines.size()) {
            TextLine first = lines.get(at++);
            Matcher entry = ENTRY.matcher(first.head());
            if (entry.lookingAt()) {
                title = entry.group(entry.group(1) == null ? 2 : 1).strip();
            } else if (isRow(first.head())) {
                while (at < lines.size() && continues(lines.get(at).head(), first.head())) {
                    at++;
                }
                pieces.add(first.through(lines.get(at - 1), title, "cells"));
            }
        }
        return pieces;
    }

    /** A damaged row stays in its diagram, for the reader to refuse. */
    private static boolean continues(String line, String firstRow) {
        return isRow(line) || (line.length() == firstRow.length() && !line.contains(" ") && !line.contains("<"));
    }

    private static boolean isRow(String line) {
        long cells = line.chars().filter(c -> ".*O".indexOf(c) >= 0).count();
        return 2 * cells > line.length() && !line.contains(" ") && !line.contains("$");
    }
}

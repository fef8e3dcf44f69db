package dev.lifekit.internal.formats.split;

import dev.lifekit.internal.formats.PairOrder;
import dev.lifekit.internal.formats.read.LineShapes;
import java.util.regex.Pattern;

/** What a line means for where patterns start and end. */
enum LineKind {
    BLANK,
    COMMENT,
    PROSE,
    /** An RLE header, or runs that have none. */
    RLE,
    /** The line that opens a Life 1.05, Life 1.06, macrocell or plain PBM file. */
    SIGNATURE,
    JSON,
    /** Anything else, such as a row of cells, a size or coordinates. */
    DATA;

    private static final Pattern HEADER_AFTER_WORDS = Pattern.compile("(?i)\\bx *+= *+\\d++ *+, *+y *+= *+\\d");
    private static final Pattern JSON_START = Pattern.compile("\\[ *+(?:[\\[\\]{]|$)|\\{ *+(?:\"|$)");

    static LineKind of(String line) {
        if (line.isEmpty()) {
            return BLANK;
        }
        if (LineShapes.isLifeHeader(line) || line.startsWith("[M2]") || line.equals("P1")) {
            return SIGNATURE;
        }
        if (JSON_START.matcher(line).lookingAt()) {
            return JSON;
        }
        boolean hasHeader = HEADER_AFTER_WORDS.matcher(line).find();
        if (LineShapes.isComment(line) && !LineShapes.isHashRow(line)) {
            // Pasting can join a whole file into one line, which then starts as its first comment does.
            return hasHeader && line.startsWith("#") && line.endsWith("!") ? RLE : COMMENT;
        }
        boolean isRuns = LineShapes.isRleBody(line) && (line.contains("$") || line.contains("o!")) && line.length() > 2;
        if (hasHeader || LineShapes.isRleHeader(line) || (isRuns && line.chars().anyMatch(Character::isLetter))) {
            return RLE;
        }
        return LineShapes.isProse(line) || PairOrder.namedIn(line).isPresent() ? PROSE : DATA;
    }

    /** Whether such a line says by itself that a pattern starts. */
    boolean opensPattern() {
        return this == RLE || this == SIGNATURE || this == JSON;
    }
}

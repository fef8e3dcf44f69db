package dev.lifekit.internal.formats.split;

import dev.lifekit.internal.formats.read.Columns;
import dev.lifekit.internal.formats.read.LineShapes;
import dev.lifekit.internal.formats.read.Script;
import dev.lifekit.internal.limits.Deadline;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Finds the patterns in a text. Each starts at a line that could open one, takes in the comments just above it, and ends
 * as its kind of pattern does. The words between patterns belong to none.
 */
public final class Splitter {
    private final byte[] text;
    private final List<TextLine> lines;
    private final List<LineKind> kinds;
    private final List<Piece> pieces = new ArrayList<>();

    /** The latest lines of words that hold for the boards below them, by what they are about. */
    private final Map<String, String> headings = new TreeMap<>();

    /** The first line that no piece has taken. */
    private int free;

    private Splitter(byte[] text, List<TextLine> lines) {
        this.text = text;
        this.lines = lines;
        kinds = kindsOf(lines);
    }

    /** Above an RLE header, a line such as {@code # #} is a comment and not a row. So is every line of a script. */
    private static List<LineKind> kindsOf(List<TextLine> lines) {
        LineKind[] kinds = new LineKind[lines.size()];
        boolean isAboveRle = false;
        for (int at = lines.size() - 1; at >= 0; at--) {
            String head = lines.get(at).head();
            LineKind kind = LineKind.of(head);
            isAboveRle = kind == LineKind.RLE || (isAboveRle && LineShapes.isComment(head));
            kinds[at] = isAboveRle && kind == LineKind.DATA ? LineKind.COMMENT : kind;
        }
        Script script = new Script();
        int start = 0;
        for (int at = 0; at < kinds.length; at++) {
            start = script.isOpen() ? start : at;
            if (script.covers(lines.get(at).head()) && !script.isOpen()) {
                Arrays.fill(kinds, start, at + 1, LineKind.COMMENT);
            }
        }
        return List.of(kinds);
    }

    /** The pieces in order, or none if the text is best read whole. */
    public static List<Piece> split(byte[] text) throws IOException {
        List<TextLine> lines = withEmptyRowsBlank(TextLine.allOf(text));
        if (Lexicon.isOne(lines)) {
            return Lexicon.split(lines);
        }
        List<Piece> pieces = new Splitter(text, lines).findAll();
        return pieces.size() > 1 ? pieces : List.of();
    }

    /** After a row that spells out dead cells, a spreadsheet's row of empty fields is a blank line. */
    private static List<TextLine> withEmptyRowsBlank(List<TextLine> lines) {
        boolean spellsDeadCells = false;
        for (int at = 0; at < lines.size(); at++) {
            TextLine line = lines.get(at);
            if (spellsDeadCells && LineShapes.consistsOf(line.head(), ",;")) {
                lines.set(at, new TextLine("", line.number(), line.start(), line.end(), 0, line.block()));
            } else {
                spellsDeadCells |= line.head().matches("(?:.*[,;])?0[,;].*|.*[,;]0");
            }
        }
        return lines;
    }

    private List<Piece> findAll() {
        Boards boards = new Boards(lines, kinds);
        int at = 0;
        while (at < lines.size()) {
            Deadline.check();
            if (kinds.get(at) == LineKind.RLE) {
                add(commentsAbove(at), endOfRle(at), "rle");
            } else if (kinds.get(at) == LineKind.SIGNATURE) {
                add(at, endOfSignedFile(at), "");
            } else if (kinds.get(at) == LineKind.JSON) {
                add(at, endOfJson(at), "json");
            } else if (boards.startsAt(at)) {
                int first = commentsAbove(at > free && Boards.isGeneration(lines.get(at - 1)) ? at - 1 : at);
                boolean hasComments = kinds.get(first) == LineKind.COMMENT;
                for (Boards.Rows rows : boards.from(at, hasComments)) {
                    pieces.add(lines.get(rows.first() == at ? first : rows.first())
                            .through(lines.get(rows.last()), "", "")
                            .under(List.copyOf(headings.values())));
                    free = rows.last() + 1;
                }
            } else if (kinds.get(at) == LineKind.PROSE) {
                noteHeading(lines.get(at).head());
            }
            at = Math.max(at + 1, free);
        }
        return pieces;
    }

    private void noteHeading(String words) {
        if (Columns.namedBy(List.of(words.split("\"?[ ,;]++\"?|\"", -1))).isPresent()) {
            headings.put("columns", words);
        } else if (words.matches("(?i)rule *+[=:] *+\\S++")) {
            headings.put("rule", words);
        }
    }

    private void add(int first, int last, String extension) {
        pieces.add(lines.get(first).through(lines.get(last), "", extension));
        free = last + 1;
    }

    /** Blank lines may lie among the comments, which can give the pattern's rule and position. */
    private int commentsAbove(int line) {
        int first = line;
        for (int at = line - 1; at >= free && lines.get(at + 1).follows(lines.get(at)); at--) {
            if (isComment(at)) {
                first = at;
            } else if (kinds.get(at) != LineKind.BLANK) {
                break;
            }
        }
        return first;
    }

    private boolean isComment(int line) {
        return kinds.get(line) == LineKind.COMMENT || lines.get(line).head().equals("#");
    }

    /** Runs end at their {@code !}. If that is missing they end before the next header, and the reader says so. */
    private int endOfRle(int first) {
        int last = first;
        for (int at = first; at < lines.size(); at++) {
            String head = lines.get(at).head();
            boolean continuesHeader = at == first + 1 && !head.startsWith("x") && !head.startsWith("X");
            if (at > first && !continuesHeader && LineShapes.isRleHeader(head)) {
                return last;
            }
            if (kinds.get(at) == LineKind.RLE || (!head.isEmpty() && !head.startsWith("#"))) {
                last = at;
                if (holds(lines.get(at), '!')) {
                    return endOfTrailer(at);
                }
            }
        }
        return last;
    }

    /** Comments straight after the runs are theirs, unless they lead straight on to another pattern. */
    private int endOfTrailer(int runs) {
        int next = runs + 1;
        while (next < lines.size() && lines.get(next).isBlank()) {
            next++;
        }
        if (next < lines.size() && LineShapes.opensRuleFile(lines.get(next).head())) {
            return endOfRuleFile(next);
        }
        int last = runs;
        while (last + 1 < lines.size() && lines.get(last + 1).follows(lines.get(last))) {
            if (!isComment(last + 1)) {
                return kinds.get(last + 1) == LineKind.BLANK || kinds.get(last + 1) == LineKind.PROSE ? last : runs;
            }
            last++;
        }
        return last;
    }

    /** It goes on to a fence, or to the comments of the next pattern. */
    private int endOfRuleFile(int first) {
        int last = first;
        for (int at = first + 1;
                at < lines.size()
                        && lines.get(at).follows(lines.get(at - 1))
                        && !LineShapes.endsRuleFile(lines.get(at).head());
                at++) {
            last = lines.get(at).isBlank() || isComment(at) ? last : at;
        }
        return last;
    }

    private boolean holds(TextLine line, char wanted) {
        for (int i = line.start(); i < line.end(); i++) {
            if (text[i] == wanted) {
                return true;
            }
        }
        return false;
    }

    /** These formats have no end mark, so a file goes on to the next signature, header or fence. */
    private int endOfSignedFile(int first) {
        int last = first;
        for (int at = first + 1; at < lines.size() && lines.get(at).follows(lines.get(at - 1)); at++) {
            if (kinds.get(at) == LineKind.SIGNATURE
                    || LineShapes.isRleHeader(lines.get(at).head())) {
                break;
            }
            boolean isApart = kinds.get(at) != LineKind.DATA && kinds.get(at - 1) == LineKind.BLANK;
            last = kinds.get(at) == LineKind.BLANK || (isApart && kinds.get(at) == LineKind.PROSE) ? last : at;
        }
        return last;
    }

    /** A value ends on the line that closes all its brackets. */
    private int endOfJson(int first) {
        int depth = 0;
        for (int at = first; at < lines.size(); at++) {
            boolean inString = false;
            boolean isEscaped = false;
            for (int i = lines.get(at).start(); i < lines.get(at).end(); i++) {
                byte character = text[i];
                if (character == '"' && !isEscaped) {
                    inString = !inString;
                } else if (!inString) {
                    depth += "[{".indexOf(character) >= 0 ? 1 : "]}".indexOf(character) >= 0 ? -1 : 0;
                }
                isEscaped = character == '\\' && !isEscaped;
            }
            if (depth <= 0) {
                return at;
            }
        }
        return lines.size() - 1;
    }
}

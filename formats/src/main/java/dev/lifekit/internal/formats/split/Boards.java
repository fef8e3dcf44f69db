package dev.lifekit.internal.formats.split;

import dev.lifekit.internal.formats.read.LineShapes;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Finds the patterns that are only rows, with no mark at their start or end.
 *
 * <p>A blank line may part two boards, or be a dead row of one. Whoever spells out the dead ends of rows spells out dead
 * rows too, so it parts boards only where each of them has rows of one length.
 */
final class Boards {
    /** The indexes of a board's first and last lines. */
    record Rows(int first, int last) {}

    private static final Pattern SIZE = Pattern.compile("\\d++(?:[ ,x]++\\d++)?");
    private static final String RULERS = "-=_~+";

    private final List<TextLine> lines;
    private final List<LineKind> kinds;
    private final boolean hasProse;
    private boolean hasPictures;

    /** How many rows stand under words. If several do, those show where the boards part. */
    private int titles;

    /** The characters that stand beside another in some row. A line of dashes is a row only if the dash is one of them. */
    private final BitSet cellMarks = new BitSet();

    Boards(List<TextLine> lines, List<LineKind> kinds) {
        this.lines = lines;
        this.kinds = kinds;
        hasProse = kinds.contains(LineKind.PROSE) || kinds.contains(LineKind.RLE);
        for (int i = 0; i < lines.size(); i++) {
            String head = lines.get(i).head();
            if (kinds.get(i) == LineKind.DATA && !LineShapes.consistsOf(head, RULERS + " ") && !isNumbered(head)) {
                head.chars().forEach(cellMarks::set);
                titles += hasTitle(i) ? 1 : 0;
                hasPictures |= head.length() > 1 && !LineShapes.isCoordinates(head);
            }
        }
    }

    /** A title such as {@code --- 12 ---}, which has no letter to show that it is one. */
    private static boolean isNumbered(String line) {
        return line.matches("[-=_~+]{2,}+ ++\\d++ ++[-=_~+]{2,}+");
    }

    static boolean isGeneration(TextLine line) {
        return LineShapes.GENERATION.matcher(line.head()).matches();
    }

    /** Among words, a line by itself such as {@code :)} or {@code 2024} is no board. Nor is a size among pictures. */
    boolean startsAt(int at) {
        String head = lines.get(at).head();
        if (!isRow(at) || (hasPictures && endOfBlock(at) == at && LineShapes.isCoordinates(head))) {
            return false;
        }
        return !hasProse
                || endOfBlock(at) > at
                || head.matches("\\(-?\\d++,.*+")
                || LineShapes.labelBeforePairs(head) > 0
                || (LineShapes.consistsOf(head, ".O*#01, ") && !LineShapes.consistsOf(head, "."))
                || (at > 0 && isGeneration(lines.get(at - 1)));
    }

    /**
     * The boards from a line up to the next comment, words or fence.
     *
     * @param hasComments whether comments stand above the first; a stream would have repeated them above each board
     */
    List<Rows> from(int first, boolean hasComments) {
        List<Rows> blocks = new ArrayList<>();
        int at = first;
        do {
            int last = endOfBlock(at);
            blocks.add(new Rows(at, last));
            at = last + 1;
            while (continuesAt(at) && lines.get(at).isBlank()) {
                at++;
            }
        } while (continuesAt(at) && startsAt(at));
        boolean mayHaveBlankRows = lines.get(first).head().chars().noneMatch(Character::isDigit);
        boolean isUnderOneTitle = titles > 1
                && hasTitle(first)
                && blocks.stream().map(this::size).distinct().count() > 1;
        boolean isOne = (mayHaveBlankRows && (hasComments || isUnderOneTitle))
                || blocks.stream().anyMatch(this::isRagged);
        return isOne ? List.of(new Rows(first, blocks.get(blocks.size() - 1).last())) : blocks;
    }

    private boolean hasTitle(int row) {
        int above = row - 1;
        while (above >= 0 && kinds.get(above) == LineKind.BLANK) {
            above--;
        }
        return above >= 0 && kinds.get(above) == LineKind.PROSE;
    }

    private List<Integer> size(Rows rows) {
        return List.of(rows.last() - rows.first(), lines.get(rows.last()).width());
    }

    private int endOfBlock(int first) {
        int last = first;
        while (continuesAt(last + 1) && (isRow(last + 1) || standsAmongRows(last + 1))) {
            last++;
        }
        return last;
    }

    private boolean continuesAt(int at) {
        return at < lines.size() && lines.get(at).follows(lines.get(at - 1));
    }

    private boolean isRow(int at) {
        String head = lines.get(at).head();
        if (kinds.get(at) != LineKind.DATA || isNumbered(head)) {
            return false;
        }
        boolean isRuler = LineShapes.consistsOf(head, RULERS) && !cellMarks.get(head.charAt(0));
        boolean isEmptyComment = head.equals("#") && (isComment(at - 1) || isComment(at + 1));
        return !isRuler && !isEmptyComment;
    }

    private boolean isComment(int at) {
        return at >= 0 && at < kinds.size() && kinds.get(at) == LineKind.COMMENT;
    }

    /** A line as wide as the row above is a row of spaces or a damaged row, and must not cut a board in two. */
    private boolean standsAmongRows(int at) {
        TextLine line = lines.get(at);
        boolean isOneWord = kinds.get(at) == LineKind.PROSE && !line.head().contains(" ");
        return line.width() == lines.get(at - 1).width() && (line.isBlank() || isOneWord);
    }

    /** A size above the rows is not one of them, and coordinates and words have no length to keep. */
    private boolean isRagged(Rows rows) {
        TextLine last = lines.get(rows.last());
        if (LineShapes.isProse(last.head()) || last.head().matches("(?i)\\(.*|\"?(?:true|false).*")) {
            return false;
        }
        return lines.subList(rows.first(), rows.last()).stream()
                .anyMatch(row -> row.width() != last.width()
                        && row.head().length() != last.head().length()
                        && !SIZE.matcher(row.head()).matches()
                        && !LineShapes.isCoordinates(row.head()));
    }
}

package dev.lifekit.internal.formats.table;

import dev.lifekit.internal.formats.Frames;
import dev.lifekit.internal.formats.PairOrder;
import dev.lifekit.internal.formats.read.Draft;
import dev.lifekit.internal.formats.read.FileHead;
import dev.lifekit.internal.formats.read.LineShapes;
import dev.lifekit.internal.formats.read.ParsedPattern;
import dev.lifekit.internal.formats.read.ReadableFormat;
import dev.lifekit.internal.formats.text.SyntaxError;
import dev.lifekit.internal.formats.text.Text;
import dev.lifekit.internal.wording.Escapes;
import dev.lifekit.internal.wording.Words;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Takes a list of coordinates that has no Life header, and tells its sizes and counts from its cells.
 *
 * <pre>
 * 30 30
 * 5
 * 4 3
 * </pre>
 *
 * <p>A line of one, three or four numbers cannot be a cell. A first pair can, so it is held back until all the others have
 * been seen. If they lie inside a board of that size, only a count or the user can say which it is. Files that give sizes
 * often put the row first, so their order must be known too.
 */
public final class PairList {
    private static final Pattern NUMBERS =
            Pattern.compile("\\d{1,18}+(?:([ ,;]++)\\d{1,18}+(?:\\1\\d{1,18}+){1,2})?[,;]*+");
    private static final Pattern WHOLE = Pattern.compile("[-+]?\\d{1,40}+(?:\\.\\d{0,40}+)?+(?:[eE][-+]?\\d\\d?)?+");
    private static final String ASK_ORDER = "say --order x,y or --order row,col";

    /** The numbers of a course's file: rows, columns, steps and a count. */
    private static final int ALL_NUMBERS = 4;

    private record Pair(long first, long second, long line) {}

    private final Draft draft;

    /** The name of the format that the user has given: life106 makes every pair a cell, and grid makes the first numbers sizes. */
    private final String from;

    private final List<Long> numbers = new ArrayList<>();
    private long numbersLine;
    private @Nullable Pair held;
    private boolean isXThenY;
    private @Nullable Text unknownHeader;

    /** What is known of the pairs that were not held: how many there are, and how far they reach. */
    private long cells;

    private long least = Long.MAX_VALUE;
    private long mostFirst;
    private long mostSecond;

    public PairList(Draft draft) {
        this.draft = draft;
        ReadableFormat format = draft.options().format();
        from = format != null ? format.name() : draft.fileHead().extension().equals("lif") ? "life106" : "";
        draft.setFraming(ParsedPattern.Framing.COORDINATES);
    }

    public static boolean isNumbers(String line) {
        return NUMBERS.matcher(line).matches();
    }

    /** Whether some lines are pairs with other numbers than 0 and 1, under any sizes and counts such as 10. */
    public static boolean isListIn(List<String> lines) {
        List<String> pairs =
                lines.stream().skip(1).dropWhile(PairList::isNumbers).toList();
        return pairs.stream().allMatch(LineShapes::isCoordinates)
                && !pairs.stream().allMatch(LineShapes::isTwoCells);
    }

    /** Whether two columns of 0 and 1 are coordinates, and not a board. */
    public static boolean areZerosAndOnesPairs(FileHead head) throws SyntaxError {
        String extension = head.extension();
        if (head.options().order() != null
                || extension.matches("lif|life|l")
                || head.anyLine(line -> PairOrder.namedIn(line).isPresent())) {
            return true;
        }
        boolean repeats = Set.copyOf(head.data()).size() < head.data().size();
        if (extension.equals("grid")
                || (extension.matches("[ct]sv") && (repeats || !LineShapes.isProse(head.firstLine())))) {
            return false;
        }
        throw head.error(
                "a file that tells its format",
                "two columns of 0 and 1, which may be a board or coordinates; say --from grid or --from life106");
    }

    /** A coordinate, which NumPy and spreadsheets may write as a float. */
    public static long whole(Text number) throws SyntaxError {
        if (WHOLE.matcher(number.value()).matches()) {
            BigDecimal value = new BigDecimal(number.value());
            if (value.compareTo(BigDecimal.valueOf(value.longValue())) == 0) {
                return value.longValue();
            }
        }
        throw number.expected("a whole number that fits 64 bits");
    }

    /** Says that a header has put the numbers in order. */
    void areNamedXThenY() {
        isXThenY = true;
    }

    /** Says that a header names the columns in words that do not tell their order. */
    void doubtOrder(Text header) {
        unknownHeader = header;
    }

    /** Whether sizes and counts may still come. */
    public boolean isOpen() {
        return cells == 0 && numbers.size() < ALL_NUMBERS;
    }

    /** Takes a line that {@link #isNumbers}. A pair above such a line was a size. */
    public void addNumbers(Text line) {
        numbersLine = line.line();
        takeHeldAsSize();
        Stream.of(line.value().strip().split("\\D++", 0)).map(Long::valueOf).forEach(numbers::add);
    }

    private void takeHeldAsSize() {
        if (held != null) {
            numbers.addAll(List.of(held.first, held.second));
            numbersLine = Math.max(numbersLine, held.line);
            held = null;
        }
    }

    /** Takes a pair. Only the first may be a size, and only if it stands alone and bare. */
    public void add(long first, long second, long line, boolean mayBeSize) {
        if (mayBeSize
                && cells == 0
                && held == null
                && numbers.size() < 2
                && first > 1
                && second > 1
                && !from.equals("life106")) {
            held = new Pair(first, second, line);
            return;
        }
        cells++;
        least = Math.min(least, Math.min(first, second));
        mostFirst = Math.max(mostFirst, Math.max(first, ~first));
        mostSecond = Math.max(mostSecond, Math.max(second, ~second));
        draft.cells().cell(first, second, 1);
    }

    /** Takes a pair that was held back as a cell, since the file has shown that it gives no size. */
    public void release() {
        Pair cell = held;
        held = null;
        if (cell != null) {
            add(cell.first, cell.second, cell.line, false);
        }
    }

    public void finish() throws SyntaxError {
        draft.setPosition(Frames.Corner.ORIGIN);
        if (held != null && isSize(held)) {
            takeHeldAsSize();
        }
        release();
        if (!numbers.isEmpty()) {
            draft.noteUnread("its sizes and counts");
            requireAllCells();
        }
        if (order() == PairOrder.ROW_COLUMN) {
            draft.noteUnread("the order of its columns");
            draft.cells().transpose();
        }
    }

    private boolean isSize(Pair pair) throws SyntaxError {
        if (cells == 0 || numbers.contains(cells + 1) || !fits(pair.first, pair.second)) {
            return false;
        }
        if (!numbers.contains(cells) && !from.equals("grid")) {
            throw new SyntaxError(
                    pair.line,
                    1,
                    "a first pair that is plainly a cell",
                    pair.first + "," + pair.second
                            + ", which may be the size of the board; say --from life106 if it is a cell, or --from grid with --order x,y or row,col if it is the size");
        }
        return true;
    }

    /** Whether the cells lie on a board of two sizes, either way round. */
    private boolean fits(long one, long other) {
        return fitsInOrder(one, other) || fitsInOrder(other, one);
    }

    /** Cells may be counted from 1, unless one has a lower number. */
    private boolean fitsInOrder(long one, long other) {
        return Math.min(one - mostFirst, other - mostSecond) >= (least > 0 ? 0 : 1);
    }

    /** Two numbers are sizes. Among any others there is a count, which shows whether the list is whole. */
    private void requireAllCells() throws SyntaxError {
        boolean areSizes = numbers.size() == 2 && cells > 0 && fits(numbers.get(0), numbers.get(1));
        boolean hasCount =
                (numbers.get(0) == cells && numbers.size() < ALL_NUMBERS) || numbers.get(numbers.size() - 1) == cells;
        if (!areSizes && !hasCount && !from.equals("grid")) {
            throw new SyntaxError(
                    numbersLine,
                    1,
                    Words.count(numbers.get(numbers.size() - 1), "pair") + ", as this line says",
                    cells + "; if it gives no count, say --from grid with --order x,y or row,col");
        }
    }

    /** The file's own words come before the user's, which may be meant for other files of a folder. */
    private PairOrder order() throws SyntaxError {
        Optional<PairOrder> known = isXThenY
                ? Optional.of(PairOrder.X_Y)
                : draft.orderInComments()
                        .or(() -> Optional.ofNullable(draft.options().order()));
        if (known.isPresent() || cells == 0) {
            return known.orElse(PairOrder.X_Y);
        }
        Optional<String> words = unknownHeader != null
                ? Optional.of(unknownHeader.value())
                : draft.comments().stream().filter(PairOrder::isInDoubtAfter).findFirst();
        if (words.isPresent() && numbers.size() < ALL_NUMBERS) {
            throw new SyntaxError(
                    unknownHeader == null ? 1 : unknownHeader.line(),
                    1,
                    "a header such as x,y or row,col",
                    Escapes.quote(words.get()) + "; " + ASK_ORDER);
        }
        if (numbers.isEmpty() || numbers.equals(List.of(cells))) {
            return PairOrder.X_Y;
        }
        if (numbers.size() == ALL_NUMBERS
                && fitsInOrder(numbers.get(0), numbers.get(1)) != fitsInOrder(numbers.get(1), numbers.get(0))) {
            return fitsInOrder(numbers.get(0), numbers.get(1)) ? PairOrder.ROW_COLUMN : PairOrder.X_Y;
        }
        throw new SyntaxError(
                numbersLine,
                1,
                "pairs in a known order",
                "sizes and then pairs, of which either number may be the row; " + ASK_ORDER);
    }
}

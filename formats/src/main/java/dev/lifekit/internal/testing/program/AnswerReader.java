package dev.lifekit.internal.testing.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifekit.Cells;
import dev.lifekit.Edges;
import dev.lifekit.LifePattern;
import dev.lifekit.LimitException;
import dev.lifekit.Rule;
import dev.lifekit.formats.PatternFormatException;
import dev.lifekit.internal.formats.Frames;
import dev.lifekit.internal.formats.input.PatternInput;
import dev.lifekit.internal.formats.read.LineShapes;
import dev.lifekit.internal.formats.read.ParsedPattern;
import dev.lifekit.internal.formats.read.ReadOptions;
import dev.lifekit.internal.formats.read.ReadableFormat;
import dev.lifekit.internal.testing.compare.ComparedPattern;
import dev.lifekit.internal.wording.Escapes;
import dev.lifekit.internal.wording.Words;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads what a program printed as its answer to one input. */
public final class AnswerReader {
    /** Words that ask for input, with the start of the answer on the same line. */
    private static final Pattern PROMPT = Pattern.compile("(?m)^(?:[A-Za-z][^\\n:?>=$]*+[:?>] *+)++(?=[-#(\\[0-9x])");

    /** A line such as "Population: 3". Only in a format of rows could the number be cells. */
    private static final Pattern COUNT = Pattern.compile("(?m)^[A-Za-z][A-Za-z ]++[:=] *+\\d++\\.? *+$");

    private static final int LINES_SHOWN = 12;
    private static final int COLUMNS_SHOWN = 100;

    /** More cells than this are too many to judge one by one. */
    private static final double MAX_CELLS = 5e6;

    private final String output;
    private final LifePattern input;
    private final Dialect dialect;

    private AnswerReader(String output, LifePattern input, Dialect dialect) {
        this.output = output;
        this.input = input;
        this.dialect = dialect;
    }

    /** Reads the answer for one generation. */
    public static Answer read(String output, LifePattern input, Dialect dialect) throws IOException {
        return read(output, input, 1, dialect);
    }

    public static Answer read(String output, LifePattern input, long generations, Dialect dialect) throws IOException {
        return new AnswerReader(output, input, dialect).read(generations);
    }

    private Answer read(long generations) throws IOException {
        boolean sentBoard = dialect.format().spellsOutRows()
                && Frames.finiteBoard(input.rule()).isPresent();
        BoardFinder finder = new BoardFinder(output, dialect);
        Optional<PrintedBoard> board =
                sentBoard ? finder.answerTo(input.toBooleanArray(), generations) : Optional.empty();
        if (board.isPresent()) {
            return answerOf(board.get());
        }
        try {
            return sentBoard ? given(parse(output)) : readPattern();
        } catch (PatternFormatException | LimitException e) {
            String reason = "unreadable " + (e instanceof LimitException ? "output: " : "") + e.getMessage();
            return finder.anyBoard()
                    .filter(any -> dialect.format().spellsOutRows())
                    .<Answer>map(cells -> new Answer.Given(
                            LifePattern.of(cells, sentBoard ? Edges.DEAD : Edges.NONE), sentBoard, excerpt(output)))
                    .orElseGet(() -> new Answer.Failed(Answer.Mishap.UNREADABLE, reason, List.of(), excerpt(output)));
        }
    }

    private Answer answerOf(PrintedBoard board) {
        boolean[][] cells = board.cells();
        if (board.wrongSize().isPresent()) {
            String reason = "expected a size line for " + Words.count(cells.length, "row") + " of " + cells[0].length
                    + ", found " + Escapes.quote(board.wrongSize().get().text());
            return new Answer.Failed(Answer.Mishap.UNREADABLE, reason, List.of(), excerpt(output));
        }
        // If there was anything else, the user may need to see what was taken for the answer.
        boolean isAll = output.lines().count() == cells.length;
        return new Answer.Given(LifePattern.of(cells, Edges.DEAD), true, isAll ? List.of() : excerpt(output));
    }

    /** With no size to look for, the answer is the whole output, or if that is more than one pattern the last of them. */
    private Answer readPattern() throws IOException {
        String text = dialect.format().cellMarks().isPresent()
                ? output
                : COUNT.matcher(output).replaceAll("a count of cells");
        List<String> lines = PROMPT.matcher(text)
                .replaceAll("$0\n")
                .lines()
                .map(String::strip)
                .toList();
        int end = lines.size();
        while (end > 0
                && (lines.get(end - 1).isEmpty() || isWords(lines.get(end - 1)))
                && !lines.get(end - 1).endsWith(":")) {
            end--;
        }
        if (end == 0 || isWords(lines.get(end - 1))) {
            return new Answer.Given(input.withCells(Cells.empty()), true, excerpt(output));
        }
        try {
            ParsedPattern whole = parse(String.join("\n", lines.subList(0, end)));
            if (whole.unread().isEmpty()) {
                return given(whole);
            }
        } catch (PatternFormatException e) {
            if (startOfLast(lines, end) == 0) {
                throw e;
            }
        }
        return given(parse(String.join("\n", lines.subList(startOfLast(lines, end), end))));
    }

    /** The last pattern starts after words, after an RLE's end mark, or at a header that follows cells. */
    private int startOfLast(List<String> lines, int end) {
        for (int line = end - 1; line > 0; line--) {
            String before = lines.get(line - 1);
            boolean startsAnew = lines.get(line).startsWith("#") && !before.startsWith("#");
            if (isWords(before) || before.endsWith("!") || startsAnew) {
                return line;
            }
        }
        return 0;
    }

    private boolean isWords(String line) {
        boolean isRunsOfStates = input.hasStates() && LineShapes.isRunsOfStates(line);
        return !isRunsOfStates && !LineShapes.isComment(line) && LineShapes.isProse(line);
    }

    private ParsedPattern parse(String text) throws IOException {
        ReadOptions options = ReadOptions.STANDARD
                .withOverrides((ReadableFormat) dialect.format(), null, null)
                .withMarks(dialect.marks()
                        .filter(marks -> text.contains(marks.alive()))
                        .orElse(null))
                .forResultUnder(input.rule());
        // With no last line break, an empty macrocell would pass for one that was cut off.
        String ended = text.endsWith("\n") ? text : text + "\n";
        return PatternInput.read(new ByteArrayInputStream(ended.getBytes(UTF_8)), "output", options);
    }

    /** A result with no size of its own is taken to lie on the board that was sent. */
    private Answer given(ParsedPattern file) {
        if (file.pattern().cells().population().doubleValue() > MAX_CELLS) {
            throw new LimitException(
                    LimitException.Kind.SIZE, "it has " + file.pattern().cells().population() + " cells");
        }
        ComparedPattern result = ComparedPattern.of(file, input.rule());
        boolean lostItsBoard = file.rectangle().isEmpty() && dialect.format().spellsOutRows();
        boolean onBoard = Frames.finiteBoard(input.rule()).isPresent();
        Rule rule = lostItsBoard || (onBoard && result.board().isPresent())
                ? file.pattern().rule()
                : input.rule();
        return new Answer.Given(result.pattern().withRule(rule), onBoard || result.isPlaced(), excerpt(output));
    }

    static List<String> excerpt(String text) {
        List<String> lines = text.lines()
                .limit(LINES_SHOWN + 1)
                .map(line -> line.length() > COLUMNS_SHOWN ? line.substring(0, COLUMNS_SHOWN) + "..." : line)
                .collect(Collectors.toCollection(ArrayList::new));
        if (lines.size() > LINES_SHOWN) {
            lines.set(LINES_SHOWN, "...");
        }
        return lines;
    }
}

package dev.lifekit.internal.formats.read;

import dev.lifekit.Edges;
import dev.lifekit.Rule;
import dev.lifekit.formats.Warning;
import dev.lifekit.internal.bridge.Rules;
import dev.lifekit.internal.formats.Frames;
import dev.lifekit.internal.formats.PairOrder;
import dev.lifekit.internal.formats.text.Lines;
import dev.lifekit.internal.formats.text.SyntaxError;
import dev.lifekit.internal.formats.text.Text;
import dev.lifekit.internal.limits.Refusal;
import dev.lifekit.internal.rule.RuleFamilies;
import dev.lifekit.internal.rule.RuleFile;
import dev.lifekit.internal.tree.Planes;
import dev.lifekit.internal.wording.Escapes;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a reader has found in a file so far. A reader only reports what the file says; {@link Placement} then works out what
 * that means, in the same way for every format.
 */
public final class Draft {
    private static final int MAX_NOTES = 20;
    private static final String ASK_WHICH = "say --all for every one, or FILE#N for one, such as FILE#2";

    /**
     * Finds {@code rule = B3/S23} among words, if a comma or the end of the line follows it. The rule may end in the
     * padding of a MAP, and in a grid such as {@code :T10,8}, whose comma is its own.
     */
    private static final Pattern RULE_IN_PROSE =
            Pattern.compile("(?i)\\brule *+[=:] *+([^\\s,=:]++=*+(?::[^\\s,=:]++(?:,\\d[^\\s,=:]*+)?)?)(?= *+(?:,|$))");

    final String file;
    private final Lines lines;
    private final FileHead fileHead;
    private final ReadOptions options;
    private final CellSink cells;
    private ParsedPattern.Framing framing = ParsedPattern.Framing.ROWS;
    private long width;
    private long height;

    /** The rule as the file spells it, without its grid. */
    private String ruleName = "";

    private boolean takesRuleFile;

    /** Where the first row starts, if the file says. */
    Frames.@Nullable Corner position;

    @Nullable
    Rule rule;

    @Nullable
    Edges edges;

    long ruleLine = 1;
    boolean holdsRuleFile;
    BoardSpelling spelling = BoardSpelling.USUAL;
    BigInteger generation = BigInteger.ZERO;
    String name = "";
    String author = "";
    final List<String> comments = new ArrayList<>();
    final List<Warning> notes = new ArrayList<>();
    final Set<String> unread = new LinkedHashSet<>();

    public Draft(String file, Lines lines, FileHead fileHead, ReadOptions options) {
        this.file = file;
        this.lines = lines;
        this.fileHead = fileHead;
        this.options = options;
        cells = new CellSink(lines, this);
    }

    /** The pattern, once the reader has been through the file. */
    public ParsedPattern finish(ReadableFormat format) throws SyntaxError {
        return new Placement(this, override(), options.edges()).parsedAs(format);
    }

    public void setEdges(Edges stated) {
        edges = stated;
    }

    public CellSink cells() {
        return cells;
    }

    /** The start of the file, for a reader that must look ahead. */
    public FileHead fileHead() {
        return fileHead;
    }

    public ReadOptions options() {
        return options;
    }

    public ParsedPattern.Framing framing() {
        return framing;
    }

    public void setFraming(ParsedPattern.Framing meaning) {
        framing = meaning;
    }

    public boolean isBoard() {
        return framing == ParsedPattern.Framing.BOARD;
    }

    /** The width that the file states or spells out, unsigned. */
    public long width() {
        return width;
    }

    public void setWidth(long columns) {
        width = columns;
    }

    /** The height that the file states or spells out, unsigned. */
    public long height() {
        return height;
    }

    public void setHeight(long rows) {
        height = rows;
    }

    /** Ends a row that the file spells out, so that the rectangle holds it, and passes {@code count} less one empty rows. */
    public void endRows(long count) throws SyntaxError {
        width = Math.max(width, cells.column());
        height += count;
        cells.nextRow(count);
    }

    public void setPosition(Frames.Corner corner) {
        position = corner;
    }

    public void setSpelling(BoardSpelling rows) {
        spelling = rows;
    }

    /** Remarks on a reading that is certain. One that is not must be refused. */
    public void warn(long line, long column, String message) {
        if (notes.size() < MAX_NOTES) {
            notes.add(new Warning(file, line, column, message));
        }
    }

    /** Notes something that the file holds and the pattern will not, so that the file is never rewritten without it. */
    public void noteUnread(String what) {
        unread.add(what);
    }

    /** The refusal of another pattern that starts at the cursor. To read only the first would drop it unseen. */
    public SyntaxError secondPattern() {
        return secondPattern(lines.line(), lines.column());
    }

    public SyntaxError secondPattern(long line, long column) {
        return new SyntaxError(line, column, "one pattern", "a second pattern; " + ASK_WHICH);
    }

    /** The refusal of the row at the cursor, in a board whose other dead rows are spelt out. */
    public SyntaxError boardAfterGap() {
        return new SyntaxError(
                lines.line(),
                1,
                "one board",
                "an empty line and then a second pattern; " + ASK_WHICH + ", or take the line out");
    }

    /** Refuses a line if it is an earlier title with other numbers, as "Step 1" is after "Step 0". */
    public void refuseNextTitle(String title) throws SyntaxError {
        boolean repeats = title.chars().anyMatch(Lines::isDigit)
                && !lettersOf(title).isEmpty()
                && comments.stream()
                        .anyMatch(earlier -> earlier.chars().anyMatch(Lines::isDigit)
                                && lettersOf(earlier).equals(lettersOf(title)));
        if (repeats) {
            throw secondPattern();
        }
    }

    private static String lettersOf(String text) {
        return text.replaceAll("\\P{L}++", "");
    }

    public String name() {
        return name;
    }

    /** A second name is kept as a comment. */
    public void addName(String text) {
        if (name.isEmpty()) {
            name = text;
        } else {
            comments.add(text);
        }
    }

    /** So is a second author. */
    public void addAuthor(String text) {
        if (author.isEmpty()) {
            author = text;
        } else {
            comments.add(text);
        }
    }

    public void addComment(String text) {
        comments.add(text);
    }

    /** Keeps a line of words as a comment. A rule in it counts, and among other words must be one that is known. */
    public void addProse(Text text) throws SyntaxError {
        comments.add(text.value());
        Matcher named = RULE_IN_PROSE.matcher(Lines.plain(text).value());
        if (rule == null && named.find()) {
            setRule(new Text(text.line(), text.column() + named.start(1), named.group(1)));
            if (named.start() > 0 && !rule().canStep() && options.rule() == null) {
                throw new SyntaxError(
                        text.line(),
                        text.column(),
                        "a title or a known rule",
                        Escapes.quote(text.value()) + "; say which rule with --rule");
            }
        }
    }

    /** The order of pairs that a comment gives. That comment is dropped, since it would be untrue of any file that is written. */
    public Optional<PairOrder> orderInComments() {
        Optional<PairOrder> order = comments.stream()
                .flatMap(comment -> PairOrder.namedIn(comment).stream())
                .findFirst();
        comments.removeIf(comment -> PairOrder.namedIn(comment).equals(Optional.of(PairOrder.ROW_COLUMN)));
        return order;
    }

    /** The comments so far. */
    public List<String> comments() {
        return Collections.unmodifiableList(comments);
    }

    public String author() {
        return author;
    }

    /** The rule that the file has stated, or else Life. */
    public Rule rule() {
        return rule == null ? Rule.LIFE : rule;
    }

    public boolean statesRule() {
        return rule != null;
    }

    /** Whether the file says what lies beyond its cells. */
    public boolean statesGrid() {
        return edges != null || rule().board().isPresent();
    }

    /** Takes the rule to be stated, as Life unless the file names another. */
    public void setRuleIfNone() {
        rule = rule();
    }

    /** The rule that an option gives, as a file defines it if one does. */
    @Nullable
    Rule override() {
        Rule given = options.rule();
        boolean isOwn = given != null
                && rule != null
                && given.ruleFile().isEmpty()
                && rule.onPlane().equals(given.onPlane());
        return given == null
                ? null
                : isOwn ? rule().onGridOf(given) : options.rules().resolve("", given);
    }

    /** How many states the cells may have. A rule that an option gives may allow more than the file's own. */
    public int states() {
        return Math.max(
                rule == null ? options.purpose().assumedStates() : statesOf(rule),
                options.rule() == null ? 2 : statesOf(options.rule()));
    }

    /** A rule file may be the wrong one, and must not keep a pattern from being converted. */
    public static int statesOf(Rule rule) {
        return Rules.of(rule) instanceof RuleFile
                ? Planes.MAX_STATES
                : rule.states().orElse(Planes.MAX_STATES);
    }

    /** Whether a line opens a rule file for the pattern's own rule, which no file can redefine. */
    public boolean describesBuiltInRule(String line) {
        return !takesRuleFile && line.equalsIgnoreCase("@RULE " + ruleName);
    }

    /** Takes a rule file that follows the cells, whose first line is given apart. It wins over any other. */
    public void embedRuleFile(Text first, String text) throws SyntaxError {
        if (!first.from("@RULE".length()).stripped().value().split("\\s", 2)[0].equalsIgnoreCase(ruleName)
                || !takesRuleFile) {
            throw first.expected(
                    takesRuleFile
                            ? "@RULE " + Escapes.line(ruleName) + ", as in the header"
                            : "no rule file, since the header's rule is " + rule());
        }
        rule = Rules.toRule(RuleFile.parse(ruleName, text, file, first.line()).embedded(), rule());
        holdsRuleFile = true;
    }

    /** A rule that makes no sense is refused, unless an option replaces it anyway. */
    public void setRule(Text written) throws SyntaxError {
        Text text = Lines.plain(written).stripped();
        if (text.value().contains("$") || text.value().contains("!")) {
            throw text.expected("a space or a line break between the rule and the cells");
        }
        try {
            Rule parsed = Rule.parse(text.value());
            int colon = (text.value() + ":").indexOf(':');
            ruleName = text.value().substring(0, colon).strip();
            takesRuleFile = RuleFamilies.mayBeDefinedByFile(ruleName, Rules.of(parsed));
            rule = takesRuleFile ? options.rules().resolve(ruleName, parsed) : parsed;
            ruleLine = text.line();
            if (parsed.board().isPresent()
                    && !parsed.board()
                            .equals(Rule.parse(text.value().substring(colon)).board())) {
                warn(
                        text.line(),
                        text.column(),
                        "the grid is too small for the rule's range, and was enlarged to that of " + parsed);
            }
        } catch (Refusal e) {
            if (options.rule() == null) {
                throw new SyntaxError(text.line(), text.column(), Escapes.line(String.valueOf(e.getMessage())));
            }
        }
    }

    public void setGeneration(Text text) throws SyntaxError {
        String digits = text.value().strip().replace(",", "").replaceFirst("\\.0++$", "");
        if (!LineShapes.consistsOf(digits, "0123456789") || digits.length() > 1000) {
            throw text.stripped().expected("a generation number");
        }
        generation = new BigInteger(digits);
    }
}

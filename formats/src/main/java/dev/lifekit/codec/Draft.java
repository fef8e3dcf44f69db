package dev.lifekit.codec;

import dev.lifekit.Rule;
import dev.lifekit.internal.support.Refusal;
import dev.lifekit.internal.tree.Tree;
import dev.lifekit.internal.tree.TreeBuilder;
import dev.lifekit.text.Escapes;
import dev.lifekit.text.Lines;
import dev.lifekit.text.SyntaxError;
import dev.lifekit.text.Text;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a reader has found so far. {@link Placement} makes a pattern of it. */
public final class Draft {

    private static final int MAX_NOTES = 20;
    private static final Pattern RULE_IN_PROSE =
            Pattern.compile("(?i)\\brule *+[=:] *+([^\\s,=:]++=*+(?::[^\\s,=:]++(?:,\\d[^\\s,=:]*+)?)?)(?= *+(?:,|$))");

    final String file;
    final Sample sample;
    final int maxJsonDepth;
    private final boolean ruleIsOverridden;

    /** Cells in the file's own coordinates come in here; cells drawn from a top left corner through the pen. */
    final TreeBuilder cells = new TreeBuilder();

    final Pen pen;
    Tree tree = Tree.EMPTY;

    /** Where the pen started, if the file says. */
    Frames.@Nullable Corner position;

    ParsedPattern.Framing framing = ParsedPattern.Framing.ROWS;
    BoardSpelling spelling = BoardSpelling.USUAL;

    /** The size that the file states or spells out, unsigned. */
    long width;

    long height;

    @Nullable
    Rule rule;

    long ruleLine = 1;

    /** The rule as the file names it, if it is one that marks cells with further states. */
    @Nullable
    String markingRule;

    BigInteger generation = BigInteger.ZERO;
    String name = "";
    String author = "";
    final List<String> comments = new ArrayList<>();
    final List<FileNote> notes = new ArrayList<>();

    /** What the file holds that the pattern will not, such as "a second pattern". */
    final List<String> unread = new ArrayList<>();

    Draft(String file, Lines lines, Sample sample, ReadOptions options) {
        this.file = file;
        this.sample = sample;
        maxJsonDepth = options.maxNesting();
        ruleIsOverridden = options.rule() != null;
        pen = new Pen(lines);
    }

    boolean isBoard() {
        return framing == ParsedPattern.Framing.BOARD;
    }

    void warn(long line, long column, String message) {
        if (notes.size() < MAX_NOTES) {
            notes.add(new FileNote(file, line, column, message));
        }
    }

    void addName(String text) {
        if (name.isEmpty()) {
            name = text;
        } else {
            comments.add(text);
        }
    }

    void addAuthor(String text) {
        if (author.isEmpty()) {
            author = text;
        } else {
            comments.add(text);
        }
    }

    /** Keeps a line of words as a comment. If it might be damaged cells instead, that is a guess. A rule in it counts. */
    void addProse(Text text, boolean mightBeCells) throws SyntaxError {
        if (mightBeCells) {
            warn(text.line(), text.column(), "took " + Escapes.quote(text.value()) + " for a comment, not for cells");
        }
        comments.add(text.value());
        Matcher named = RULE_IN_PROSE.matcher(Lines.plain(text).value());
        if (rule == null && named.find()) {
            setRule(new Text(text.line(), text.column() + named.start(1), named.group(1)));
            if (named.start() > 0 || rule == null || !rule.canStep()) {
                warn(text.line(), text.column(), "took the rule from " + Escapes.quote(text.value()));
            }
        }
    }

    void setRule(Text written) throws SyntaxError {
        Text text = Lines.plain(written).stripped();
        if (text.value().contains("$") || text.value().contains("!")) {
            throw text.expected("a space or a line break between the rule and the cells");
        }
        try {
            Optional<Rule> base = RuleFamilies.baseOfMarkingRule(text.value());
            markingRule = base.isPresent() ? text.value() : null;
            rule = base.isPresent() ? base.get() : Rule.parse(text.value());
            ruleLine = text.line();
            if (base.isPresent()) {
                unread.add("the markings of " + Escapes.quote(text.value()));
                warn(
                        text.line(),
                        text.column(),
                        "read the live cells of " + Escapes.quote(text.value()) + " under " + rule
                                + "; its markings are dropped");
            }
        } catch (Refusal e) {
            if (!ruleIsOverridden) {
                throw new SyntaxError(text.line(), text.column(), Escapes.line(String.valueOf(e.getMessage())));
            }
        }
    }

    void setGeneration(Text text) throws SyntaxError {
        String digits = text.value().strip().replace(",", "");
        if (!Shapes.consistsOf(digits, "0123456789") || digits.length() > 1000) {
            throw text.stripped().expected("a generation number");
        }
        generation = new BigInteger(digits);
    }

    /** Whether a cell in this state is alive. States above 1 are refused, unless the rule only marks cells with them. */
    boolean isAlive(int state, Lines lines) throws SyntaxError {
        if (state > 1 && markingRule == null) {
            throw lines.error(
                    "a two-state pattern",
                    "a cell in state " + state + " under " + RuleFamilies.describe(rule == null ? Rule.LIFE : rule));
        }
        return state % 2 == 1;
    }
}

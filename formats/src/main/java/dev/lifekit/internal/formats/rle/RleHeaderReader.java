package dev.lifekit.internal.formats.rle;

import dev.lifekit.Rule;
import dev.lifekit.internal.formats.comments.FieldComments;
import dev.lifekit.internal.formats.read.Draft;
import dev.lifekit.internal.formats.read.FileHead;
import dev.lifekit.internal.formats.read.LineShapes;
import dev.lifekit.internal.formats.read.Script;
import dev.lifekit.internal.formats.read.Titles;
import dev.lifekit.internal.formats.text.Lines;
import dev.lifekit.internal.formats.text.Text;
import java.io.IOException;
import java.math.BigInteger;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads an RLE file up to its first run. In a tidy file that is some comments and then a header, such as
 * {@code x = 3, y = 3, rule = B3/S23}.
 *
 * <p>Pasting can lose the header, wrap it over several lines, or join it to the comments before it and the runs after
 * it. So the header is read as a series of keys and values, not as a line. The start of the file has been seen already,
 * which tells whether a header is still to come. If one is, stray lines before it are comments. If none is, the first
 * line that is not words starts the body.
 */
public final class RleHeaderReader {
    /** Finds the start of a header, {@code x = 3, y = 3}, in the middle of a line. */
    private static final Pattern EMBEDDED = Pattern.compile("(?i)(?<!\\w)x *+= *+\\d++ *+,? *+y *+= *+\\d");

    /** Matches a key and its sign, with whatever parts it from the value before. */
    private static final Pattern KEY = Pattern.compile("(?i)[ ,;]*([a-z]+) *[=:] *");

    private static final Pattern NUMBER = Pattern.compile("-?\\d+");

    /**
     * Finds where a rule ends, which is not plain, since a rule may hold spaces ("Day &amp; Night") and commas
     * (":T10,8"). The three choices are another key, a space and then runs or a comment, and the end of the line. The
     * look-behinds let a match start only at the first of many spaces, which keeps the search linear.
     */
    private static final Pattern AFTER_RULE = Pattern.compile("[,;] *+[a-zA-Z]++ *+="
            + "|(?<! ) ++(?:[0-9boxyzBO.A-X$]*[$!]|[0-9]*+[bo][0-9bo]*+(?= |$)|#)" + "|(?<![ ,;])[ ,;]*+$");

    /** Matches what is left of a header that was cut before its first number. */
    private static final Pattern CUT_FIRST_KEY = Pattern.compile("x *+=?");

    /** Matches what is left of a later key. */
    private static final Pattern CUT_KEY = Pattern.compile("y|r|ru|rul|rule");

    /** Matches the end of a wrapped rule: digits with no tag, or a piece with a sign that runs never have. */
    private static final Pattern RULE_END = Pattern.compile("\\d*+(?:[/:,][\\w/:,+*-]++|(?<=\\d))(?= |$)");

    private static final Pattern RUN = Pattern.compile("(\\d{0,9}+)[bo]");

    private final Lines lines;
    private final Draft draft;

    /** The rule, if it has digits and is the last thing on the header's last line. */
    private @Nullable Text openRule;

    RleHeaderReader(Lines lines, Draft draft) {
        this.lines = lines;
        this.draft = draft;
    }

    /** Whether the header has been pasted onto the end of a comment or a title. */
    public static boolean isJoinedToText(FileHead fileHead) {
        return (fileHead.data().isEmpty() || LineShapes.isRleBody(fileHead.firstData()))
                && !fileHead.anyLine(LineShapes::isLifeHeader)
                && !fileHead.anyLine(LineShapes::isRleHeader)
                && fileHead.anyLine(line -> EMBEDDED.matcher(line).find());
    }

    /** Leaves the cursor where the body starts. */
    void read() throws IOException {
        boolean joined = isJoinedToText(draft.fileHead());
        boolean headerAhead = joined || draft.fileHead().anyLine(LineShapes::isRleHeader);
        boolean afterRule = false;
        Script script = new Script();
        boolean hasScript = draft.fileHead().anyLine(line -> line.contains("]]"));
        while (lines.next()) {
            String head = lines.head();
            if (hasScript && script.covers(head) && !head.startsWith("#") && (script.isOpen() || head.contains("]]"))) {
                draft.addComment(lines.rest().value());
                continue;
            }
            if (!headerAhead) {
                refuseIfCut(CUT_FIRST_KEY);
            }
            if (afterRule && RULE_END.matcher(head).matches()) {
                throw lines.rest().expected("a rule on one line");
            }
            afterRule = head.regionMatches(true, 0, "#r ", 0, 3) && head.contains("/");
            Matcher embedded = EMBEDDED.matcher(head);
            if (joined && embedded.find()) {
                readJoinedText(head.substring(0, embedded.start()));
                head = lines.head();
            }
            if (LineShapes.isRleHeader(head)) {
                readKeys();
                readWrappedRule();
                return;
            }
            if (head.startsWith("#")) {
                RleComments.read(lines.rest(), draft);
            } else if (head.startsWith("!")
                    && (headerAhead || !draft.fileHead().data().isEmpty())) {
                FieldComments.readMarked(lines.rest(), draft);
            } else if (headerAhead
                    ? head.contains("$") && LineShapes.isRleBody(head)
                    : !head.isEmpty()
                            && (!LineShapes.isProse(head) || (draft.states() > 2 && LineShapes.isRunsOfStates(head)))) {
                return;
            } else if (!head.isEmpty()) {
                Text words = lines.rest();
                if (mightBeCells(head)) {
                    throw Titles.doubt(words);
                }
                draft.addProse(words);
            }
        }
        throw lines.expected("a header such as x = 3, y = 3");
    }

    /**
     * Whether a stray line has the end of an RLE row in it, or looks like a row of a picture or a matrix. A line of dots is a mere
     * ornament.
     */
    private static boolean mightBeCells(String line) {
        return line.contains("o$")
                || line.startsWith("[[")
                || line.contains("b$")
                || (line.length() > 1 && LineShapes.isPictureRow(line) && !LineShapes.consistsOf(line, "."));
    }

    /**
     * Reads the comments that were joined in front of the header. Each starts at a {@code #} and a letter, after a
     * space.
     */
    private void readJoinedText(String text) throws IOException {
        for (String piece : text.split("(?<= )(?=#[A-Za-z])", -1)) {
            Text part = new Text(lines.line(), lines.column(), piece.strip());
            if (piece.startsWith("#")) {
                RleComments.read(part, draft);
            } else if (!piece.isBlank()) {
                draft.addProse(part);
            }
            lines.skip(piece.length());
        }
    }

    private void readKeys() throws IOException {
        do {
            for (Matcher key = KEY.matcher(lines.head()); key.lookingAt(); key = KEY.matcher(lines.head())) {
                lines.skip(key.end());
                readValue(
                        key.group(1).equalsIgnoreCase("r")
                                ? "rule"
                                : key.group(1).toLowerCase(Locale.ROOT));
            }
            while (lines.peek() == ',' || lines.peek() == ';' || lines.peek() == ' ') {
                lines.read();
            }
            refuseIfCut(CUT_KEY);
        } while (lines.peek() == Lines.END && lines.next() && isWrappedKey(lines.head()));
    }

    private void refuseIfCut(Pattern key) throws IOException {
        if (key.matcher(lines.head()).matches()
                && (lines.isUnfinished() || draft.fileHead().data().size() <= 1)) {
            throw lines.error("the rest of the header", "the end of the file: the pattern is cut off");
        }
    }

    /** The end of a rule that a line break cut off is joined to it, unless it is only digits, which may be the first run's count. */
    private void readWrappedRule() throws IOException {
        Matcher end = RULE_END.matcher(lines.head());
        if (openRule == null) {
            return;
        }
        boolean goesOn = end.lookingAt() && continues(openRule.value(), end.group());
        if (goesOn
                && !(end.group().chars().allMatch(Lines::isDigit)
                        && Lines.isDigit(
                                openRule.value().charAt(openRule.value().length() - 1)))) {
            draft.setRule(new Text(openRule.line(), openRule.column(), openRule.value() + end.group()));
            lines.skip(end.end());
        } else if (goesOn || mayStartWithEndOf(openRule.value(), lines.head())) {
            throw lines.error("a rule on one line", "digits that may be its end, or else a count");
        }
    }

    /** Whether the first row fits the header's width only without the count that it starts with. */
    private boolean mayStartWithEndOf(String rule, String runs) {
        Matcher run = RUN.matcher(runs);
        if (!run.lookingAt()
                || run.group(1).isEmpty()
                || !continues(rule, run.group(1))
                || draft.rule().equals(Rule.LIFE)) {
            return false;
        }
        long count = Long.parseLong(run.group(1));
        long width = 1;
        while (run.region(run.end(), runs.length()).lookingAt()) {
            width += run.group(1).isEmpty() ? 1 : Long.parseLong(run.group(1));
        }
        return width <= draft.width() && width - 1 + count > draft.width();
    }

    /** Neighbour counts are written in rising order, so a 1 under B3/S23 is the start of a count. */
    private static boolean continues(String rule, String piece) {
        char last = rule.charAt(rule.length() - 1);
        return rule.contains(":")
                || !Lines.isDigit(last)
                || !piece.chars().allMatch(Lines::isDigit)
                || piece.charAt(0) > last;
    }

    /** Whether the header goes on in this line. If the height is known, a {@code y} is not taken as part of it. */
    private boolean isWrappedKey(String line) {
        Matcher key = KEY.matcher(line);
        return key.lookingAt()
                && (key.group(1).equalsIgnoreCase("rule")
                        || (key.group(1).equalsIgnoreCase("y") && draft.height() == 0));
    }

    private void readValue(String key) throws IOException {
        if (lines.peek() == Lines.END) {
            lines.next();
        }
        String head = lines.head();
        Matcher end = key.equals("rule") ? AFTER_RULE.matcher(head) : NUMBER.matcher(head);
        if (!(key.equals("rule") ? end.find() : end.lookingAt())) {
            throw lines.expected("a number after " + key + " =");
        }
        Text value =
                new Text(lines.line(), lines.column(), head.substring(0, key.equals("rule") ? end.start() : end.end()));
        switch (key) {
            case "x" -> draft.setWidth(size(value));
            case "y" -> draft.setHeight(size(value));
            case "gen" -> draft.setGeneration(value);
            case "rule" -> draft.setRule(value);
            default -> draft.addComment(key + " = " + value.value());
        }
        boolean endsLine = head.equals(value.value()) || head.equals(value.value() + ",");
        openRule = key.equals("rule") && endsLine && head.chars().anyMatch(Lines::isDigit)
                ? new Text(value.line(), value.column(), head)
                : null;
        lines.skip(value.value().length());
    }

    /** Sizes are only a hint, so one that makes no sense is 0. */
    private static long size(Text number) {
        BigInteger size = new BigInteger(number.value());
        return size.signum() < 0 || size.bitLength() > Long.SIZE ? 0 : size.longValue();
    }
}

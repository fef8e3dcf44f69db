package dev.lifekit.internal.formats.read;

import dev.lifekit.internal.formats.text.Lines;
import dev.lifekit.internal.formats.text.SyntaxError;
import dev.lifekit.internal.wording.Escapes;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * The first lines of a file, by which its format is told. Extensions are often wrong, so each format is shown these
 * lines in turn, and says whether it knows them.
 *
 * <p>The lines have been cleaned by {@link Lines}, and blank ones are left out. Those that are neither comments nor
 * prose are the <em>data</em>, which say most about the format. Any number of comments may come before the data, so the
 * head has no fixed size. The input may be a pipe, so all that is read here stays in memory, and the chosen format
 * reads it again. The limit on comments is what bounds that memory.
 */
public final class FileHead {
    private static final int ENOUGH_DATA_LINES = 30;

    private static final int WIDEST_INDENT = 4096;

    /** More than a line buffer and the stream's own read-ahead together. */
    private static final int READ_AHEAD = 1 << 17;

    private final List<String> lines = new ArrayList<>();
    private final List<String> data = new ArrayList<>();
    private final List<Integer> indents = new ArrayList<>();
    private final String extension;
    private final List<String> spelt = new ArrayList<>();
    private long firstLine = 1;

    /** A line that repeats the one before tells nothing, so the head reaches past the dead rows at the top of a board. */
    private int tellingLines;

    private final ReadOptions options;

    /** Reads the start of a stream and rewinds it. The extension is in lower case, without dot and without gz. */
    public FileHead(InputStream in, ReadOptions options, String extension) throws IOException {
        this.extension = extension;
        this.options = options;
        long maxText = options.limits().comments();
        in.mark((int) Math.min(Integer.MAX_VALUE - 8, maxText + READ_AHEAD));
        Lines source = new Lines(in, maxText);
        long passed = 0;
        while (tellingLines < ENOUGH_DATA_LINES && source.next()) {
            boolean isKept = keep(source);
            // Some data is enough if reading on would count a large pattern's cells towards the limit on comments.
            if (!data.isEmpty() && (source.isLong() || source.bytesPassed() > maxText / 2)) {
                break;
            }
            source.countText(source.bytesPassed() - passed + (isKept ? 8 : 0));
            passed = source.bytesPassed();
            while (source.isLong()) {
                // The rest of a long comment is passed over, a buffer at a time.
                source.scan((bytes, from, to) -> to);
                source.countText(source.bytesPassed() - passed);
                passed = source.bytesPassed();
            }
        }
        in.reset();
        // This lets the stream forget what is read from now on.
        in.mark(0);
        refuseWhatIsNoPattern();
    }

    /** Keeps the current line, unless it is blank or is a late repeat of the data before it. A rule file after the cells ends the head. */
    private boolean keep(Lines source) throws IOException {
        String line = source.head();
        if (!data.isEmpty() && LineShapes.opensRuleFile(line)) {
            tellingLines = ENOUGH_DATA_LINES;
            return false;
        }
        boolean repeats = !data.isEmpty() && line.equals(data.get(data.size() - 1));
        if (line.isEmpty() || (repeats && data.size() >= ENOUGH_DATA_LINES)) {
            return false;
        }
        firstLine = lines.isEmpty() ? source.line() : firstLine;
        lines.add(line);
        indents.add(source.indent());
        spelt.add(source.startOfRow());
        if (!LineShapes.isComment(line) && !LineShapes.isProse(line) && !Script.isOne(line)) {
            data.add(line);
            tellingLines += repeats ? 0 : 1;
        }
        return true;
    }

    /** The head of a binary file, which has no lines. */
    public FileHead(String extension) {
        this.extension = extension;
        options = ReadOptions.STANDARD;
    }

    private void refuseWhatIsNoPattern() throws SyntaxError {
        if (lines.isEmpty()) {
            throw new SyntaxError(1, 1, "a pattern", "an empty file");
        }
        String first = lines.get(0).toLowerCase(Locale.ROOT);
        if (first.startsWith("<!doctype")
                || first.startsWith("<html")
                || first.startsWith("<head")
                || first.startsWith("<!--")) {
            throw error("a pattern", "a web page (HTML)");
        }
        if (first.startsWith("<?xml") || first.startsWith("<svg")) {
            throw error("a pattern", "an XML document or web page");
        }
        if (first.startsWith("version https://git-lfs")) {
            throw error("a pattern", "a Git LFS pointer; run git lfs pull");
        }
        if (LineShapes.opensRuleFile(lines.get(0))) {
            throw error("a pattern", "a rule file");
        }
    }

    public String extension() {
        return extension;
    }

    public boolean anyLine(Predicate<String> test) {
        return lines.stream().anyMatch(test);
    }

    /** The lines that pass a test, each with a space for every column of its indentation. */
    public List<String> indented(Predicate<String> test) {
        return IntStream.range(0, lines.size())
                .filter(i -> test.test(lines.get(i)))
                .mapToObj(i -> " ".repeat(Math.min(indents.get(i), WIDEST_INDENT)) + lines.get(i))
                .toList();
    }

    /** The lines as they were written, with their tabs. */
    public List<String> spelt() {
        return spelt;
    }

    public ReadOptions options() {
        return options;
    }

    public List<String> nonBlankLines() {
        return lines;
    }

    public String firstLine() {
        return lines.get(0);
    }

    /** The lines that are neither comments nor prose. */
    public List<String> data() {
        return data;
    }

    /** The first of them, or the empty string. */
    public String firstData() {
        return data.isEmpty() ? "" : data.get(0);
    }

    /** Whether the file opens with words, as a README does, or with a character that starts no format. */
    public boolean opensWithProse() {
        return LineShapes.isProse(firstLine())
                || !Character.toString(firstLine().charAt(0)).matches("[#!\\[{.*0-9xXoObB$+-]");
    }

    public SyntaxError unrecognised() {
        boolean onlyComments = data.isEmpty() && lines.stream().allMatch(LineShapes::isComment);
        return error("a pattern in a known format", onlyComments ? "only comments" : Escapes.quote(firstLine()));
    }

    public SyntaxError error(String expected, String found) {
        return new SyntaxError(firstLine, 1, expected, found);
    }
}

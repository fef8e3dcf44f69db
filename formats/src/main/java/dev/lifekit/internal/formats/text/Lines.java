package dev.lifekit.internal.formats.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifekit.LimitException;
import dev.lifekit.internal.wording.Escapes;
import dev.lifekit.internal.wording.Words;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;

/**
 * The cursor that every reader reads through. Patterns are often pasted from mail, forums and word processors, and this
 * class undoes that once for all formats. Given the line {@code > [code]3o![/code]}, a reader sees only {@code 3o!}.
 * Typographic dots, dashes and spaces come out as plain ones.
 *
 * <p>Nothing is rewritten to achieve this. The cursor steps over the wrapping, and translates each character as it is
 * asked for, so the line and column in a message stay true to the file.
 *
 * <p>A reader calls {@link #next} for each line, and may judge the line by its {@link #head}. It then takes cells with
 * {@link #peek} and {@link #read}, or a comment with {@link #rest}. A line of cells may be of any length, since it is
 * never held whole. Comments are kept in memory, and so count towards a limit.
 */
public final class Lines {
    /** What {@link #peek} gives at the end of a line. */
    public static final int END = -1;

    /** A comment line counts for this much beyond its text, so that a flood of empty ones meets the limit too. */
    private static final int LINE_OVERHEAD = 16;

    /** Closing fences and tags are looked for in this many bytes at the end of a line. */
    private static final int TAIL = 40;

    private final LineBuffer buffer;
    private final long maxText;
    private long textTaken;
    private int indent;
    private boolean atEnd;
    private boolean seenContent;
    private long wrappers;

    /** The quotation mark that opened the file, or 0. */
    private int quote;

    /** The dots of an ellipsis that have been read. */
    private int dotsRead;

    public Lines(InputStream in, long maxText) {
        buffer = new LineBuffer(in);
        this.maxText = maxText;
    }

    /** Moves to the first character of the next line that is not all wrapping. */
    public boolean next() throws IOException {
        while (buffer.next()) {
            dotsRead = 0;
            if (unwrap()) {
                return true;
            }
        }
        atEnd = true;
        return false;
    }

    /**
     * Steps over the wrapping at both ends of the line. Returns false if the line held nothing else, as a fence does. A
     * line of only {@code >} is not passed over, since it is a quoted blank line, which may be a row.
     */
    private boolean unwrap() throws IOException {
        boolean wrapping = false;
        indent = skipSpaces();
        for (int first = peek(); first != END; first = peek()) {
            if (first == '<' && head().startsWith("<<<<<<<")) {
                throw error("a pattern", "a merge conflict");
            }
            // Few characters can start a fence, a tag or "Code:", so most lines are spared the regular expression.
            int opener = "`~[<cC".indexOf(first) >= 0 ? PasteWrappers.openerLength(head()) : 0;
            // A quotation mark is wrapping only if it comes before all content, or is of the kind that did, and does
            // not just quote a field.
            boolean quoted = (first == '"' || first == '\'')
                    && (!seenContent || quote == first)
                    && !head().matches("(?s)\"[^\"]*+\"[,;: ].*");
            if (opener == 0 && !quoted && first != '>') {
                seenContent = true;
                break;
            }
            quote = quoted ? first : quote;
            wrappers += opener > 0 ? 1 : 0;
            wrapping |= first != '>';
            skip(Math.max(opener, 1));
            indent = skipSpaces();
        }
        if (wrappers > 0 || quote != 0) {
            trimCloser();
        }
        return !wrapping || peek() != END;
    }

    /** Ends the line before any closing fence, tag or quotation mark. A typographic mark takes up to three bytes. */
    private void trimCloser() {
        if (buffer.partial) {
            return;
        }
        int from = Math.max(buffer.position, buffer.end - TAIL);
        buffer.end -= PasteWrappers.closerLength(new String(buffer.bytes, from, buffer.end - from, ISO_8859_1));
        boolean isClosing = quote != 0
                && Typography.plain(text(buffer.position, buffer.end))
                                        .chars()
                                        .filter(each -> each == quote)
                                        .count()
                                % 2
                        == 1;
        for (int length = Math.min(3, buffer.end - buffer.position); isClosing && length > 0; length--) {
            String last = text(buffer.end - length, buffer.end);
            if (last.length() == 1 && Typography.plain(last.charAt(0)) == quote) {
                buffer.end -= length;
                break;
            }
        }
    }

    /** The next character of the line, or {@link #END}. */
    public int peek() throws IOException {
        buffer.ensure();
        if (buffer.position >= buffer.end) {
            return END;
        }
        int first = buffer.bytes[buffer.position];
        // Bytes are signed, so both control characters and all that is not ASCII take the slow way.
        return first >= ' ' ? first : Typography.plain(original());
    }

    /** The byte after the cursor's own, or {@link #END}, for a reader that must look two ASCII characters ahead. */
    public int byteAfterNext() throws IOException {
        buffer.ensure();
        return buffer.position + 1 < buffer.end ? buffer.bytes[buffer.position + 1] & 0xFF : END;
    }

    /** Takes the next character, or gives {@link #END}. An ellipsis is read as three dots, which share one column. */
    public int read() throws IOException {
        int character = peek();
        if (character == END) {
            return END;
        }
        if (buffer.bytes[buffer.position] >= 0) {
            buffer.position++;
        } else if (original() != Typography.ELLIPSIS || ++dotsRead == 3) {
            int length = originalLength();
            // A character takes one column however many bytes it has, and a byte-order mark takes none.
            buffer.columnOffset -= original() == 0xFEFF ? length : length - 1;
            buffer.position += length;
            dotsRead = 0;
        }
        return character;
    }

    /** The first byte of a longer character has as many leading ones as the character has bytes. */
    private int originalLength() {
        int ones = Integer.numberOfLeadingZeros(~buffer.bytes[buffer.position] << 24);
        return Math.max(1, Math.min(ones, buffer.end - buffer.position));
    }

    /** The character at the cursor, as the file has it. */
    private int original() {
        return text(buffer.position, buffer.position + originalLength()).codePointAt(0);
    }

    private String text(int from, int to) {
        return new String(buffer.bytes, from, to - from, UTF_8);
    }

    /** Skips so many characters of {@link #head}. */
    public void skip(int characters) throws IOException {
        for (int done = 0; done < characters; ) {
            done += Character.charCount(read());
        }
    }

    /** Skips spaces, and says how many columns they took. */
    public int skipSpaces() throws IOException {
        long start = column();
        while (peek() == ' ') {
            read();
        }
        return (int) Math.min(column() - start, Integer.MAX_VALUE);
    }

    /** The start of the rest of the line, in plain characters, to judge it by. The cursor stays. */
    public String head() throws IOException {
        buffer.ensure();
        int to = Math.min(buffer.end, buffer.position + LineBuffer.LOOKAHEAD);
        return Typography.plain(text(buffer.position, to)).stripTrailing();
    }

    /** Takes the rest of the line as it was written. It counts towards the limit on comments. */
    public Text rest() throws IOException {
        long column = column();
        countText(LINE_OVERHEAD);
        return new Text(line(), column, take(true).replace('\032', ' ').stripTrailing());
    }

    /** Takes the whole line as it was written, with the tabs before it, which may be empty fields. */
    public String wholeRow() throws IOException {
        return "\t".repeat(tabsBefore()) + take(false);
    }

    /** The start of that. The cursor stays. */
    public String startOfRow() throws IOException {
        buffer.ensure();
        return "\t".repeat(tabsBefore())
                + text(buffer.position, Math.min(buffer.end, buffer.position + LineBuffer.LOOKAHEAD));
    }

    private String take(boolean isComment) throws IOException {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        while (peek() != END) {
            countText(isComment ? buffer.end - buffer.position : 0);
            text.write(buffer.bytes, buffer.position, buffer.end - buffer.position);
            buffer.position = buffer.end;
        }
        return text.toString(UTF_8);
    }

    /** Counts text that is kept towards the limit on comments. */
    public void countText(long bytes) {
        textTaken += bytes;
        if (textTaken > maxText) {
            throw new LimitException(
                    LimitException.Kind.SIZE,
                    "the comments and other text, up to line " + line() + ", are longer than the limit of "
                            + Words.bytes((double) maxText) + " (max-comments)");
        }
    }

    /** The part of a file's text that is read as data, with typographic characters made plain. */
    public static Text plain(Text text) {
        return new Text(text.line(), text.column(), Typography.plain(text.value()));
    }

    public static String plain(String text) {
        return Typography.plain(text);
    }

    /** Reads decimal digits as an unsigned 64-bit number, continuing one that is {@code soFar}. */
    public long unsigned(long soFar) throws IOException {
        long value = soFar;
        for (long column = column(); isDigit(peek()); ) {
            int digit = read() - '0';
            // This asks whether 10 * value + digit would pass 2^64 - 1, which is -1 as a long.
            if (Long.compareUnsigned(value, Long.divideUnsigned(-1L - digit, 10)) > 0) {
                throw new SyntaxError(line(), column, "a number that fits 64 bits", "a larger one");
            }
            value = 10 * value + digit;
        }
        return value;
    }

    public static boolean isDigit(int character) {
        return character >= '0' && character <= '9';
    }

    /** Lets a scanner take plain bytes straight from the buffer, for speed. */
    public void scan(Scanner scanner) throws IOException {
        buffer.ensure();
        buffer.position = scanner.scan(buffer.bytes, buffer.position, buffer.end);
    }

    /** Takes as many ASCII bytes as it likes, and says where it stopped. */
    public interface Scanner {
        int scan(byte[] bytes, int from, int to) throws IOException;
    }

    /** How many fences and tags have been passed. Rows that differ in this are from different blocks. */
    public long wrappers() {
        return wrappers;
    }

    /** How many spaces came before the line's first character. */
    public int indent() {
        return indent;
    }

    public long line() {
        return Math.max(buffer.line, 1);
    }

    public long column() {
        return Math.max(buffer.columnOffset + buffer.position, 1);
    }

    /** How many bytes of the stream have been read into the buffer and passed, up to the end of what it holds of this line. */
    public long bytesPassed() {
        return buffer.discarded + buffer.end;
    }

    /** Whether the line is too long to be seen whole. */
    public boolean isLong() {
        return buffer.partial;
    }

    /** Whether the file stops in this line with no line break, as one that was cut off does. */
    public boolean isUnfinished() {
        return buffer.isUnfinished();
    }

    /** An error about the character at the cursor. */
    public SyntaxError expected(String what) throws IOException {
        int found = peek();
        return error(
                what,
                atEnd
                        ? "the end of the file"
                        : found == END ? "the end of the line" : "'" + Escapes.line(Character.toString(found)) + "'");
    }

    public SyntaxError error(String expected, String found) {
        return new SyntaxError(line(), column(), expected, found);
    }

    /** The last byte before the cursor that is no space. */
    public int lastMark() {
        int at = buffer.position - 1;
        while (at > 0 && buffer.bytes[at] >= 0 && buffer.bytes[at] <= ' ') {
            at--;
        }
        return at < 0 ? END : buffer.bytes[at];
    }

    /** How many tabs stand in the white space just before the cursor, which at first is the line's indentation. */
    public int tabsBefore() {
        int tabs = 0;
        for (int at = buffer.position - 1; at >= 0 && (buffer.bytes[at] == '\t' || buffer.bytes[at] == ' '); at--) {
            tabs += buffer.bytes[at] == '\t' ? 1 : 0;
        }
        return tabs;
    }
}

package dev.lifekit.internal.formats.json;

import dev.lifekit.internal.formats.read.Draft;
import dev.lifekit.internal.formats.read.FileHead;
import dev.lifekit.internal.formats.read.LineShapes;
import dev.lifekit.internal.formats.text.Lines;
import java.io.IOException;
import java.io.Reader;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The JSON of a file as a stream, padded so that the parser's lines and columns are those of the file.
 *
 * <p>A title above the JSON is left out. So is the code round a matrix that was copied from a program, as in
 * {@code board = [[0,1],[1,1]];}. Such a matrix ends where its first bracket closes, and may have braces, as in C and Java.
 */
public final class JsonText extends Reader {
    static final String CODE_ROUND_MATRIX = "the code round its matrix";

    /** Matches an assignment or a call, up to a bracket that is followed by another or by the end of the line. */
    private static final Pattern CODE =
            Pattern.compile("[A-Za-z_][^=(]*+[=(][\\w .(=]*+(?:\\[]\\[] *+)?(?=\\[ *+(?:[\\[{]|$)|\\{ *+(?:\\{|$))");

    private static final Pattern ROW_IN_BRACES = Pattern.compile("\\{ *+(?:-?\\d|true|false)");

    private final Lines lines;
    private final Draft draft;
    private final PythonSpelling python;
    private boolean started;
    private boolean inCode;
    private boolean bracesAreBrackets;
    private boolean finished;
    private long depth;
    private long line = 1;
    private long column = 1;

    JsonText(Lines lines, Draft draft) {
        this.lines = lines;
        this.draft = draft;
        python = new PythonSpelling(draft.fileHead());
    }

    /** Whether a line of code opens a matrix, and no other data come before it. */
    public static boolean isInCode(FileHead fileHead) {
        String first = fileHead.firstData();
        return CODE.matcher(first).lookingAt()
                || ((first.isEmpty() || first.startsWith("[") || first.startsWith("{"))
                        && fileHead.anyLine(text -> CODE.matcher(text).lookingAt()));
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        int count = 0;
        while (count < length - 1 && !finished && ((started && lines.peek() != Lines.END) || nextLine())) {
            if (line < lines.line()) {
                buffer[offset + count++] = '\n';
                line++;
                column = 1;
            } else {
                count += Character.toChars(
                        python.asJson(column++ < lines.column() ? ' ' : nextCharacter()), buffer, offset + count);
            }
        }
        return count == 0 ? -1 : count;
    }

    private int nextCharacter() throws IOException {
        int character = lines.read();
        if (inCode) {
            depth += character == '[' || character == '{' ? 1 : character == ']' || character == '}' ? -1 : 0;
            if (depth == 0) {
                finished = true;
                passOverCode();
            }
        }
        return !bracesAreBrackets ? character : character == '{' ? '[' : character == '}' ? ']' : character;
    }

    /** The code after the matrix is not read, but more rows in it are not passed over in silence. */
    private void passOverCode() throws IOException {
        do {
            String head = lines.head();
            if (CODE.matcher(head).lookingAt() || head.contains("[[") || head.startsWith("[") || head.startsWith(",")) {
                throw draft.secondPattern();
            }
        } while (lines.next());
    }

    private boolean nextLine() throws IOException {
        while (lines.next()) {
            if (lines.peek() != Lines.END && (started || start())) {
                started = true;
                return true;
            }
        }
        return false;
    }

    /** Moves to where the JSON starts, and returns false if that is not on this line. */
    private boolean start() throws IOException {
        String head = lines.head();
        Matcher code = CODE.matcher(head);
        if (code.lookingAt()) {
            lines.skip(code.end());
            inCode = true;
            bracesAreBrackets = lines.peek() == '{'
                    && draft.fileHead()
                            .anyLine(text -> ROW_IN_BRACES.matcher(text).find());
            draft.noteUnread(CODE_ROUND_MATRIX);
        } else if (LineShapes.isProse(head) || LineShapes.isComment(head)) {
            draft.addProse(lines.rest());
            return false;
        }
        return true;
    }

    @Override
    public void close() {}
}

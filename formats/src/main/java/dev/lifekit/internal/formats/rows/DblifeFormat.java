package dev.lifekit.internal.formats.rows;

import dev.lifekit.internal.formats.Frames;
import dev.lifekit.internal.formats.NamedFormat;
import dev.lifekit.internal.formats.comments.FieldComments;
import dev.lifekit.internal.formats.read.Draft;
import dev.lifekit.internal.formats.read.LineShapes;
import dev.lifekit.internal.formats.read.ReadableFormat;
import dev.lifekit.internal.formats.text.Lines;
import dev.lifekit.internal.formats.text.SyntaxError;
import dev.lifekit.internal.formats.text.Text;
import java.io.IOException;
import java.math.BigInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The files of David Bell's dblife: plaintext with counts, and command lines that move the cursor. Read only.
 *
 * <pre>
 * ! "main" (cells 5 length 3 width 3 generation 0)
 * 1k1h&#64;!
 * .O
 * 2.O
 * 3O
 * </pre>
 */
public final class DblifeFormat extends NamedFormat implements ReadableFormat {
    /** Matches moves of the cursor, each a count and a key as in vi: h is left, j down, k up and l right. */
    public static final Pattern COMMAND = Pattern.compile("(?:\\d{0,15}[hjkl]){0,4}@!");

    private static final Pattern MOVE = Pattern.compile("(\\d{0,15})([hjkl])");

    /** Matches the comment in which dblife records the population and the generation. */
    private static final Pattern SUMMARY =
            Pattern.compile("! \".*\" \\(cells (\\d+) length \\d+ width \\d+ generation (\\d+)\\)");

    public DblifeFormat() {
        super("dblife", Kind.PLACES, "l");
    }

    @Override
    public void read(Lines lines, Draft draft) throws IOException {
        Text summary = null;
        long population = 0;
        while (lines.next()) {
            String head = lines.head();
            if (head.startsWith("!")) {
                Text comment = lines.rest();
                summary = SUMMARY.matcher(head).matches() ? Lines.plain(comment) : summary;
                FieldComments.readMarked(comment, draft);
            } else if (COMMAND.matcher(head).matches()) {
                move(head, lines, draft);
            } else if (draft.cells().row() == 0 && LineShapes.isProse(head)) {
                draft.addProse(lines.rest());
            } else if (!head.isEmpty() || draft.cells().row() != 0) {
                population += readRow(lines, draft);
            }
        }
        Matcher stated = SUMMARY.matcher(summary == null ? "" : summary.value().strip());
        if (summary != null && stated.matches()) {
            draft.setGeneration(new Text(summary.line(), summary.column(), stated.group(2)));
            if (!stated.group(1).equals(Long.toString(population))) {
                throw new SyntaxError(
                        summary.line(),
                        summary.column(),
                        stated.group(1) + " cells, as this line says",
                        Long.toString(population));
            }
        }
    }

    private static void move(String command, Lines lines, Draft draft) throws SyntaxError {
        if (draft.cells().row() != 0) {
            throw lines.error("a row of cells", "a command that moves between rows, which is not supported");
        }
        long x = 0;
        long y = 0;
        for (Matcher move = MOVE.matcher(command); move.find(); ) {
            long distance = move.group(1).isEmpty() ? 1 : Long.parseLong(move.group(1));
            switch (move.group(2)) {
                case "h" -> x -= distance;
                case "l" -> x += distance;
                case "k" -> y -= distance;
                default -> y += distance;
            }
        }
        draft.setPosition(new Frames.Corner(BigInteger.valueOf(x), BigInteger.valueOf(y)));
    }

    private static long readRow(Lines lines, Draft draft) throws IOException {
        long alive = 0;
        for (lines.skipSpaces(); lines.peek() != Lines.END; lines.skipSpaces()) {
            long count = Lines.isDigit(lines.peek()) && lines.peek() != '0' ? lines.unsigned(0) : 1;
            if (".Oo*".indexOf(lines.peek()) < 0) {
                throw lines.expected("'.', 'O' or a count");
            }
            boolean isAlive = lines.read() != '.';
            draft.cells().run(isAlive ? 1 : 0, count);
            alive += isAlive ? count : 0;
        }
        draft.endRows(1);
        return alive;
    }
}

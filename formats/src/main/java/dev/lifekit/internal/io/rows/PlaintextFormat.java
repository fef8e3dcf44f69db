package dev.lifekit.internal.io.rows;

import dev.lifekit.Bounds;
import dev.lifekit.LifePattern;
import dev.lifekit.Rule;
import dev.lifekit.internal.bridge.Rules;
import dev.lifekit.internal.io.Draft;
import dev.lifekit.internal.io.FileHead;
import dev.lifekit.internal.io.Frames;
import dev.lifekit.internal.io.LineShapes;
import dev.lifekit.internal.io.OldFile;
import dev.lifekit.internal.io.ReadableFormat;
import dev.lifekit.internal.io.RowWriter;
import dev.lifekit.internal.io.Trait;
import dev.lifekit.internal.io.WritableFormat;
import dev.lifekit.internal.io.WriteOptions;
import dev.lifekit.internal.io.comments.FieldComments;
import dev.lifekit.internal.io.comments.HashComments;
import dev.lifekit.internal.io.text.Lines;
import dev.lifekit.internal.io.text.Output;
import dev.lifekit.internal.io.text.SyntaxError;
import dev.lifekit.internal.io.text.Text;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A picture in dots and capital Os. A blank line is a row.
 *
 * <pre>
 * !Name: Glider
 * .O.
 * ..O
 * OOO
 * </pre>
 */
public final class PlaintextFormat implements ReadableFormat, WritableFormat {
    private static final int GOLLY_LINE_LIMIT = 20_000;
    private static final String LIVE_MARKS = "Oo*Xx";
    private static final RowWriter STYLE = new RowWriter('.', 'O', "", "", "\n", "\n");

    @Override
    public String name() {
        return "plaintext";
    }

    @Override
    public List<String> extensions() {
        return List.of("cells");
    }

    @Override
    public Optional<String> cellMarks() {
        return Optional.of(".O");
    }

    @Override
    public boolean spellsOutRows() {
        return true;
    }

    @Override
    public boolean recognises(FileHead fileHead) {
        String first = fileHead.firstData();
        return !first.isEmpty()
                && (LineShapes.consistsOf(first, LIVE_MARKS + ".,; ")
                        || fileHead.firstLine().startsWith("!")
                        || first.startsWith("."));
    }

    @Override
    public void read(Lines lines, Draft draft) throws IOException {
        RowReader rows = new RowReader(lines, draft, LIVE_MARKS, ".");
        boolean isBare = !LineShapes.isComment(draft.fileHead().firstLine())
                && !draft.fileHead().extension().equals("cells");
        long blankLines = 0;
        while (lines.next()) {
            int first = lines.peek();
            if (first == Lines.END) {
                blankLines++;
                continue;
            }
            if (first == '!'
                    && !rows.isEmpty()
                    && !draft.name().isEmpty()
                    && lines.head().matches("(?i)! ?name *:.*")) {
                throw draft.secondPattern();
            } else if (first == '!' || first == '#') {
                if (first == '#' && !rows.isEmpty()) {
                    draft.refuseNextTitle();
                }
                readComment(lines.rest(), draft);
            } else if (blankLines > 0 && rows.spellsDeadRows() && isBare && !LineShapes.isProse(lines.head())) {
                // A file that spells out its dead rows would have spelt out this one.
                throw draft.secondPattern();
            } else if (!rows.skipProse()) {
                draft.endRows(blankLines);
                warnIfCut(rows.readRow(), lines, draft);
                blankLines = 0;
            }
            blankLines = rows.isEmpty() ? 0 : blankLines;
        }
        // A file that spells out dead cells at the ends of its rows would have spelt out a last dead row too.
        draft.endRows(rows.spellsMargins() ? 0 : blankLines);
        rows.finish();
    }

    /** Rows may be ragged, so a short last one is telling only in a file that spells out its whole grid. */
    private static void warnIfCut(long width, Lines lines, Draft draft) {
        if (lines.isUnfinished()
                && width < draft.width()
                && Frames.finiteBoard(draft.rule())
                        .filter(board -> board.width().longValue() == draft.width()
                                && board.height().longValue() == draft.height())
                        .isPresent()) {
            draft.warn(lines.line(), lines.column(), "the last row stops short with no line break, and may be cut off");
        }
    }

    private static void readComment(Text line, Draft draft) throws SyntaxError {
        if (line.value().startsWith("!")) {
            FieldComments.readMarked(line, draft);
        } else if (LineShapes.isComment(line.value())) {
            HashComments.read(line, draft);
        } else {
            throw line.expected("a row of '.' and 'O'");
        }
    }

    @Override
    public void write(LifePattern pattern, WriteOptions options, Output out) {
        writeHead(pattern, options, out);
        styleFor(options).write(pattern, out);
    }

    private static RowWriter styleFor(WriteOptions options) {
        return STYLE.in(
                options.marks().filter(marks -> marks.dead().equals(".") && LIVE_MARKS.contains(marks.alive())));
    }

    @Override
    public void rewrite(LifePattern pattern, OldFile old, WriteOptions options, Output out) {
        writeHead(pattern, options, out);
        Optional<Bounds> margins = pattern.rule().board().isEmpty() ? old.marginsFor(pattern) : Optional.empty();
        STYLE.write(pattern.cells(), margins.or(() -> Frames.whole(pattern)), out);
    }

    private static void writeHead(LifePattern pattern, WriteOptions options, Output out) {
        for (String line : FieldComments.words(pattern)) {
            out.line((Lines.plain(new Text(1, 1, line)).value().startsWith(" ") ? "! " : "!") + line);
        }
        if (!pattern.rule().equals(Rule.LIFE) && !options.bare()) {
            out.line("!Rule: " + pattern.rule());
        }
    }

    @Override
    public double size(LifePattern pattern, long limit) {
        return STYLE.size(pattern);
    }

    @Override
    public Set<Trait> loses(LifePattern pattern) {
        return Trait.present(pattern, Trait.POSITION, Trait.GENERATION, Trait.MARKINGS, Trait.RULE_FILE);
    }

    @Override
    public List<String> caveats(LifePattern pattern, WriteOptions options) {
        List<String> caveats = new ArrayList<>();
        boolean hasRule = !Rules.withoutMarkings(pattern.rule()).equals(Rule.LIFE);
        if (Frames.wholeOrOneCell(pattern).width().doubleValue() >= GOLLY_LINE_LIMIT) {
            caveats.add("Golly misreads plaintext rows of " + GOLLY_LINE_LIMIT + " cells or more; rle is safe");
        }
        if (hasRule) {
            caveats.add(
                    "Golly and LifeViewer ignore the !Rule: line of plaintext, and run Life on the plane; rle is safe");
        }
        if (styleFor(options).alive() != 'O'
                && (hasRule || !FieldComments.words(pattern).isEmpty())) {
            caveats.add("Golly counts only O as alive in plaintext that opens with !; the usual characters are safe");
        }
        return caveats;
    }
}

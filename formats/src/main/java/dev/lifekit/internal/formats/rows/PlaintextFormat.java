package dev.lifekit.internal.formats.rows;

import dev.lifekit.Bounds;
import dev.lifekit.LifePattern;
import dev.lifekit.Rule;
import dev.lifekit.internal.formats.Frames;
import dev.lifekit.internal.formats.NamedFormat;
import dev.lifekit.internal.formats.Trait;
import dev.lifekit.internal.formats.comments.FieldComments;
import dev.lifekit.internal.formats.read.Draft;
import dev.lifekit.internal.formats.read.LineShapes;
import dev.lifekit.internal.formats.read.ReadableFormat;
import dev.lifekit.internal.formats.text.Lines;
import dev.lifekit.internal.formats.text.Output;
import dev.lifekit.internal.formats.write.OldFile;
import dev.lifekit.internal.formats.write.RowWriter;
import dev.lifekit.internal.formats.write.WritableFormat;
import dev.lifekit.internal.formats.write.WriteOptions;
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
public final class PlaintextFormat extends NamedFormat implements ReadableFormat, WritableFormat {
    private static final int GOLLY_LINE_LIMIT = 20_000;
    private static final String LIVE_MARKS = "Oo*Xx";
    private static final RowWriter STYLE = new RowWriter('.', 'O', "", "", "\n", "\n");

    public PlaintextFormat() {
        super("plaintext", Kind.ROWS, "cells");
    }

    @Override
    public Optional<String> cellMarks() {
        return Optional.of(".O");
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
                rows.readComment();
            } else if (blankLines > 0 && rows.spellsDeadRows() && isBare && !LineShapes.isProse(lines.head())) {
                // A file that spells out its dead rows would have spelt out this one.
                throw draft.boardAfterGap();
            } else if (!rows.skipProse()) {
                draft.endRows(blankLines);
                rows.readRow();
                blankLines = 0;
            }
            blankLines = rows.isEmpty() ? 0 : blankLines;
        }
        // A file that spells out dead cells at the ends of its rows would have spelt out a last dead row too.
        draft.endRows(rows.spellsMargins() ? 0 : blankLines);
        rows.finish();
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
            // A comment must not lose its first space, or look like a row whose first cell is damaged.
            out.line((Lines.plain(line).startsWith(" ") || LineShapes.isPictureRow(line) ? "! " : "!") + line);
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
        boolean hasRule = !pattern.rule().withoutMarkings().equals(Rule.LIFE);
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

package dev.lifekit.internal.formats.rows;

import dev.lifekit.LifePattern;
import dev.lifekit.internal.formats.Marks;
import dev.lifekit.internal.formats.NamedFormat;
import dev.lifekit.internal.formats.Trait;
import dev.lifekit.internal.formats.read.Draft;
import dev.lifekit.internal.formats.read.ReadableFormat;
import dev.lifekit.internal.formats.table.SheetBoard;
import dev.lifekit.internal.formats.table.SheetPairs;
import dev.lifekit.internal.formats.table.SheetSurvey;
import dev.lifekit.internal.formats.text.Lines;
import dev.lifekit.internal.formats.text.Output;
import dev.lifekit.internal.formats.write.OldFile;
import dev.lifekit.internal.formats.write.RowWriter;
import dev.lifekit.internal.formats.write.WritableFormat;
import dev.lifekit.internal.formats.write.WriteOptions;
import java.io.IOException;
import java.util.Set;

/**
 * A board as a spreadsheet or NumPy saves it, with a field for each cell.
 *
 * <pre>
 * 0,1,0
 * 0,0,1
 * 1,1,1
 * </pre>
 */
public final class CsvFormat extends NamedFormat implements ReadableFormat, WritableFormat {
    private static final RowWriter STYLE = new RowWriter('0', '1', ",", "", "\n", "\n");

    private static final RowWriter WITH_TABS = new RowWriter('0', '1', "\t", "", "\n", "\n");

    public CsvFormat() {
        super("csv", Kind.ROWS, "csv", "tsv");
    }

    @Override
    public void read(Lines lines, Draft draft) throws IOException {
        SheetSurvey survey = new SheetSurvey(draft.fileHead());
        if (survey.isSurelyPairs()) {
            new SheetPairs(lines, draft, survey).read();
        } else {
            new SheetBoard(lines, draft, survey).read();
        }
    }

    @Override
    public void write(LifePattern pattern, WriteOptions options, Output out) {
        (options.file().extension().equals("tsv") ? WITH_TABS : STYLE)
                .in(options.marks().filter(CsvFormat::needsNoQuotes))
                .write(pattern, out);
    }

    private static boolean needsNoQuotes(Marks marks) {
        return marks.toString().chars().noneMatch(c -> ",;\"".indexOf(c) >= 0);
    }

    @Override
    public void rewrite(LifePattern pattern, OldFile old, WriteOptions options, Output out) {
        RowWriter.rewrite(old.parsed(), pattern, out);
    }

    @Override
    public double size(LifePattern pattern, long limit) {
        return STYLE.size(pattern);
    }

    @Override
    public Set<Trait> loses(LifePattern pattern) {
        return Trait.lostOnBareBoard(pattern);
    }
}

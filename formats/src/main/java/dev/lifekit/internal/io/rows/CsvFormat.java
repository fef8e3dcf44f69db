package dev.lifekit.internal.io.rows;

import dev.lifekit.LifePattern;
import dev.lifekit.internal.io.Draft;
import dev.lifekit.internal.io.FileHead;
import dev.lifekit.internal.io.Marks;
import dev.lifekit.internal.io.OldFile;
import dev.lifekit.internal.io.ReadableFormat;
import dev.lifekit.internal.io.RowWriter;
import dev.lifekit.internal.io.Trait;
import dev.lifekit.internal.io.WritableFormat;
import dev.lifekit.internal.io.WriteOptions;
import dev.lifekit.internal.io.table.SheetBoard;
import dev.lifekit.internal.io.table.SheetPairs;
import dev.lifekit.internal.io.table.SheetSurvey;
import dev.lifekit.internal.io.text.Lines;
import dev.lifekit.internal.io.text.Output;
import dev.lifekit.internal.io.text.SyntaxError;
import java.io.IOException;
import java.util.List;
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
public final class CsvFormat implements ReadableFormat, WritableFormat {
    private static final RowWriter STYLE = new RowWriter('0', '1', ",", "", "\n", "\n");

    private static final RowWriter WITH_TABS = new RowWriter('0', '1', "\t", "", "\n", "\n");

    @Override
    public String name() {
        return "csv";
    }

    @Override
    public List<String> extensions() {
        return List.of("csv", "tsv");
    }

    @Override
    public List<String> extensionsOfDocuments() {
        return extensions();
    }

    @Override
    public boolean spellsOutRows() {
        return true;
    }

    @Override
    public boolean recognises(FileHead fileHead) throws SyntaxError {
        return new SheetSurvey(fileHead).isBoard();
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
        old.parsed().spelling().write(old.parsed().pattern(), pattern, out);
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

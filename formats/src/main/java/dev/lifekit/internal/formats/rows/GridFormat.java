package dev.lifekit.internal.formats.rows;

import dev.lifekit.LifePattern;
import dev.lifekit.internal.formats.NamedFormat;
import dev.lifekit.internal.formats.Trait;
import dev.lifekit.internal.formats.read.Draft;
import dev.lifekit.internal.formats.read.ReadableFormat;
import dev.lifekit.internal.formats.table.PairList;
import dev.lifekit.internal.formats.table.SheetPairs;
import dev.lifekit.internal.formats.table.SheetSurvey;
import dev.lifekit.internal.formats.text.Lines;
import dev.lifekit.internal.formats.text.Output;
import dev.lifekit.internal.formats.write.OldFile;
import dev.lifekit.internal.formats.write.RowWriter;
import dev.lifekit.internal.formats.write.WritableFormat;
import dev.lifekit.internal.formats.write.WriteOptions;
import java.io.IOException;
import java.util.Optional;
import java.util.Set;

/**
 * A fixed board as exercises exchange it: rows of 0 and 1 or of any two characters, perhaps under its size.
 *
 * <pre>
 * 010
 * 001
 * 111
 * </pre>
 */
public final class GridFormat extends NamedFormat implements ReadableFormat, WritableFormat {
    private static final RowWriter STYLE = new RowWriter('0', '1', "", "", "\n", "\n");

    public GridFormat() {
        super("grid", Kind.ROWS, "txt", "grid");
    }

    @Override
    public Optional<String> cellMarks() {
        return Optional.of("01");
    }

    /** A list is read as a grid only if the user says so, which makes its first numbers the sizes of a board. */
    @Override
    public void read(Lines lines, Draft draft) throws IOException {
        if (PairList.isListIn(draft.fileHead().data())) {
            new SheetPairs(lines, draft, new SheetSurvey(draft.fileHead())).read();
        } else {
            new GridReader(lines, draft).read();
        }
    }

    @Override
    public void write(LifePattern pattern, WriteOptions options, Output out) {
        STYLE.in(options.marks()).write(pattern, out);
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

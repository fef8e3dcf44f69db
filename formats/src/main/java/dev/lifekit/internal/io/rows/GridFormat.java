package dev.lifekit.internal.io.rows;

import dev.lifekit.LifePattern;
import dev.lifekit.internal.io.Draft;
import dev.lifekit.internal.io.FileHead;
import dev.lifekit.internal.io.LineShapes;
import dev.lifekit.internal.io.OldFile;
import dev.lifekit.internal.io.ReadableFormat;
import dev.lifekit.internal.io.RowWriter;
import dev.lifekit.internal.io.Trait;
import dev.lifekit.internal.io.WritableFormat;
import dev.lifekit.internal.io.WriteOptions;
import dev.lifekit.internal.io.table.PairList;
import dev.lifekit.internal.io.table.SheetPairs;
import dev.lifekit.internal.io.table.SheetSurvey;
import dev.lifekit.internal.io.text.Lines;
import dev.lifekit.internal.io.text.Output;
import dev.lifekit.internal.io.text.SyntaxError;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * A fixed board as exercises exchange it: rows of 0 and 1 or of any two characters, perhaps under its size.
 *
 * <pre>
 * 010
 * 001
 * 111
 * </pre>
 */
public final class GridFormat implements ReadableFormat, WritableFormat {
    private static final RowWriter STYLE = new RowWriter('0', '1', "", "", "\n", "\n");

    private static final Pattern TWO_CELLS = Pattern.compile("\"?[01]" + LineShapes.SEPARATOR + "[01]\"?[,;]?");

    @Override
    public String name() {
        return "grid";
    }

    @Override
    public List<String> extensions() {
        return List.of("txt", "grid");
    }

    @Override
    public Optional<String> cellMarks() {
        return Optional.of("01");
    }

    @Override
    public boolean spellsOutRows() {
        return true;
    }

    @Override
    public List<String> extensionsOfDocuments() {
        return List.of("txt");
    }

    @Override
    public boolean recognises(FileHead fileHead) throws SyntaxError {
        if (new SheetSurvey(fileHead).isSurelyPairs() && !isNamedBoardOfPairs(fileHead)) {
            return false;
        }
        PictureSurvey survey = new PictureSurvey(fileHead);
        if (survey.unusualMarks().isPresent() || survey.hasSizeAboveRows() || isNamedBoardOfPairs(fileHead)) {
            return true;
        }
        List<String> data = fileHead.data();
        if (data.isEmpty()) {
            return fileHead.anyLine(LineShapes::isHashRow)
                    && !fileHead.anyLine(line -> !LineShapes.isHashRow(line) && LineShapes.isComment(line));
        }
        if (fileHead.anyLine(
                line -> LineShapes.isHashRow(line) && line.contains("#") && LineShapes.isHashRow(data.get(0)))) {
            return true;
        }
        if (!LineShapes.consistsOf(data.get(0), "01 ,;\"") || fileHead.anyLine(LineShapes::isLifeHeader)) {
            return false;
        }
        if (listsCoordinates(data)) {
            return false;
        }
        return !LineShapes.isCoordinates(data.get(0))
                || (data.stream().allMatch(TWO_CELLS.asMatchPredicate()) && !PairList.areZerosAndOnesPairs(fileHead));
    }

    /** Under a first pair that is its size, a board two cells wide looks just like coordinates. */
    private static boolean isNamedBoardOfPairs(FileHead fileHead) {
        return fileHead.extension().equals("grid")
                && fileHead.data().size() > 1
                && !fileHead.anyLine(LineShapes::isLifeHeader)
                && fileHead.data().stream().skip(1).allMatch(TWO_CELLS.asMatchPredicate());
    }

    /** Pairs with other numbers than 0 and 1, under any sizes and counts such as 10. */
    private static boolean listsCoordinates(List<String> data) {
        List<String> pairs =
                data.stream().skip(1).dropWhile(PairList::isNumbers).toList();
        return pairs.stream().allMatch(LineShapes::isCoordinates)
                && !pairs.stream().allMatch(TWO_CELLS.asMatchPredicate());
    }

    /** A list is read as a grid only if the user says so, which makes its first numbers the sizes of a board. */
    @Override
    public void read(Lines lines, Draft draft) throws IOException {
        if (listsCoordinates(draft.fileHead().data())) {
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

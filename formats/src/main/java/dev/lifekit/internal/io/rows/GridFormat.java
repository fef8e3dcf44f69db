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
import dev.lifekit.internal.io.text.Lines;
import dev.lifekit.internal.io.text.Output;
import dev.lifekit.internal.io.text.SyntaxError;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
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

    /** Matches the rows and then the columns, as in {@code 4 8}, {@code 4,8} or {@code 4x8}. */
    private static final Pattern SIZE = Pattern.compile("(\\d{1,10})(?: *+[,x] *+| ++)(\\d{1,10})");

    private static final Pattern X_THEN_Y = Pattern.compile("(?i)[(\"]*+(?:x|col|column)[\",; ]++(?:y|row)[)\"]*+");

    private static final Pattern TWO_CELLS = Pattern.compile("[01]" + LineShapes.SEPARATOR + "[01][,;]?");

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
        PictureSurvey survey = new PictureSurvey(fileHead);
        if (survey.unusualMarks().isPresent() || survey.hasSizeAboveRows()) {
            return true;
        }
        List<String> data = fileHead.data();
        if (data.isEmpty()) {
            return LineShapes.isHashRow(fileHead.firstLine()) && !fileHead.anyLine(line -> !LineShapes.isHashRow(line));
        }
        if (hasSizeLine(fileHead)
                || fileHead.anyLine(line ->
                        LineShapes.isHashRow(line) && line.contains("#") && LineShapes.isHashRow(data.get(0)))) {
            return true;
        }
        if (!LineShapes.consistsOf(data.get(0), "01 ,;") || fileHead.anyLine(LineShapes::isLifeHeader)) {
            return false;
        }
        if (listsCoordinates(fileHead)) {
            return false;
        }
        if (!LineShapes.isCoordinates(data.get(0))) {
            return true;
        }
        // The first row is two numbers, so this may be Life 1.06. Any other
        // number, a # line or the extension settles that.
        if (!data.stream().allMatch(TWO_CELLS.asMatchPredicate())
                || fileHead.anyLine(line -> line.startsWith("#"))
                || fileHead.extension().matches("lif|life|l")) {
            return false;
        }
        if (!fileHead.extension().matches("grid|csv")) {
            throw fileHead.error(
                    "a file that tells its format",
                    "two columns of 0 and 1, which may be a board or coordinates; say --from grid or --from life106");
        }
        return true;
    }

    /** Pairs under a header that names them, or pairs with other numbers than 0 and 1 under a count such as 10. */
    private static boolean listsCoordinates(FileHead fileHead) {
        List<String> pairs = fileHead.data().subList(1, fileHead.data().size());
        boolean isNamed = fileHead.anyLine(line ->
                LineShapes.namesRowThenColumn(line) || X_THEN_Y.matcher(line).matches());
        return pairs.stream().allMatch(LineShapes::isCoordinates)
                && (isNamed
                        ? LineShapes.isCoordinates(fileHead.firstData())
                        : !pairs.stream().allMatch(TWO_CELLS.asMatchPredicate()));
    }

    /** Two numbers, followed by a row that is not two numbers. */
    private static boolean hasSizeLine(FileHead fileHead) {
        List<String> data = fileHead.data();
        Matcher size = SIZE.matcher(fileHead.firstData());
        if (!size.matches() || fileHead.anyLine(line -> line.regionMatches(true, 0, "#Life", 0, 5))) {
            return false;
        }
        // Rows of only # pass for comments, which leaves the size as the only data. Otherwise the extension may tell.
        if (data.size() == 1
                ? fileHead.anyLine(line -> line.length() > 1 && LineShapes.isHashRow(line))
                : fileHead.extension().equals("grid") && !LineShapes.consistsOf(data.get(0), "01 ,")) {
            return true;
        }
        String row = data.size() > 1 ? data.get(1) : "";
        boolean digitsUnderLargerSize = LineShapes.consistsOf(row, "01 ,")
                && !LineShapes.isCoordinates(row)
                && !LineShapes.consistsOf(fileHead.firstData(), "01 ,");
        return LineShapes.consistsOf(row, ".*#OoXx ,")
                || (digitsUnderLargerSize && row.replaceAll("[ ,]", "").length() > 1);
    }

    @Override
    public void read(Lines lines, Draft draft) throws IOException {
        new GridReader(lines, draft, hasSizeLine(draft.fileHead())).read();
    }

    @Override
    public void write(LifePattern pattern, WriteOptions options, Output out) {
        STYLE.in(options.marks()).write(pattern, out);
    }

    @Override
    public void rewrite(LifePattern pattern, OldFile old, WriteOptions options, Output out) {
        old.parsed().spelling().write(pattern, out);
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

package dev.lifekit.internal.io.life;

import dev.lifekit.LifePattern;
import dev.lifekit.Rule;
import dev.lifekit.internal.bridge.Rules;
import dev.lifekit.internal.io.Draft;
import dev.lifekit.internal.io.FileHead;
import dev.lifekit.internal.io.Frames;
import dev.lifekit.internal.io.LineShapes;
import dev.lifekit.internal.io.OldFile;
import dev.lifekit.internal.io.ReadableFormat;
import dev.lifekit.internal.io.Trait;
import dev.lifekit.internal.io.WritableFormat;
import dev.lifekit.internal.io.WriteOptions;
import dev.lifekit.internal.io.comments.FieldComments;
import dev.lifekit.internal.io.table.SheetPairs;
import dev.lifekit.internal.io.table.SheetSurvey;
import dev.lifekit.internal.io.text.Lines;
import dev.lifekit.internal.io.text.Output;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * The coordinates of each live cell. It is written with no comments, since common readers turn their digits into cells.
 *
 * <pre>
 * #Life 1.06
 * 0 -1
 * 1 0
 * </pre>
 */
public final class Life106Format implements ReadableFormat, WritableFormat {
    private static final int MOST_PREAMBLE_LINES = 6;

    @Override
    public String name() {
        return "life106";
    }

    @Override
    public List<String> extensions() {
        return List.of("lif", "life");
    }

    @Override
    public boolean recognises(FileHead fileHead) {
        String first = fileHead.firstData();
        boolean declared = fileHead.anyLine(line -> line.regionMatches(true, 0, "#Life 1.06", 0, 10));
        return isList(fileHead)
                || new SheetSurvey(fileHead).mayBePairs()
                || (declared && !LineShapes.isPictureRow(first));
    }

    /** Whether the data are pairs, perhaps under sizes and counts or a damaged line. */
    private static boolean isList(FileHead fileHead) {
        return fileHead.data().stream()
                        .limit(MOST_PREAMBLE_LINES + 1)
                        .anyMatch(line -> LineShapes.isCoordinates(line)
                                || CoordinateReader.isGrouped(line)
                                || CoordinateReader.isRunOn(line))
                && !LineShapes.isPictureRow(fileHead.firstData());
    }

    @Override
    public void read(Lines lines, Draft draft) throws IOException {
        FileHead head = draft.fileHead();
        SheetSurvey survey = new SheetSurvey(head);
        if (survey.mayBePairs()
                && survey.isSheet()
                && !head.anyLine(line -> CoordinateReader.isGrouped(line) || line.matches("#[APR]\\b.*"))) {
            new SheetPairs(lines, draft, survey).read();
        } else {
            new LifeFileReader(lines, draft).read();
        }
    }

    @Override
    public void write(LifePattern pattern, WriteOptions options, Output out) {
        out.line("#Life 1.06");
        if (!pattern.rule().equals(Rule.LIFE)) {
            out.line(LifeFileReader.ruleLine(pattern.rule()));
        }
        pattern.cells().forEachRun((y, firstX, lastX) -> {
            for (long i = 0; i <= lastX - firstX; i++) {
                out.number(firstX + i).ascii(' ').number(y).ascii('\n');
            }
        });
    }

    /** A file that has words is evidently read by programs that can take them, so they are kept. */
    @Override
    public void rewrite(LifePattern pattern, OldFile old, WriteOptions options, Output out) {
        write(pattern, options, out);
        FieldComments.words(pattern).forEach(line -> out.line(("#D " + line).stripTrailing()));
    }

    @Override
    public double size(LifePattern pattern, long limit) {
        int line = pattern.cells()
                .bounds()
                .map(box -> digits(box.minX(), box.maxX()) + digits(box.minY(), box.maxY()) + 2)
                .orElse(0);
        return pattern.cells().population().doubleValue() * line;
    }

    private static int digits(long min, long max) {
        return Math.max(Long.toString(min).length(), Long.toString(max).length());
    }

    @Override
    public Set<Trait> loses(LifePattern pattern) {
        return Trait.present(
                pattern, Trait.NAME, Trait.AUTHOR, Trait.COMMENTS, Trait.GENERATION, Trait.MARKINGS, Trait.RULE_FILE);
    }

    @Override
    public List<String> caveats(LifePattern pattern, WriteOptions options) {
        List<String> caveats = new ArrayList<>(Frames.beyond32Bits(pattern));
        Rule rule = Rules.withoutMarkings(pattern.rule());
        if (!rule.equals(Rule.LIFE)) {
            caveats.add(
                    rule.toString().contains("-")
                            ? "LifeViewer takes a #R line of Life 1.06 with a minus sign for a cell, and runs Life; rle is safe"
                            : "LifeViewer ignores the #R line of Life 1.06, and runs Life on the plane; rle is safe");
        }
        return caveats;
    }
}

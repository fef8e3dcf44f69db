package dev.lifekit.internal.formats.life;

import dev.lifekit.LifePattern;
import dev.lifekit.Rule;
import dev.lifekit.internal.formats.Frames;
import dev.lifekit.internal.formats.NamedFormat;
import dev.lifekit.internal.formats.Trait;
import dev.lifekit.internal.formats.comments.FieldComments;
import dev.lifekit.internal.formats.read.Draft;
import dev.lifekit.internal.formats.read.FileHead;
import dev.lifekit.internal.formats.read.ReadableFormat;
import dev.lifekit.internal.formats.table.SheetPairs;
import dev.lifekit.internal.formats.table.SheetSurvey;
import dev.lifekit.internal.formats.text.Lines;
import dev.lifekit.internal.formats.text.Output;
import dev.lifekit.internal.formats.write.OldFile;
import dev.lifekit.internal.formats.write.WritableFormat;
import dev.lifekit.internal.formats.write.WriteOptions;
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
public final class Life106Format extends NamedFormat implements ReadableFormat, WritableFormat {
    public Life106Format() {
        super("life106", Kind.PLACES, "lif", "life");
    }

    @Override
    public void read(Lines lines, Draft draft) throws IOException {
        FileHead head = draft.fileHead();
        SheetSurvey survey = new SheetSurvey(head);
        if (!survey.hasDecimalCommas()
                && head.data().size() > 1
                && head.data().stream().allMatch(line -> line.matches("-?\\d++,0++[; ]-?\\d++,0++"))) {
            throw head.error(
                    "one pair on a line",
                    "numbers whose commas may be decimal; if they are, put the header x;y above them");
        }
        boolean isList = !survey.hasDecimalCommas()
                && head.anyLine(line -> CoordinateReader.isGrouped(line) || line.matches("#[APR]\\b.*"));
        if (survey.mayBePairs() && survey.isSheet() && !isList) {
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
        Rule rule = pattern.rule().withoutMarkings();
        if (!rule.equals(Rule.LIFE)) {
            caveats.add(
                    rule.toString().contains("-")
                            ? "LifeViewer takes a #R line of Life 1.06 with a minus sign for a cell, and runs Life; rle is safe"
                            : "LifeViewer ignores the #R line of Life 1.06, and runs Life on the plane; rle is safe");
        }
        return caveats;
    }
}

package dev.lifekit.internal.formats.rle;

import dev.lifekit.Bounds;
import dev.lifekit.LifePattern;
import dev.lifekit.internal.bridge.Trees;
import dev.lifekit.internal.formats.Frames;
import dev.lifekit.internal.formats.NamedFormat;
import dev.lifekit.internal.formats.comments.HashComments;
import dev.lifekit.internal.formats.read.Draft;
import dev.lifekit.internal.formats.read.LineShapes;
import dev.lifekit.internal.formats.read.ParsedPattern;
import dev.lifekit.internal.formats.read.ReadableFormat;
import dev.lifekit.internal.formats.read.Script;
import dev.lifekit.internal.formats.text.Lines;
import dev.lifekit.internal.formats.text.Output;
import dev.lifekit.internal.formats.text.SyntaxError;
import dev.lifekit.internal.formats.text.Text;
import dev.lifekit.internal.formats.write.OldFile;
import dev.lifekit.internal.formats.write.WritableFormat;
import dev.lifekit.internal.formats.write.WriteOptions;
import dev.lifekit.internal.tree.Planes;
import dev.lifekit.internal.tree.RunCount;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Run-length encoding, with Golly's extension for position and generation.
 *
 * <pre>
 * #CXRLE Pos=-1,-1 Gen=4
 * #N Glider
 * x = 3, y = 3, rule = B3/S23
 * bo$2bo$3o!
 * </pre>
 */
public final class RleFormat extends NamedFormat implements ReadableFormat, WritableFormat {

    public RleFormat() {
        super("rle", Kind.EVERYTHING, "rle");
    }

    @Override
    public void read(Lines lines, Draft draft) throws IOException {
        draft.setFraming(ParsedPattern.Framing.HEADER);
        new RleHeaderReader(lines, draft).read();
        if (new RleBodyReader(lines, draft).read()) {
            readTrailer(lines, draft);
        }
    }

    /** What follows the {@code !} is comment, up to a rule file. RLE inside a LifeViewer script is no second pattern. */
    private static void readTrailer(Lines lines, Draft draft) throws IOException {
        Script script = new Script();
        SyntaxError second = null;
        do {
            lines.skipSpaces();
            if (LineShapes.opensRuleFile(lines.head())
                    && !script.isOpen()
                    && !draft.describesBuiltInRule(lines.head())) {
                readRuleFile(lines, draft);
            }
            String head = lines.head();
            if (second == null
                    && (LineShapes.isRleHeader(head)
                            || (LineShapes.isRleBody(head) && head.matches(".*\\$.*|.*\\do!")))) {
                second = draft.secondPattern();
            }
            if (script.covers(head) && !script.isOpen()) {
                second = null;
            } else if (second != null && !script.isOpen()) {
                break;
            }
            // After the cells, #P and #R are only comments: they neither move the pattern nor change its rule.
            if (head.startsWith("#") && "PR".indexOf(HashComments.tag(head)) < 0) {
                RleComments.read(lines.rest(), draft);
            } else if (!head.isEmpty()) {
                draft.addComment(lines.rest().value());
            }
        } while (lines.next());
        if (second != null) {
            throw second;
        }
    }

    /** Leaves the cursor at the end of the file, or at the header of a second pattern. */
    private static void readRuleFile(Lines lines, Draft draft) throws IOException {
        Text first = lines.rest();
        StringBuilder text = new StringBuilder(first.value());
        for (long line = first.line(); lines.next() && !LineShapes.endsRuleFile(lines.head()); line = lines.line()) {
            text.append("\n".repeat((int) (lines.line() - line)))
                    .append(" ".repeat(lines.indent()))
                    .append(lines.rest().value());
        }
        draft.embedRuleFile(first, text.toString());
    }

    @Override
    public void write(LifePattern pattern, WriteOptions options, Output out) {
        write(pattern, pattern.states().bounds().orElse(null), options, out);
    }

    @Override
    public void rewrite(LifePattern pattern, OldFile old, WriteOptions options, Output out) {
        write(pattern, old.marginsFor(pattern).or(pattern.states()::bounds).orElse(null), options, out);
    }

    private static void write(LifePattern pattern, @Nullable Bounds bounds, WriteOptions options, Output out) {
        boolean hasGeneration = pattern.generation().signum() != 0;
        if (options.statesPosition()
                || hasGeneration
                || (bounds != null && !Frames.isWhereAssumed(bounds, pattern.rule()))) {
            out.text("#CXRLE Pos=" + (bounds == null ? "0,0" : bounds.minX() + "," + bounds.minY()));
            out.line(hasGeneration ? " Gen=" + pattern.generation() : "");
        }
        HashComments.writeWords(pattern, out);
        out.line((bounds == null ? "x = 0, y = 0" : "x = " + bounds.width() + ", y = " + bounds.height()) + ", rule = "
                + pattern.rule());
        RunLines body = new RunLines(out);
        Planes cells = Trees.of(pattern.states());
        if (bounds != null && pattern.hasStates()) {
            cells.forEachRun(new MultiStateWriter(body, bounds.minX(), bounds.minY()));
        } else if (bounds != null) {
            TwoStateWriter.write(cells.plane(0), body, bounds.minX(), bounds.minY());
        }
        body.finish();
        if (pattern.rule().carriesRuleFile()) {
            out.line("");
            // An example in its description must not pass for a second pattern.
            pattern.rule()
                    .ruleFile()
                    .orElseThrow()
                    .forEach(line -> out.line(LineShapes.endsRuleFile(line.strip()) ? "# " + line : line));
        }
    }

    /** A live run and the gap before it take about three bytes. Counting runs is left for patterns that may be large. */
    @Override
    public double size(LifePattern pattern, long limit) {
        Planes cells = Trees.of(pattern.states());
        double runs = 0;
        for (int bit = 0; bit < cells.size(); bit++) {
            double population = cells.plane(bit).population().doubleValue();
            runs += 3 * population * cells.size() <= limit ? population : RunCount.of(cells.plane(bit));
        }
        return 3 * runs;
    }

    @Override
    public List<String> caveats(LifePattern pattern, WriteOptions options) {
        List<String> caveats = new ArrayList<>(Frames.beyond32Bits(pattern));
        if (options.file().gzip() && pattern.rule().carriesRuleFile()) {
            caveats.add("Golly reads no rule file inside compressed RLE; plain rle is safe");
        }
        return caveats;
    }
}

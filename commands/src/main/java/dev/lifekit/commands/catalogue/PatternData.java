package dev.lifekit.commands.catalogue;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.lifekit.Bounds;
import dev.lifekit.LifePattern;
import dev.lifekit.LimitException;
import dev.lifekit.commands.report.JsonLine;
import dev.lifekit.internal.bridge.Rules;
import dev.lifekit.internal.formats.Frames;
import dev.lifekit.internal.formats.detect.FileFormats;
import dev.lifekit.internal.formats.files.AtomicFile;
import dev.lifekit.internal.formats.save.PatternOutput;
import dev.lifekit.internal.formats.write.WriteOptions;
import dev.lifekit.internal.limits.Refusal;
import dev.lifekit.internal.rule.Grid;
import dev.lifekit.internal.rule.Transition;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The file from which the page takes one pattern's cells, when its view is opened. It is a script, since a page that is opened
 * from a file may load no other kind.
 */
final class PatternData {
    private static final long MAX_BYTES = 4 << 20;

    /** The player is given a table of every cell round a grid, so a larger grid has no player. */
    private static final long MAX_PERIMETER = 40_000;

    private PatternData() {}

    /** Returns false if the pattern is too large for a page, or if RLE cannot hold it. */
    static boolean write(LifePattern pattern, String id, Path file) throws IOException {
        String rle;
        try {
            LifePattern whole = pattern.withRule(pattern.rule().carryingRuleFile());
            rle = new String(
                    PatternOutput.toBytes(whole, FileFormats.RLE, WriteOptions.STANDARD.withMaxOutput(MAX_BYTES)),
                    UTF_8);
        } catch (LimitException | Refusal e) {
            return false;
        }
        String json = JsonLine.of(fields -> {
            fields.writeStringField("id", id);
            fields.writeStringField("rle", rle);
            writeWorld(pattern, fields);
        });
        AtomicFile.write(file, out -> out.write(("receivePattern(" + json.strip() + ");\n").getBytes(UTF_8)));
        return true;
    }

    /** The rule's table for this generation and the next, and on a grid its size, the pattern's place, and what lies beyond its edges. */
    private static void writeWorld(LifePattern pattern, JsonGenerator json) throws IOException {
        Grid grid = Rules.gridOf(pattern.rule());
        boolean hasPlayableGrid = !grid.isBounded()
                || (grid.width() > 0
                        && grid.height() > 0
                        && 2 * (grid.width() + grid.height()) <= MAX_PERIMETER
                        && Frames.whole(pattern).equals(pattern.rule().board()));
        if (!(Rules.of(pattern.rule()) instanceof Transition rule) || !hasPlayableGrid) {
            return;
        }
        json.writeArrayFieldStart("tables");
        for (boolean isOdd :
                List.of(pattern.generation().testBit(0), !pattern.generation().testBit(0))) {
            Transition listed = rule.ofListedCells(isOdd);
            json.writeString(IntStream.range(0, Transition.BLOCKS)
                    .mapToObj(block -> listed.lives(block) ? "1" : "0")
                    .collect(Collectors.joining()));
        }
        json.writeEndArray();
        if (grid.isBounded()) {
            Bounds board = pattern.rule().board().orElseThrow();
            Bounds cells = pattern.cells().bounds().orElse(board);
            json.writeObjectFieldStart("grid");
            json.writeNumberField("width", grid.width());
            json.writeNumberField("height", grid.height());
            json.writeNumberField("left", cells.minX() - board.minX());
            json.writeNumberField("top", cells.minY() - board.minY());
            json.writeArrayFieldStart("seen");
            for (long y = -1; y <= grid.height(); y++) {
                for (long x = -1; x <= grid.width(); x += grid.hasRow(y) ? grid.width() + 1 : 1) {
                    Grid.Cell cell = grid.cellSeenAt(x, y);
                    if (cell != null) {
                        json.writeArray(new long[] {x, y, cell.x(), cell.y()}, 0, 4);
                    }
                }
            }
            json.writeEndArray();
            json.writeEndObject();
        }
    }
}

package dev.lifekit.internal.testing.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifekit.Bounds;
import dev.lifekit.LifePattern;
import dev.lifekit.internal.formats.Frames;
import dev.lifekit.internal.formats.Marks;
import dev.lifekit.internal.formats.detect.FileFormats;
import dev.lifekit.internal.formats.save.PatternOutput;
import dev.lifekit.internal.formats.write.WritableFormat;
import dev.lifekit.internal.formats.write.WriteOptions;
import dev.lifekit.internal.limits.Refusal;
import java.io.IOException;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * How a program wants its input spelt.
 *
 * @param format a format that lifekit both writes and reads
 * @param marks the characters of the cells, if they are not the format's own
 * @param separator what stands between two cells of a row
 * @param header a line or several to go first, with placeholders; empty for none
 */
public record Dialect(WritableFormat format, Optional<Marks> marks, String separator, String header) {
    static final String GENERATIONS = "{generations}";

    /** A format just as lifekit writes it. */
    public static Dialect of(WritableFormat format) {
        return new Dialect(format, Optional.empty(), "", "");
    }

    /** Rows of 0 and 1. */
    public static Dialect usual() {
        return of(FileFormats.GRID);
    }

    public Dialect {
        if ((marks.isPresent() || !separator.isEmpty()) && format.cellMarks().isEmpty()) {
            throw new Refusal("expected a format with a character for each cell, such as grid, found " + format.name());
        }
    }

    /** The characters that cells are sent as. */
    public Marks marksInUse() {
        return marks.or(() -> format.cellMarks().map(Marks::parse)).orElse(Marks.COMMON.get(0));
    }

    public String write(LifePattern input, long generations) throws IOException {
        String head = header.isEmpty() ? "" : fillIn(header, input, generations) + "\n";
        if (marks.isEmpty() && separator.isEmpty()) {
            return head + new String(PatternOutput.toBytes(input, format, WriteOptions.STANDARD.withBareRows()), UTF_8);
        }
        Marks spelling = marksInUse();
        int[][] rows = Frames.whole(input).isEmpty() ? new int[1][1] : input.toIntArray();
        return Stream.of(rows)
                .map(row -> IntStream.of(row)
                        .mapToObj(cell -> cell == 0 ? spelling.dead() : spelling.alive())
                        .collect(Collectors.joining(separator, "", "\n")))
                .collect(Collectors.joining("", head, ""));
    }

    /** Replaces the placeholders that a header and a command have in common. */
    static String fillIn(String text, LifePattern input, long generations) {
        Bounds frame = Frames.wholeOrOneCell(input);
        return text.replace("{rows}", frame.height().toString())
                .replace("{columns}", frame.width().toString())
                .replace(GENERATIONS, Long.toString(generations));
    }
}

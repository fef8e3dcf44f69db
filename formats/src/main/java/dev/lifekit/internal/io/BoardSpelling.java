package dev.lifekit.internal.io;

import dev.lifekit.Bounds;
import dev.lifekit.LifePattern;
import dev.lifekit.internal.io.text.Output;
import java.util.List;
import java.util.Optional;

/**
 * How a board was written, so that it can be rewritten for the program that reads it.
 *
 * @param separator what stands between two cells of a row
 * @param sizeSeparator what stands between the two numbers of the size line, if there is such a line
 * @param generationLine the line that gives the generation, if there is one
 * @param words the titles and comments, as they were written
 */
public record BoardSpelling(
        int dead,
        int alive,
        String separator,
        Optional<String> sizeSeparator,
        Optional<String> generationLine,
        List<String> words) {
    static final BoardSpelling USUAL = new BoardSpelling('0', '1', "", Optional.empty(), Optional.empty(), List.of());

    /** Writes the lines that the old board had above it, but for comments that the pattern has lost, and then its rows. */
    public void write(LifePattern old, LifePattern pattern, Output out) {
        List<String> lost = old.comments().stream()
                .filter(comment -> !pattern.comments().contains(comment))
                .toList();
        words.stream().filter(line -> lost.stream().noneMatch(line::contains)).forEach(out::line);
        generationLine.ifPresent(
                line -> out.line(line.replaceFirst("\\d+", pattern.generation().toString())));
        Bounds frame = Frames.wholeOrOneCell(pattern);
        sizeSeparator.ifPresent(between -> out.line(frame.height() + between + frame.width()));
        // Nothing but dots would be plaintext, which has no edges.
        boolean onlyDots = dead == '.' && pattern.cells().isEmpty() && sizeSeparator.isEmpty();
        new RowWriter(onlyDots ? '0' : dead, alive, separator, "", "\n", "\n").write(pattern, out);
    }
}

package dev.lifekit.internal.formats.read;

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
}

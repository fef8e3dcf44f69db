package dev.lifekit.codec;

import java.util.Optional;

/**
 * How a board was written, so that it can be rewritten for the program that reads it.
 *
 * @param separator what stands between two cells of a row
 * @param sizeSeparator what stands between the two numbers of the size line, or nothing if there is no such line
 * @param generationEnding what follows the number in the line that gives the generation, if there is such a line
 */
public record BoardSpelling(
        char dead, char alive, String separator, Optional<String> sizeSeparator, Optional<String> generationEnding) {
    static final BoardSpelling USUAL = new BoardSpelling('0', '1', "", Optional.empty(), Optional.empty());
}

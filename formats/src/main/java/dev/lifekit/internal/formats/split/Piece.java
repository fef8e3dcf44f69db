package dev.lifekit.internal.formats.split;

import java.util.List;

/**
 * The part of a text that holds one pattern.
 *
 * @param start the index of its first byte, which starts a line
 * @param end the index after its last byte
 * @param line the number of its first line
 * @param title the name that the text around it gives it, or the empty string
 * @param extension the extension that suits it, or the empty string if the text's own does
 * @param headings earlier lines that give its rule or the order of its columns
 */
public record Piece(int start, int end, long line, String title, String extension, List<String> headings) {
    Piece under(List<String> lines) {
        return new Piece(start, end, line, title, extension, lines);
    }
}

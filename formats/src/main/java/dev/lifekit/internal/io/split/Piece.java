package dev.lifekit.internal.io.split;

/**
 * The part of a text that holds one pattern.
 *
 * @param start the index of its first byte, which starts a line
 * @param end the index after its last byte
 * @param line the number of its first line
 * @param title the name that the text around it gives it, or the empty string
 * @param extension the extension that suits it, or the empty string if the text's own does
 */
public record Piece(int start, int end, long line, String title, String extension) {}

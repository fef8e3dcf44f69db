package dev.lifekit.internal.io.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;

/** Decodes UTF-8, or else Windows-1252, and knows what word processors do to dots, minus signs and spaces. */
public final class Typography {
    /** Three dots in one character. */
    static final int ELLIPSIS = 0x2026;

    private Typography() {}

    public static String decode(byte[] bytes, int from, int to) {
        for (int at = from; at < to; ) {
            int length = bytes[at] >= 0 ? 1 : sequenceLength(bytes, at, to);
            if (length == 0) {
                return new String(bytes, from, to - from, Charset.forName("windows-1252"));
            }
            at += length;
        }
        return new String(bytes, from, to - from, UTF_8);
    }

    /** The length of the UTF-8 sequence that starts with a byte above 127, or 0 if none does. */
    static int sequenceLength(byte[] bytes, int at, int end) {
        // The first byte has as many leading ones as the sequence has bytes.
        int length = Integer.numberOfLeadingZeros(~bytes[at] & 0xFF) - 24;
        if (length < 2 || length > 4 || at + length > end) {
            return 0;
        }
        for (int i = 1; i < length; i++) {
            if ((bytes[at + i] & 0xC0) != 0x80) {
                return 0;
            }
        }
        return length;
    }

    /** The character as it was before a word processor saw it. */
    static int plain(int character) {
        return switch (character) {
            case '\t', '\f', 0x1A, 0xA0, 0x2002, 0x2003, 0x2007, 0x2009, 0x200B, 0x202F, 0x3000, 0xFEFF -> ' ';
            case 0x2010, 0x2011, 0x2012, 0x2013, 0x2014, 0x2212 -> '-';
            case 0xB7, 0x2024, 0x22C5, ELLIPSIS -> '.';
            case 0x201C, 0x201D, 0x201E -> '"';
            case 0x2018, 0x2019 -> '\'';
            case 0x2217 -> '*';
            default -> character;
        };
    }

    static String plain(String text) {
        StringBuilder plain = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            plain.append((char) plain(text.charAt(i)));
            if (text.charAt(i) == ELLIPSIS) {
                plain.append("..");
            }
        }
        return plain.toString();
    }
}

package dev.lifekit.internal.formats.text;

/** Knows what word processors do to dots, minus signs and spaces. */
final class Typography {
    /** Three dots in one character. */
    static final int ELLIPSIS = 0x2026;

    private Typography() {}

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

package dev.lifekit.internal.io.picture;

/** The colours of a picture in two states. Missing and extra are told apart with every common kind of colour blindness. */
enum Palette {
    PAPER(0xFFFFFF),
    CELL(0x000000),
    GRID(0xD9D9D9),
    EDGE(0x5B8DB8),
    MISSING(0x0072B2),
    EXTRA(0xD55E00);

    final int rgb;

    Palette(int rgb) {
        this.rgb = rgb;
    }

    static String css(int rgb) {
        return "#" + Integer.toHexString(0x1000000 | rgb).substring(1);
    }
}

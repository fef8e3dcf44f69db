package dev.lifekit.internal.formats.picture;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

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

    /** The colours in order, made up to a power of two. */
    static int[] colours() {
        return Arrays.copyOf(Stream.of(values()).mapToInt(colour -> colour.rgb).toArray(), 8);
    }

    /** Its place among the {@link #colours}. */
    int index() {
        return List.of(values()).indexOf(this);
    }

    static String css(int rgb) {
        return "#" + Integer.toHexString(0x1000000 | rgb).substring(1);
    }
}

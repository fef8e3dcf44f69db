package dev.lifekit.internal.formats.picture;

import java.util.List;

/** The digits and the few letters that a chart needs, so that a PNG looks the same on a machine with no fonts. */
final class DotFont {
    static final int HEIGHT = 7;

    /** The columns of a character and of the gap after it. */
    private static final int PITCH = 6;

    private static final String CHARACTERS = "0123456789.,adefghilnoprstuw";
    private static final int CHARACTERS_IN_A_LINE = 14;
    private static final List<String> ROWS = """
            .###. ..#.. .###. .###. ...#. ##### .###. ##### .###. .###. ..... ..... .###. ####.
            #...# .##.. #...# #...# ..##. #.... #.... ....# #...# #...# ..... ..... #...# #...#
            #...# ..#.. ....# ....# .#.#. ####. #.... ...#. #...# #...# ..... ..... #...# #...#
            #...# ..#.. ...#. ..##. #..#. ....# ####. ..#.. .###. .#### ..... ..... ##### #...#
            #...# ..#.. ..#.. ....# ##### ....# #...# ..#.. #...# ....# ..... ..##. #...# #...#
            #...# ..#.. .#... #...# ...#. #...# #...# ..#.. #...# ....# .##.. ..##. #...# #...#
            .###. .###. ##### .###. ...#. .###. .###. ..#.. .###. .###. .##.. .##.. #...# ####.
            ##### ##### .###. #...# .###. #.... #...# .###. ####. ####. .#### ##### #...# #...#
            #.... #.... #...# #...# ..#.. #.... ##..# #...# #...# #...# #.... ..#.. #...# #...#
            #.... #.... #.... #...# ..#.. #.... ##..# #...# #...# #...# #.... ..#.. #...# #...#
            ####. ####. #..## ##### ..#.. #.... #.#.# #...# ####. ####. .###. ..#.. #...# #.#.#
            #.... #.... #...# #...# ..#.. #.... #..## #...# #.... #.#.. ....# ..#.. #...# #.#.#
            #.... #.... #...# #...# ..#.. #.... #..## #...# #.... #..#. ....# ..#.. #...# ##.##
            ##### #.... .#### #...# .###. ##### #...# .###. #.... #...# ####. ..#.. .###. #...#
            """.lines().toList();

    private DotFont() {}

    static int width(String text) {
        return PITCH * text.length() - 1;
    }

    /** Any other character is a space. */
    static void forEachDot(String text, Bitmap.DotVisitor visitor) {
        for (int x = 0; x < width(text); x++) {
            int index = CHARACTERS.indexOf(text.charAt(x / PITCH));
            for (int y = 0; y < HEIGHT && index >= 0; y++) {
                String row = ROWS.get(index / CHARACTERS_IN_A_LINE * HEIGHT + y);
                if (row.startsWith("#", index % CHARACTERS_IN_A_LINE * PITCH + x % PITCH)) {
                    visitor.dot(x, y);
                }
            }
        }
    }
}

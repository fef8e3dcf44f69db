package dev.lifekit;

import dev.lifekit.Oracle.Law;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Alan Hensel's notation, worked out from a picture of each letter. It shares nothing with the rule parser. */
final class IsotropicOracle {
    /** Under each name are the three rows of its block. */
    private static final List<String> CHARTS = List.of("""
            0   1c  1e  2c  2e  2k  2a  2i  2n
            ... o.. .o. o.o .o. .o. oo. .o. o..
            ... ... ... ... o.. ... ... ... ...
            ... ... ... ... ... ..o ... .o. ..o
            """, """
            3c  3e  3k  3a  3i  3n  3y  3q  3j  3r
            o.o .o. .o. oo. ooo o.o o.o oo. .oo oo.
            ... o.o o.. o.. ... o.. ... ... o.. ...
            o.. ... ..o ... ... ... .o. ..o ... .o.
            """, """
            4c  4e  4k  4a  4i  4n  4y  4q  4j  4r  4t  4w  4z
            o.o .o. .oo ooo o.o ooo o.o oo. .oo oo. ooo o.. oo.
            ... o.o o.. o.. o.o ... ... o.. o.. o.o ... o.. ...
            o.o .o. ..o ... ... o.. oo. ..o .o. ... .o. .oo .oo
            """);

    /** The name, such as 2a, of each of the 256 pictures. A picture is its rows in one string, with a dead centre. */
    private static final Map<String, String> NAMES = readCharts();

    private IsotropicOracle() {}

    /** All 51 names, sorted. */
    static List<String> names() {
        return NAMES.values().stream().distinct().sorted().toList();
    }

    static Law law(Set<String> births, Set<String> survivals) {
        return block -> {
            char[] picture = new char[9];
            for (int i = 0; i < 9; i++) {
                picture[i] = i != 4 && block[i] ? 'o' : '.';
            }
            return (block[4] ? survivals : births).contains(Objects.requireNonNull(NAMES.get(new String(picture))));
        };
    }

    private static Map<String, String> readCharts() {
        Map<String, String> names = new HashMap<>();
        for (String chart : CHARTS) {
            List<String[]> lines =
                    chart.lines().map(line -> line.split(" +", -1)).toList();
            for (int i = 0; i < lines.get(0).length; i++) {
                String name = lines.get(0)[i];
                String picture = lines.get(1)[i] + lines.get(2)[i] + lines.get(3)[i];
                addImages(names, picture, name);
                // Five to eight neighbours take the letter of the gaps that they leave.
                int count = name.charAt(0) - '0';
                if (count < 4) {
                    addImages(names, negative(picture), (8 - count) + name.substring(1));
                }
            }
        }
        return names;
    }

    /** Two mirrors taken in turn, one upright and one diagonal, lead through all eight images. */
    private static void addImages(Map<String, String> names, String picture, String name) {
        String image = picture;
        for (int mirror = 0; mirror < 8; mirror++) {
            names.put(image, name);
            char[] next = new char[9];
            for (int i = 0; i < 9; i++) {
                next[i] = image.charAt(mirror % 2 == 0 ? i / 3 * 3 + 2 - i % 3 : i % 3 * 3 + i / 3);
            }
            image = new String(next);
        }
    }

    private static String negative(String picture) {
        char[] negative = new char[9];
        for (int i = 0; i < 9; i++) {
            negative[i] = i != 4 && picture.charAt(i) == '.' ? 'o' : '.';
        }
        return new String(negative);
    }
}

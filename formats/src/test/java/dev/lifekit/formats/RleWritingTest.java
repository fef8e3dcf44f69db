package dev.lifekit.formats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Cells;
import dev.lifekit.LifePattern;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class RleWritingTest {
    @Property(seed = "31", tries = 200)
    void runsAreAsLongAsTheyCanBeAndFillEachLine(@ForAll long seed) {
        Random random = new Random(seed);
        String[] rows = randomRows(random);
        long[] places = {0, -37, Long.MIN_VALUE, Long.MAX_VALUE - 999};
        Cells.Builder cells = Cells.builder();
        for (int y = 0; y < rows.length; y++) {
            for (int x = rows[y].indexOf('o'); x >= 0; x = rows[y].indexOf('o', x + 1)) {
                cells.add(x, y);
            }
        }

        assertThat(bodyOf(cells.build().translate(places[random.nextInt(places.length)], 0)))
                .isEqualTo(spell(String.join("$", rows).replaceAll("b+(\\$|$)", "$1") + "!"));
    }

    @Test
    void aRunMaySpanTheWholeRange() {
        Cells cells = Cells.builder()
                .addRun(0, Long.MIN_VALUE, Long.MAX_VALUE)
                .add(Long.MIN_VALUE, 1)
                .add(Long.MAX_VALUE, 1)
                .build();

        assertThat(bodyOf(cells)).isEqualTo("18446744073709551615oo$o18446744073709551614bo!\n");
    }

    /** Rows of b and o that repeat a random motif, from noise to long runs. The first and the last start with a live cell. */
    private static String[] randomRows(Random random) {
        String[] rows = new String[1 + random.nextInt(5)];
        for (int y = 0; y < rows.length; y++) {
            int longestRun = 1 << random.nextInt(8);
            StringBuilder motif = new StringBuilder();
            while (motif.length() < 320) {
                motif.append((random.nextBoolean() ? "b" : "o").repeat(1 + random.nextInt(longestRun)));
            }
            String row = random.nextInt(4) == 0 ? motif.substring(0, 16).repeat(20) : motif.toString();
            rows[y] = (y == 0 || y == rows.length - 1 ? "o" : "") + row.substring(0, random.nextInt(320));
        }
        return rows;
    }

    /** Counts the runs in a text that has a character for each cell, and breaks the lines as late as it may. */
    private static String spell(String tags) {
        StringBuilder text = new StringBuilder();
        int start = 0;
        for (int end = 1; end <= tags.length(); end++) {
            if (end == tags.length() || tags.charAt(end) != tags.charAt(start)) {
                String run = (end - start == 1 ? "" : String.valueOf(end - start)) + tags.charAt(start);
                int column = text.length() - text.lastIndexOf("\n") - 1;
                text.append(column + run.length() > 70 ? "\n" : "").append(run);
                start = end;
            }
        }
        return text + "\n";
    }

    private static String bodyOf(Cells cells) {
        String file = Texts.write(LifePattern.of(cells), Format.RLE);
        return file.substring(file.indexOf("B3/S23\n") + "B3/S23\n".length());
    }
}

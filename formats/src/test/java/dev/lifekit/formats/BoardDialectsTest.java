package dev.lifekit.formats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Cells;
import dev.lifekit.LifePattern;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Random boards, printed in random dialects, never come back as other cells without a warning. */
class BoardDialectsTest {
    private static final List<String> MARKS = List.of(
            "0/1",
            "./*",
            "./O",
            "./#",
            "./X",
            "-/x",
            "_/@",
            "./+",
            "./0",
            "□/■",
            " /#",
            " /*",
            "/1",
            "/X",
            "false/true",
            "0.0/1.0",
            "\"0\"/\"1\"",
            "O/X",
            "-/#");
    private static final List<String> SEPARATORS = List.of("", " ", ",", ", ", ";", "\t");
    private static final List<String> HEADS =
            List.of("", "", "R C~", "C R~", "R~C~", "RxC~", "My board~", "Generation 1:~R C~");

    private static <T> T any(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }

    @Test
    void noBoardIsSilentlyMisread() throws IOException {
        Random random = new Random(1970);
        List<String> misread = new ArrayList<>();
        int right = 0;
        int trials = 1500;
        for (int trial = 0; trial < trials; trial++) {
            boolean[][] board = new boolean[3 + random.nextInt(10)][3 + random.nextInt(10)];
            for (boolean[] row : board) {
                IntStream.range(0, row.length).forEach(x -> row[x] = random.nextInt(5) < 2);
            }
            String[] marks = any(MARKS, random).split("/", -1);
            String chosen = any(SEPARATORS, random);
            // Words need a separator, and an empty field one that can be seen.
            String separator =
                    marks[0].length() != 1 && (chosen.isEmpty() || (marks[0].isEmpty() && chosen.equals(" ")))
                            ? ","
                            : chosen;
            String text = any(HEADS, random)
                            .replace("R", Integer.toString(board.length))
                            .replace("C", Integer.toString(board[0].length))
                    + Stream.of(board)
                            .map(row -> IntStream.range(0, row.length)
                                    .mapToObj(x -> marks[row[x] ? 1 : 0])
                                    .collect(Collectors.joining(separator, "", "~")))
                            .collect(Collectors.joining());
            try {
                PatternFile file =
                        Texts.read(PatternReader.standard(), any(List.of("a.txt", "a.csv", "a"), random), text);
                if (Texts.shape(file.pattern()).equals(Texts.shape(LifePattern.of(Cells.of(board))))) {
                    right++;
                } else if (file.warnings().isEmpty()) {
                    misread.add(text);
                }
            } catch (PatternFormatException refused) {
                assertThat(refused).hasMessageContaining("expected");
            }
        }
        assertThat(misread).isEmpty();
        assertThat(right).isGreaterThan(trials * 4 / 5);
    }
}

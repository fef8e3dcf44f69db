package dev.lifekit.formats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Cells;
import dev.lifekit.LifePattern;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/** The third law: a random pattern in a random dialect, with or without one damaged line, never comes back as other cells. */
class CertainReadingTest {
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

    private static final List<String> ABOVE_BOARDS = List.of(
            "", "", "R C~", "C R~", "R~C~", "RxC~", "My board~", "Generation 1:~R C~", "20|160|100~", "# A note~");

    /** What stands above a list, and how it spells a pair. N is the count. */
    private static final List<String> LISTS = List.of(
            "X Y",
            "X,Y",
            "X;Y",
            "X\tY",
            "(X, Y)",
            "#Life 1.06~X Y",
            "x,y~X,Y",
            "row,col~Y,X",
            "My seed,,~,,~x,y,~X,Y,",
            "\"y\";\"x\";\"Note\"~Y;X;\"seen; twice\"",
            "x,y~XE+00,YE+00",
            "N~X Y",
            "20 20~X Y",
            "20~20~99~N~Y X",
            "Live cells (row, col):~(Y, X)",
            "My seed~X Y");

    /** Each is put into a line, in place of a character or beside one. */
    private static final List<String> SLIPS = List.of("?", "q", "Z", "NaN", "#N/A");

    private Random random;

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    @Property(seed = "27", tries = 12, shrinking = ShrinkingMode.OFF)
    void theCellsComeBackOrTheFileIsRefused(@ForAll long seed) throws IOException {
        random = new Random(seed);
        List<String> misread = new ArrayList<>();
        int trials = 250;
        int right = 0;
        for (int trial = 0; trial < trials; trial++) {
            boolean[][] board = new boolean[3 + random.nextInt(8)][3 + random.nextInt(8)];
            for (boolean[] row : board) {
                IntStream.range(0, row.length).forEach(x -> row[x] = random.nextInt(5) < 2);
            }
            List<String> lines = new ArrayList<>();
            String head = random.nextInt(3) == 0 ? printList(board, lines) : printBoard(board, lines);
            String name = any(List.of("a.txt", "a.csv", "a"));
            right += check(name, head + String.join("~", lines) + "~", board, misread) ? 1 : 0;
            damage(lines);
            check(name, head + String.join("~", lines) + "~", board, misread);
        }

        assertThat(misread).isEmpty();
        assertThat(right).isGreaterThan(trials * 3 / 4);
    }

    /** Returns whether the file was read. */
    private static boolean check(String name, String text, boolean[][] board, List<String> misread) throws IOException {
        try {
            PatternFile file = Texts.read(PatternReader.standard(), name, text);
            if (!Texts.shape(file.pattern()).equals(Texts.shape(LifePattern.of(Cells.of(board))))) {
                misread.add(name + ": " + text.replace(' ', '␣').replace('\t', '→'));
            }
            return true;
        } catch (PatternFormatException refused) {
            assertThat(refused).hasMessageContaining("expected");
            return false;
        }
    }

    /** The first and the last line are damaged most often, since they are the ones that pass for words. */
    private void damage(List<String> lines) {
        int at = any(List.of(0, lines.size() - 1, random.nextInt(lines.size())));
        String line = lines.get(at);
        int place = random.nextInt(line.length());
        lines.set(
                at,
                switch (random.nextInt(4)) {
                    // A row that starts with # and ends in words is what a comment is.
                    case 0 -> line.strip().startsWith("#") || line.isBlank() ? line : line + " top row";
                    case 1 -> line.substring(0, place) + any(SLIPS) + line.substring(place);
                    default -> line.substring(0, place) + any(SLIPS) + line.substring(place + 1);
                });
    }

    private String printBoard(boolean[][] board, List<String> lines) {
        String[] marks = any(MARKS).split("/", -1);
        String chosen = any(SEPARATORS);
        // Words need a separator, and an empty field one that can be seen.
        String separator = marks[0].length() != 1 && (chosen.isEmpty() || (marks[0].isEmpty() && chosen.equals(" ")))
                ? ","
                : chosen;
        for (boolean[] row : board) {
            lines.add(IntStream.range(0, row.length)
                    .mapToObj(x -> marks[row[x] ? 1 : 0])
                    .collect(Collectors.joining(separator)));
        }
        return any(ABOVE_BOARDS)
                .replace("R", Integer.toString(board.length))
                .replace("C", Integer.toString(board[0].length));
    }

    private String printList(boolean[][] board, List<String> lines) {
        String dialect = any(LISTS);
        int end = dialect.lastIndexOf('~') + 1;
        board[2][2] = true;
        for (int y = 0; y < board.length; y++) {
            for (int x = 0; x < board[y].length; x++) {
                if (board[y][x]) {
                    lines.add(dialect.substring(end)
                            .replace("X", Integer.toString(x))
                            .replace("Y", Integer.toString(y)));
                }
            }
        }
        Collections.shuffle(lines, random);
        return dialect.substring(0, end).replace("N~", lines.size() + "~");
    }
}

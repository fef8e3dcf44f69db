package dev.lifekit.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.lifekit.formats.Format;
import dev.lifekit.testing.StudentLife.Cell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.lifecycle.AfterTry;
import net.jqwik.api.lifecycle.BeforeTry;
import org.apache.commons.io.file.PathUtils;

/**
 * A program that echoes, crashes or is wrong in any one generation fails every suite whose pattern changes, and a right one
 * passes. The programs and the suites' files are made here, with none of lifekit's code.
 */
class EarnedPassTest {
    private static final int SIDE = 12;

    enum Counts {
        LIFE("3", "23"),
        HIGH_LIFE("36", "23"),
        DAY_AND_NIGHT("3678", "34678"),
        SEEDS("2", "");

        final String births;
        final String survivals;

        Counts(String births, String survivals) {
            this.births = births;
            this.survivals = survivals;
        }
    }

    enum Grid {
        PLANE(""),
        BOARD(":P12,12"),
        TORUS(":T12,12");

        final String suffix;

        Grid(String suffix) {
            this.suffix = suffix;
        }
    }

    /** All but the soup come back or die out under Life, and so would let an idle program through. */
    enum Start {
        GLIDER(".O./..O/OOO"),
        BLINKER("OOO"),
        DYING("O../.O./..O"),
        SOUP("");

        final String picture;

        Start(String picture) {
            this.picture = picture;
        }
    }

    /** How a program takes and gives its cells. */
    enum Medium {
        ARRAYS,
        GRID,
        SET,
        LIFE106,
        RLE,
        RLE_WITH_NO_POSITION
    }

    private Path folder;

    @BeforeTry
    void makeFolder() throws IOException {
        folder = Files.createTempDirectory("suite");
    }

    @AfterTry
    void deleteFolder() throws IOException {
        PathUtils.deleteDirectory(folder);
    }

    @Property(seed = "26", tries = 150)
    void onlyARightProgramPasses(
            @ForAll Counts counts,
            @ForAll Grid grid,
            @ForAll Start start,
            @ForAll Medium medium,
            @ForAll boolean goldenHasPosition,
            @ForAll @IntRange(max = 8) int generations,
            @ForAll int seed)
            throws IOException {
        Assume.that(grid == Grid.PLANE || medium != Medium.RLE_WITH_NO_POSITION);
        Random random = new Random(seed);
        Set<Cell> input = cellsOf(start, random);
        UnaryOperator<Set<Cell>> right = cells -> next(cells, counts, grid);
        Assume.that(!right.apply(input).equals(input));
        Set<Cell> golden = input;
        for (int done = 0; done < generations; done++) {
            golden = right.apply(golden);
        }
        String rule = ", rule = B" + counts.births + "/S" + counts.survivals + grid.suffix;
        Files.writeString(folder.resolve("a.rle"), rle(input, rule, true));
        Files.writeString(
                folder.resolve("a.gen" + generations + ".rle"),
                goldenHasPosition ? rle(golden, rule, true) : rle(golden, "", false));
        int faultyCall = 1 + random.nextInt(Math.max(generations, 1));

        assertThat(passes(medium, right)).as("right").isTrue();
        assertThat(passes(medium, cells -> cells)).as("echoes").isFalse();
        assertThat(passes(medium, once(faultyCall, right, cells -> null)))
                .as("crashes")
                .isFalse();
        assertThat(passes(medium, once(faultyCall, right, cells -> withOneCellFlipped(right.apply(cells)))))
                .as("is wrong in generation " + faultyCall)
                .isFalse();
    }

    private boolean passes(Medium medium, UnaryOperator<Set<Cell>> program) {
        return GoldenSuite.in(folder)
                .withStep(speaking(medium, program))
                .checks()
                .allMatch(check -> catchThrowableOfType(AssertionError.class, check::run) == null);
    }

    private static UnaryOperator<Set<Cell>> once(
            int call, UnaryOperator<Set<Cell>> usual, UnaryOperator<Set<Cell>> fault) {
        AtomicInteger calls = new AtomicInteger();
        return cells -> (calls.incrementAndGet() == call ? fault : usual).apply(cells);
    }

    /** In the middle, which every board has. The fault often dies out before the golden's generation. */
    private static Set<Cell> withOneCellFlipped(Set<Cell> cells) {
        Set<Cell> wrong = new HashSet<>(cells);
        Cell middle = new Cell(0, 0);
        if (!wrong.remove(middle)) {
            wrong.add(middle);
        }
        return wrong;
    }

    private static Set<Cell> cellsOf(Start start, Random random) {
        String[] rows = start.picture.split("/", -1);
        int left = random.nextInt(8) - SIDE / 2;
        int top = random.nextInt(8) - SIDE / 2;
        Set<Cell> cells = new HashSet<>();
        for (int y = 0; y < 5; y++) {
            for (int x = 0; x < 5; x++) {
                if (start == Start.SOUP ? random.nextBoolean() : y < rows.length && rows[y].startsWith("O", x)) {
                    cells.add(new Cell(left + x, top + y));
                }
            }
        }
        return cells;
    }

    /** The top left of a grid is at (-6,-6). */
    private static Set<Cell> next(Set<Cell> alive, Counts counts, Grid grid) {
        Set<Cell> next = new HashSet<>();
        for (Cell source : alive) {
            for (Cell cell : block(source, grid)) {
                long neighbours = block(cell, grid).stream()
                        .filter(other -> !other.equals(cell) && alive.contains(other))
                        .count();
                if ((alive.contains(cell) ? counts.survivals : counts.births).contains(Long.toString(neighbours))) {
                    next.add(cell);
                }
            }
        }
        return next;
    }

    private static List<Cell> block(Cell centre, Grid grid) {
        List<Cell> block = new ArrayList<>();
        for (int i = 0; i < 9; i++) {
            Cell cell = new Cell(centre.x() + i % 3 - 1, centre.y() + i / 3 - 1);
            Cell wrapped = new Cell(
                    Math.floorMod(cell.x() + SIDE / 2, SIDE) - SIDE / 2,
                    Math.floorMod(cell.y() + SIDE / 2, SIDE) - SIDE / 2);
            if (grid != Grid.BOARD || wrapped.equals(cell)) {
                block.add(grid == Grid.TORUS ? wrapped : cell);
            }
        }
        return block;
    }

    private static StepFunction speaking(Medium medium, UnaryOperator<Set<Cell>> program) {
        return switch (medium) {
            case ARRAYS -> StepFunction.ofInts(board -> onBoard(board, program));
            case GRID ->
                StepFunction.ofText(
                        text -> StudentLife.print(onBoard(StudentLife.read(text, "01", ""), program), "01", ""));
            case SET -> StudentLife.ofCells(program);
            case LIFE106 ->
                StepFunction.ofText(text -> program.apply(readPairs(text)).stream()
                                .map(cell -> cell.x() + " " + cell.y() + "\n")
                                .collect(Collectors.joining()))
                        .withFormat(Format.LIFE106);
            case RLE, RLE_WITH_NO_POSITION ->
                StepFunction.ofText(text -> rle(program.apply(readRle(text)), "", medium == Medium.RLE))
                        .withFormat(Format.RLE);
        };
    }

    private static int[][] onBoard(int[][] board, UnaryOperator<Set<Cell>> program) {
        int width = board[0].length;
        Set<Cell> next = program.apply(IntStream.range(0, board.length * width)
                .filter(i -> board[i / width][i % width] == 1)
                .mapToObj(i -> new Cell(i % width - width / 2, i / width - board.length / 2))
                .collect(Collectors.toSet()));
        int[][] result = StudentLife.blank(board);
        next.forEach(cell -> result[(int) cell.y() + board.length / 2][(int) cell.x() + width / 2] = 1);
        return result;
    }

    private static Set<Cell> readPairs(String text) {
        return text.lines()
                .filter(line -> !line.startsWith("#"))
                .map(line -> line.split(" ", 2))
                .map(pair -> new Cell(Long.parseLong(pair[0]), Long.parseLong(pair[1])))
                .collect(Collectors.toSet());
    }

    /** With no position, a pattern is at (0,0) on the plane, and in the middle of a grid. */
    private static Set<Cell> readRle(String text) {
        Cell size = pairIn(text, "x = (\\d+), y = (\\d+)", new Cell(0, 0));
        Cell corner = pairIn(
                text,
                "Pos=(-?\\d+),(-?\\d+)",
                text.contains(":") ? new Cell(-size.x() / 2, -size.y() / 2) : new Cell(0, 0));
        String runs = text.lines().filter(line -> !line.matches("[#x].*")).collect(Collectors.joining());
        Set<Cell> cells = new HashSet<>();
        long x = 0;
        long y = 0;
        for (MatchResult run :
                Pattern.compile("(\\d*)([bo$])").matcher(runs).results().toList()) {
            for (int left = run.group(1).isEmpty() ? 1 : Integer.parseInt(run.group(1)); left > 0; left--) {
                if (run.group(2).equals("o")) {
                    cells.add(new Cell(corner.x() + x, corner.y() + y));
                }
                boolean endsRow = run.group(2).equals("$");
                x = endsRow ? 0 : x + 1;
                y += endsRow ? 1 : 0;
            }
        }
        return cells;
    }

    private static Cell pairIn(String text, String regex, Cell otherwise) {
        return Pattern.compile(regex)
                .matcher(text)
                .results()
                .map(pair -> new Cell(Long.parseLong(pair.group(1)), Long.parseLong(pair.group(2))))
                .findFirst()
                .orElse(otherwise);
    }

    private static String rle(Set<Cell> cells, String rule, boolean hasPosition) {
        long left = cells.stream().mapToLong(Cell::x).min().orElse(0);
        long top = cells.stream().mapToLong(Cell::y).min().orElse(0);
        long width = cells.stream().mapToLong(Cell::x).max().orElse(-1) - left + 1;
        long height = cells.stream().mapToLong(Cell::y).max().orElse(-1) - top + 1;
        StringBuilder text = new StringBuilder(hasPosition ? "#CXRLE Pos=" + left + "," + top + "\n" : "");
        text.append("x = " + width + ", y = " + height + rule + "\n");
        for (long i = 0; i < width * height; i++) {
            text.append(i > 0 && i % width == 0 ? "$" : "");
            text.append(cells.contains(new Cell(left + i % width, top + i / width)) ? 'o' : 'b');
        }
        return text + "!\n";
    }
}

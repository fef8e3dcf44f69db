package dev.lifekit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Methods, Python functions, builds and animations, from the command line. */
@Tag("outside")
@DisabledOnOs(OS.WINDOWS)
class OwnCodeTest {
    private static final String PYTHON = """
            def following(board, rows, columns):
                print("thinking")
                def count(r, c):
                    return sum(board[y][x] for y in range(max(r - 1, 0), min(r + 2, rows))
                               for x in range(max(c - 1, 0), min(c + 2, columns))) - board[r][c]
                return [[count(r, c) == 3 or count(r, c) + board[r][c] == 3 for c in range(columns)] for r in range(rows)]

            def step(board):
                return following(board, len(board), len(board[0]))

            def lazy(board):
                return board

            def crashes(board):
                return board[len(board)]

            class Solution:
                def gameOfLife(self, board: List[List[int]]) -> None:
                    board[:] = step(board)
            def several(generations, grid):
                return several(generations - 1, step(grid)) if generations else grid
            def starred(board):
                return ["".join(".*"[cell] for cell in row) for row in step([[cell == "*" for cell in row] for row in board])]
            def sparse(live):
                near = [(x + dx, y + dy) for x, y in live for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]
                return {cell for cell, count in Counter(near).items() if count == 3 or count == 2 and cell in live}
            def vague(first, second):
                return first
            class Held:
                def __init__(self, width, height):
                    self.cells = [[0] * width for _ in range(height)]
                def tick(self):
                    self.cells = step(self.cells)
            def parse(lines):
                return [(row, column) for row, line in enumerate(line for line in lines if line[0] != "!") for column, cell in enumerate(line) if cell == "O"]
            def save(grid, filename):
                with open(filename, "w") as file:
                    file.write("!Name: a\\n" + "".join("".join(".O"[cell] for cell in row) + "\\n" for row in grid))
            from collections import Counter
            while True:
                print(input("Press Enter"))
            """;

    /** It needs the JVM's own class loader, as Surefire gives it, for its random numbers. */
    private static final String JAVA = """
            class Board {
                private final boolean[][] cells;

                Board(int rows, int columns) {
                    java.util.random.RandomGenerator.getDefault();
                    cells = new boolean[rows][columns];
                }

                void bring(int row, int column) {
                    cells[row][column] = true;
                }

                boolean peek(int row, int column) {
                    return row >= 0 && row < cells.length && column >= 0 && column < cells[0].length && cells[row][column];
                }

                void tick() {
                    Board old = new Board(cells.length, cells[0].length);
                    java.util.Arrays.setAll(old.cells, row -> cells[row].clone());
                    for (int i = 0; i < cells.length * cells[0].length; i++) {
                        int row = i / cells[0].length, column = i % cells[0].length, count = 0;
                        for (int j = 0; j < 9; j++) {
                            count += j != 4 && old.peek(row + j / 3 - 1, column + j % 3 - 1) ? 1 : 0;
                        }
                        cells[row][column] = count == 3 || (count == 2 && old.peek(row, column));
                    }
                }

                void fail() {
                    try {
                        java.util.List.of().get(cells.length);
                    } catch (RuntimeException e) {
                        throw new IllegalStateException("no luck", e);
                    }
                }
            }
            """;

    private static final String SMALL = "conform --size 16x16 ";

    private final Shell shell;

    OwnCodeTest(@TempDir Path folder) throws IOException {
        shell = new Shell(folder);
        shell.write("life.py", PYTHON);
    }

    private void compileBoard() throws IOException {
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, shell.write("Board.java", JAVA).toString()))
                .isZero();
    }

    private void assertPasses(Shell.Result result) {
        assertThat(result.code()).as("%s", result).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"step", "following", "Solution.gameOfLife", "several", "starred", "sparse", "Held.tick"})
    void aPythonFunctionMayReturnOrWorkInPlace(String name) {
        assertPasses(shell.run("conform --max-size 8 --method @life.py#" + name));
    }

    @Test
    void aPythonFunctionThatCannotBeCalledForCertainIsRefused() {
        Shell.Result result = shell.run(SMALL + "--method @life.py#vague");

        assertThat(result.code()).isEqualTo(2);
        assertThat(result.err()).contains("cannot tell what to give for first, second");
    }

    @Test
    void aPythonFunctionMayReadLinesOrWriteAFile() {
        assertPasses(shell.run("conform --reads plaintext --level core --method @life.py#parse"));
        assertPasses(shell.run("conform --writes plaintext --method @life.py#save"));
    }

    @Test
    void anAnimationThatStopsEarlyIsNotTakenToHaveAnswered() throws IOException {
        shell.write("suite/dot.txt", "000~010~000~");
        shell.run("update @suite -g 1");

        assertThat(shell.runWithProgram("verify @suite --run --animates", "cat").out())
                .contains("ended without showing generation 1");
        assertThat(shell.runWithProgram(SMALL + "--animates", "false").out()).contains("Every run crashed");
    }

    @Test
    void aWrongPythonFunctionIsNamedOrShownWithItsLine() {
        assertThat(shell.run(SMALL + "--method @life.py#lazy").out())
                .contains("Fault: the input is returned unchanged");
        assertThat(shell.run(SMALL + "--method @life.py#crashes").out())
                .containsOnlyOnce("IndexError")
                .contains("line 15, in crashes");
        assertThat(shell.run(SMALL + "--method @life.py#missing").err()).contains("life.py has no function missing");
    }

    @Test
    void aJavaObjectIsWiredAndItsMembersMayBeNamed() throws IOException {
        compileBoard();
        shell.write("suite/blinker.rle", "3o!");
        shell.run("update @suite -g 41");

        Shell.Result named = shell.run(SMALL + "--method Board#tick --classpath @ --read peek");
        assertPasses(named);
        assertThat(named.out())
                .startsWith(
                        "Testing Board#tick(); built by new Board(int, int) and bring(int, int); read by peek(int, int)");
        assertPasses(shell.run("verify @suite --method Board#tick --classpath @"));
        assertThat(shell.run(SMALL + "--method Board#tick --classpath @ --read nothing")
                        .err())
                .contains("~class LifeAdapter {~");
    }

    @Test
    void anExceptionIsShownOnceWithItsCauseAndItsLine() throws IOException {
        compileBoard();

        assertThat(shell.run("conform --method Board#fail --classpath @").out())
                .containsOnlyOnce("IllegalStateException: no luck")
                .containsSubsequence(
                        "Every run crashed.",
                        "at Board.fail(Board.java:33)",
                        "Caused by: java.lang.",
                        "at Board.fail(Board.java:31)",
                        "29 cases: as above");
    }

    @Test
    void eachSubmissionIsBuiltOnceAndSaysWhyItNeverRan() throws IOException {
        shell.write("class/a $(b)/life.py", PYTHON);
        shell.write("class/broken/life.py", "def step(:");
        shell.write("class/unbuilt/notes.txt", "");
        Files.createDirectories(shell.folder().resolve("class/empty"));

        List<String> words = List.of(
                "conform",
                "--size",
                "9x9",
                "--each",
                "@class",
                "--method",
                "built.py#step",
                "--build",
                "cat {dir}/life.py >> \"{dir}/built.py\"");
        Shell.Result result = shell.run("", words, false, Map.of());

        assertThat(result.out().replaceAll(" +", " "))
                .contains(
                        "a $(b) pass",
                        "broken fail fail fail untested untested does-not-compile",
                        "unbuilt: it does not compile: cat: ",
                        "empty: the folder is empty");
        assertThat(shell.folder().resolve("class/a $(b)/built.py")).hasContent(PYTHON);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "print('Generation', n); show()",
                "print('\\033[H\\033[2J', end=''); show(); time.sleep(0.01)",
                "show() if n else None; print()"
            })
    void theWantedBoardIsTakenFromAnAnimation(String frame) throws IOException {
        String program = PYTHON.substring(0, PYTHON.indexOf("while True"))
                        .replace("List[List[int]]", "list")
                        .replace("print(\"thinking\")", "")
                + """
                import sys, time
                board = [[int(cell) for cell in line.strip()] for line in sys.stdin]
                def show():
                    print("\\n".join("".join(".#"[cell] for cell in row) for row in board))
                for n in range(10 ** 9):
                    FRAME
                    board = step(board)
                """.replace("FRAME", frame);
        String file = shell.write("movie.py", program).toString();

        assertPasses(shell.runWithProgram("conform --max-size 8 --animates", "python3", file));
        shell.write("movie.py", program.replace("board = step(board)\n", "board = step(step(board))\n"));
        assertThat(shell.runWithProgram(SMALL + "--animates", "python3", file).out())
                .contains("the wrong number of generations");
    }
}

package dev.lifekit.internal.testing.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifekit.Edges;
import dev.lifekit.LifePattern;
import dev.lifekit.formats.Format;
import dev.lifekit.formats.PatternFiles;
import dev.lifekit.formats.PatternWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Reader;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;

/** Readers and writers as people write them, from the formats' descriptions. Each has the one fault that {@link #fault} names. */
@SuppressWarnings("unused") // They are found by reflection.
final class Parsers {
    static volatile String fault = "";

    record Cell(int x, int y) {}

    private Parsers() {}

    private static boolean has(String id) {
        return fault.equals(id);
    }

    /** The slips in splitting a file into lines, which a reader of any format may make. */
    private static List<String> linesOf(String file) {
        if (has("accents") && !file.chars().allMatch(c -> c < 128)) {
            throw new IllegalArgumentException("not ASCII");
        }
        List<String> lines = new ArrayList<>(List.of(file.split(has("crlf") ? "\n" : "\r?\n", -1)));
        if (has("no-last-line-break") || lines.get(lines.size() - 1).isEmpty()) {
            lines.remove(lines.size() - 1);
        }
        if (has("blank-last-line") && lines.get(lines.size() - 1).isEmpty()) {
            throw new IllegalArgumentException("an empty line");
        }
        return has("long-lines")
                ? lines.stream()
                        .map(line -> line.substring(0, Math.min(70, line.length())))
                        .toList()
                : lines;
    }

    private static Set<Cell> finished(Set<Cell> cells) {
        return cells.stream()
                .filter(cell -> !(has("plainest-file") && cell.y == 1)
                        && !(has("large-file") && cells.size() > 500 && cell.x > 20))
                .map(cell -> has("transposed") ? new Cell(cell.y, cell.x) : cell)
                .collect(Collectors.toSet());
    }

    static Set<Cell> rle(String file) {
        List<String> lines = linesOf(file).stream()
                .filter(line -> has("comments") || !line.startsWith("#"))
                .toList();
        String rule = has("rule-spelling") ? "B3/S23" : "\\S+";
        Matcher header = Pattern.compile(
                        ("x = (\\d+), y = (\\d+)(?:, rule = " + rule + ")" + (has("no-rule") ? "" : "?"))
                                .replace(" ", has("header-spacing") ? " " : " ?"))
                .matcher(lines.get(0));
        if (!header.matches()) {
            throw new IllegalArgumentException("no header");
        }
        String body = has("wrapped-lines")
                ? lines.get(1)
                : String.join(
                        has("crlf-between-cells") && file.contains("\r") ? "b" : "", lines.subList(1, lines.size()));
        if (has("space-after-end") && body.endsWith("! ")) {
            body = body.substring(0, body.lastIndexOf('$'));
        }
        body = has("blank-rows")
                ? body.replaceAll("\\$+", "\\$")
                : has("uncounted-runs") ? body.replaceAll("oo+", "o") : body;
        body = has("spaces-between-runs") ? body.replace(' ', 'b') : body;
        return finished(runs(
                has("text-after-end") ? body : body.replaceFirst("!.*", ""),
                Integer.parseInt(header.group(1)),
                Integer.parseInt(header.group(2))));
    }

    private static Set<Cell> runs(String body, int width, int height) {
        Set<Cell> cells = new HashSet<>();
        int x = 0;
        int y = 0;
        for (Matcher run = Pattern.compile(has("long-counts") ? "(\\d?)([bo$])" : "(\\d*)([bo$])")
                        .matcher(body);
                run.find(); ) {
            int count = run.group(1).isEmpty() ? 1 : Integer.parseInt(run.group(1));
            if (!run.group(2).equals("$")) {
                for (int end = x + count; x < end; x++) {
                    cells.addAll(run.group(2).equals("o") ? Set.of(new Cell(x, y)) : Set.of());
                }
            } else if (has("short-rows") && x > 0 && x < width) {
                throw new IllegalArgumentException("a short row");
            } else {
                y += has("counted-rows") ? 1 : has("long-row-counts") ? count % 10 : count;
                x = 0;
            }
        }
        if (has("header-too-large") && y + 1 < height) {
            throw new IllegalArgumentException("too few rows");
        }
        return cells;
    }

    static Set<Cell> plaintext(Reader file) throws IOException {
        List<String> lines = linesOf(IOUtils.toString(file));
        List<String> rows = has("no-name-line") ? lines.subList(1, lines.size()) : lines;
        rows = rows.stream()
                .filter(line -> (has("comments") || !line.startsWith("!")) && !(has("blank-rows") && line.isEmpty()))
                .toList();
        Set<Cell> cells = new HashSet<>();
        for (int y = 0; y < rows.size(); y++) {
            for (int x = 0; x < rows.get(has("ragged-rows") ? 0 : y).length(); x++) {
                char mark = rows.get(y).charAt(x);
                cells.addAll(mark == 'O' || mark == '\r' ? Set.of(new Cell(x, y)) : Set.of());
            }
        }
        return finished(cells);
    }

    static Set<Cell> life106(InputStream file) throws IOException {
        List<String> lines = linesOf(new String(file.readAllBytes(), UTF_8));
        Set<Cell> cells = new HashSet<>();
        int lowest = Integer.MIN_VALUE;
        for (String line : lines.stream()
                .skip(1)
                .filter(each -> !each.isEmpty() && (has("comments") || !each.startsWith("#")))
                .toList()) {
            String text = has("negative-coordinates")
                    ? line.replace("-", "")
                    : has("long-numbers") ? line.replaceAll("(\\d)\\d+", "$1") : line;
            String[] pair = has("padded-numbers")
                    ? text.split(" ", -1)
                    : text.replaceAll("^ +", "").split(" +", -1);
            Cell cell = new Cell(Integer.parseInt(pair[0]), Integer.parseInt(pair[1]));
            if ((!has("any-order") || cell.y >= lowest) && !cells.add(cell) && has("repeated-cells")) {
                cells.remove(cell);
            }
            lowest = Math.max(lowest, cell.y);
        }
        return finished(cells);
    }

    static final class Loaded {
        private final Set<Cell> cells;

        Loaded(Path file) throws IOException {
            cells = rle(Files.readString(file));
        }

        boolean isAlive(int x, int y) {
            return cells.contains(new Cell(x, y));
        }
    }

    private static List<String> rowsOf(boolean[][] board) {
        int rows = has("transposed") ? board[0].length : board.length;
        int columns = has("transposed") ? board.length : board[0].length;
        return IntStream.range(0, rows)
                .mapToObj(y -> IntStream.range(0, columns)
                        .mapToObj(
                                x -> (has("transposed") ? board[x][y] : board[y][x]) && !(has("wrong-cells") && x == 1)
                                        ? "O"
                                        : ".")
                        .collect(Collectors.joining()))
                .filter(row -> !has("blank-rows") || row.contains("O"))
                .toList();
    }

    static String toRle(boolean[][] board) {
        List<String> rows = rowsOf(board);
        String header = "x = " + (rows.isEmpty() ? 0 : rows.get(0).length() + (has("wrong-sizes") ? 1 : 0)) + ", y = "
                + rows.size() + (has("wrong-rule") ? ", rule = B23/S3\n" : ", rule = B3/S23\n");
        String tags = String.join("$", rows)
                        .replace('O', has("bad-syntax") ? '*' : 'o')
                        .replace('.', 'b')
                + (has("no-end-mark") ? "" : "!");
        String runs = Pattern.compile("([bo])\\1++")
                .matcher(tags)
                .replaceAll(run -> run.group().length() + "$1");
        String body = has("long-lines") ? runs : runs.replaceAll(has("split-run") ? ".{1,70}" : ".{0,69}\\D", "$0\n");
        return (has("no-header") ? "" : header) + body;
    }

    static void toPlaintext(boolean[][] board, Writer out) throws IOException {
        out.write("!Name: Board\n" + String.join("\n", rowsOf(board)).replace('O', has("bad-syntax") ? '*' : 'O'));
    }

    static void toLife106(Set<Cell> cells, Path file) throws IOException {
        Stream<String> pairs = finished(cells).stream()
                .map(cell -> cell.x + (has("bad-syntax") ? "," : " ") + (has("wrong-cells") ? cell.y + 1 : cell.y));
        Files.write(
                file,
                Stream.concat(has("no-header") ? Stream.of() : Stream.of("#Life 1.06"), pairs)
                        .toList());
    }

    static boolean[][] ownReader(Path file) throws IOException {
        return PatternFiles.read(file).toBooleanArray();
    }

    static volatile Format ownFormat = Format.RLE;

    static void ownWriter(boolean[][] board, OutputStream out) throws IOException {
        PatternWriter.standard().write(LifePattern.of(board, Edges.NONE), ownFormat, out);
    }
}

package dev.lifekit.internal.testing.program;

import dev.lifekit.internal.formats.FileFormat;
import dev.lifekit.internal.testing.Sample;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Spells cells in the plainest way that a format allows, which even the simplest reader must take. */
public final class TidyFiles {
    private TidyFiles() {}

    /** The format is RLE, plaintext or Life 1.06. */
    public static String of(FileFormat format, Sample board) {
        return switch (format.name()) {
            case "rle" -> rleHeader(board) + String.join("$", rleRows(board)) + "!\n";
            case "plaintext" -> "!Name: Test\n" + String.join("\n", plaintextRows(board)) + "\n";
            default ->
                "#Life 1.06\n"
                        + board.inReadingOrder().stream()
                                .map(cell -> cell.x() + " " + cell.y() + "\n")
                                .collect(Collectors.joining());
        };
    }

    private static String rleHeader(Sample board) {
        return "x = " + board.width() + ", y = " + board.height() + ", rule = B3/S23\n";
    }

    private static List<String> rleRows(Sample board) {
        Pattern run = Pattern.compile("\\.++|O++");
        return plaintextRows(board).stream()
                .map(row -> run.matcher(row)
                        .replaceAll(found ->
                                (found.group().length() > 1 ? "" + found.group().length() : "")
                                        + (found.group().startsWith("O") ? "o" : "b")))
                .toList();
    }

    private static List<String> plaintextRows(Sample board) {
        return IntStream.range(0, board.height())
                .mapToObj(y -> IntStream.range(0, board.width())
                        .mapToObj(x -> board.alive().contains(new Sample.Point(x, y)) ? "O" : ".")
                        .collect(Collectors.joining()))
                .toList();
    }
}

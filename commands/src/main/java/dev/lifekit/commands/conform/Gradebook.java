package dev.lifekit.commands.conform;

import dev.lifekit.internal.batch.Status;
import dev.lifekit.internal.formats.files.AtomicFile;
import dev.lifekit.internal.formats.text.Spreadsheet;
import dev.lifekit.internal.testing.conform.Ruling;
import dev.lifekit.internal.wording.Escapes;
import dev.lifekit.internal.wording.Words;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The results of several programs, as a table for a terminal and as CSV for a spreadsheet. */
public record Gradebook(List<Submissions.Row> rows) {
    private List<String> columns(String... last) {
        List<String> columns = new ArrayList<>(List.of("program", "status"));
        rows.get(0).ruling().groups().keySet().forEach(group -> columns.add(group.toString()));
        columns.addAll(List.of(last));
        return columns;
    }

    private static List<String> cells(Submissions.Row row, Object... last) {
        List<String> cells = new ArrayList<>(List.of(row.program(), row.status()));
        row.ruling().groups().values().forEach(result -> cells.add(result.toString()));
        Stream.of(last).map(String::valueOf).forEach(cells::add);
        return cells;
    }

    public List<String> table() {
        List<List<String>> table = new ArrayList<>(List.of(columns("fault")));
        rows.forEach(row -> table.add(cells(row, row.ruling().fault().orElse("")).stream()
                .map(Escapes::line)
                .toList()));
        int[] widths = IntStream.range(0, table.get(0).size())
                .map(column -> table.stream()
                        .mapToInt(line -> line.get(column).length())
                        .max()
                        .orElse(0))
                .toArray();
        return table.stream()
                .map(line -> IntStream.range(0, widths.length)
                        .mapToObj(column -> line.get(column)
                                + " ".repeat(widths[column] - line.get(column).length()))
                        .collect(Collectors.joining("  "))
                        .stripTrailing())
                .toList();
    }

    public String summary() {
        Function<String, Long> count = status ->
                rows.stream().filter(row -> row.status().equals(status)).count();
        return Words.count(rows.size(), "submission") + ": " + count.apply("pass") + " passed, " + count.apply("fail")
                + " failed, " + count.apply("error") + " could not be run";
    }

    public Status status() {
        return Status.worstOf(rows.stream().map(row -> row.ruling().status()));
    }

    public void writeCsv(Path file) throws IOException {
        AtomicFile.write(file, out -> {
            Spreadsheet sheet = Spreadsheet.ofText(out, columns("passed", "failed", "fault", "message"));
            for (Submissions.Row row : rows) {
                Ruling ruling = row.ruling();
                sheet.addRow(cells(
                        row,
                        ruling.passed(),
                        ruling.failed(),
                        ruling.fault().orElse(""),
                        ruling.finding().orElse("")));
            }
            sheet.flush();
        });
    }
}

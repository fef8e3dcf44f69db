package dev.lifekit.internal.formats.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifekit.internal.wording.Escapes;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/** Writes CSV for a spreadsheet, in which users' text stays text. */
public final class Spreadsheet {
    private final CSVPrinter printer;

    private Spreadsheet(OutputStream out, String start, List<String> columns) throws IOException {
        Writer writer = new BufferedWriter(new OutputStreamWriter(out, UTF_8)).append(start);
        printer = CSVFormat.DEFAULT.builder().setRecordSeparator('\n').get().print(writer);
        printer.printRecord(columns);
    }

    /** Excel reads UTF-8 right only after a byte-order mark. */
    public static Spreadsheet ofText(OutputStream out, List<String> columns) throws IOException {
        return new Spreadsheet(out, "\ufeff", columns);
    }

    public static Spreadsheet ofNumbers(OutputStream out, List<String> columns) throws IOException {
        return new Spreadsheet(out, "", columns);
    }

    /** A number stays a number, even a negative one. */
    public void addRow(List<?> fields) throws IOException {
        printer.printRecord(fields.stream()
                .map(field -> field instanceof Number ? field : asText(field.toString()))
                .toList());
    }

    /** A spreadsheet would run text that starts like a formula, so that gets an apostrophe first. */
    private static String asText(String text) {
        String field = Escapes.line(text);
        return field.matches("(?s)\\s*+[-=+@].*") ? "'" + field : field;
    }

    public void flush() throws IOException {
        printer.flush();
    }
}

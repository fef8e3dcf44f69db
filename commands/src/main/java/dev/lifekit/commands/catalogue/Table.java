package dev.lifekit.commands.catalogue;

import dev.lifekit.Analysis;
import dev.lifekit.internal.formats.text.Spreadsheet;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The catalogue as CSV, with a row for each input. */
final class Table {
    private static final String HEADER =
            "file,name,author,rule,width,height,population,fate,lifespan,period,dx,dy,apgcode,concerns";

    private Table() {}

    /** Whether a text is the start of such a table. */
    static boolean opens(String text) {
        return text.replace("\ufeff", "").startsWith(HEADER + "\n");
    }

    static void write(List<Entry> entries, OutputStream out) throws IOException {
        Spreadsheet sheet = Spreadsheet.ofText(out, List.of(HEADER.split(",", -1)));
        for (Entry entry : entries) {
            sheet.addRow(rowOf(entry));
        }
        sheet.flush();
    }

    private static List<Object> rowOf(Entry entry) {
        Analysis analysis = entry.analysis;
        List<Object> row = new ArrayList<>(List.of(entry.file, entry.name, entry.author));
        row.addAll(
                entry.rule == null
                        ? List.of("", "", "", "")
                        : List.of(entry.rule, entry.width, entry.height, entry.population));
        row.add(entry.fate());
        row.add(
                analysis == null || analysis.lifespan().isEmpty()
                        ? ""
                        : analysis.lifespan().getAsLong());
        row.addAll(
                analysis == null || analysis.period().isEmpty()
                        ? List.of("", "", "")
                        : List.of(analysis.period().getAsLong(), analysis.dx(), analysis.dy()));
        row.add(entry.analysis().flatMap(Analysis::apgcode).orElse(""));
        row.add(entry.concerns.stream().map(Concern::text).collect(Collectors.joining("; ")));
        return row;
    }
}

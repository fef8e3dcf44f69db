package dev.lifekit.internal.task.catalogue;

import dev.lifekit.Analysis;
import dev.lifekit.internal.io.text.Output;
import dev.lifekit.internal.message.Escapes;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** The catalogue as CSV, with a row for each input. */
final class Table {
    private static final String HEADER =
            "file,name,author,rule,width,height,population,fate,lifespan,period,dx,dy,apgcode,concerns";

    private Table() {}

    /** Whether a text is the start of such a table. */
    static boolean opens(String text) {
        return text.startsWith(HEADER + "\n");
    }

    static void write(List<Entry> entries, OutputStream stream) {
        Output out = new Output(stream).line(HEADER);
        entries.forEach(entry -> out.line(rowOf(entry)));
        out.flush();
    }

    /** Text is escaped, and numbers are not, since a spreadsheet must still take -1 for a number. */
    private static String rowOf(Entry entry) {
        Optional<Analysis> analysis = entry.analysis();
        return String.join(
                ",",
                Escapes.csv(entry.file),
                Escapes.csv(entry.name),
                Escapes.csv(entry.author),
                entry.rule == null
                        ? ",,,"
                        : Escapes.csv(entry.rule.toString()) + "," + entry.width + "," + entry.height + ","
                                + entry.population,
                entry.fate(),
                analysis.filter(each -> each.lifespan().isPresent())
                        .map(each -> Long.toString(each.lifespan().getAsLong()))
                        .orElse(""),
                analysis.filter(each -> each.period().isPresent())
                        .map(each -> each.period().getAsLong() + "," + each.dx() + "," + each.dy())
                        .orElse(",,"),
                analysis.flatMap(Analysis::apgcode).orElse(""),
                Escapes.csv(entry.concerns.stream().map(Concern::text).collect(Collectors.joining("; "))));
    }
}

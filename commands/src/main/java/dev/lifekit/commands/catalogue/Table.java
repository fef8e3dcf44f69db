package dev.lifekit.commands.catalogue;

import dev.lifekit.internal.formats.text.Spreadsheet;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** The catalogue as CSV, with a row for each input. A file has the name and the author that any file of its pattern gives. */
final class Table {
    /** Every release has these columns first. */
    private static final String FIRST =
            "file,name,author,rule,width,height,population,fate,lifespan,period,dx,dy,apgcode,concerns";

    private static final String MEASURES =
            "kind,minPopulation,maxPopulation,mod,heat,volatility,strictVolatility,minRule,maxRule,minIsotropicRule,maxIsotropicRule,gliders";

    private Table() {}

    /** Whether a text is the start of such a table. */
    static boolean opens(String text) {
        return List.of(FIRST, FIRST + "," + MEASURES)
                .contains(text.replace("\ufeff", "").lines().findFirst().orElse(""));
    }

    static void write(List<Entry> entries, List<Listing> listings, OutputStream out) throws IOException {
        Map<Entry, Listing> listingOf = new HashMap<>();
        listings.forEach(listing -> listing.files().forEach(entry -> listingOf.put(entry, listing)));
        List<String> columns = List.of((FIRST + "," + MEASURES).split(",", -1));
        Spreadsheet sheet = Spreadsheet.ofText(out, columns);
        for (Entry entry : entries) {
            sheet.addRow(columns.stream()
                    .map(column -> valueOf(entry, Objects.requireNonNull(listingOf.get(entry)), column))
                    .toList());
        }
        sheet.flush();
    }

    private static Object valueOf(Entry entry, Listing listing, String column) {
        Object analysed = entry.value(column).map(Object.class::cast).orElse("");
        boolean isRead = entry.rule != null;
        return switch (column) {
            case "file" -> entry.file;
            case "name" -> entry.name.isEmpty() ? listing.name() : entry.name;
            case "author" -> entry.author.isEmpty() ? listing.author() : entry.author;
            case "rule" -> Objects.toString(entry.rule, "");
            case "width" -> isRead && analysed.equals("") ? entry.width : analysed;
            case "height" -> isRead && analysed.equals("") ? entry.height : analysed;
            case "population" -> isRead ? entry.population : "";
            case "fate" -> entry.fate();
            case "concerns" -> entry.concerns.stream().map(Concern::text).collect(Collectors.joining("; "));
            default -> analysed;
        };
    }
}

package dev.lifekit.commands.catalogue;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.lifekit.Analysis;
import dev.lifekit.internal.wording.Escapes;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The catalogue as one web page. Its style and its script are resources beside this class, and are copied into it. The entries go
 * in as JSON, of which the script shows one page at a time, and always as text.
 */
final class Page {
    private static final Pattern SLOT = Pattern.compile("\\{\\{(\\w++)}}");

    /** The page must keep this near its top, whatever else changes. */
    private static final String SIGNATURE = "<meta name=\"generator\" content=\"lifekit catalogue\">";

    /** Release 1.1.0 wrote no signature, but always these lines. */
    private static final String UNSIGNED =
            "<title>Pattern catalogue</title>\n<link rel=\"icon\" href=\"data:,\">\n<style>\n";

    private Page() {}

    /** Whether a text is the start of such a page. */
    static boolean opens(String text) {
        return text.contains(SIGNATURE) || text.contains(UNSIGNED);
    }

    static void write(List<Entry> entries, Map<Concern.Kind, List<Concern>> concerns, OutputStream out)
            throws IOException {
        Map<String, String> slots = Map.of(
                "signature",
                SIGNATURE,
                "style",
                resource("page.css"),
                "script",
                resource("page.js"),
                "concerns",
                htmlOf(concerns),
                "entries",
                jsonOf(entries));
        out.write(SLOT.matcher(resource("page.html"))
                .replaceAll(slot -> Matcher.quoteReplacement(slots.getOrDefault(slot.group(1), "")))
                .getBytes(UTF_8));
    }

    private static String resource(String name) throws IOException {
        try (InputStream in = Objects.requireNonNull(Page.class.getResourceAsStream(name))) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }

    private static String htmlOf(Map<Concern.Kind, List<Concern>> concerns) {
        StringBuilder html = new StringBuilder(concerns.isEmpty() ? "<p>No file needs attention.</p>\n" : "");
        concerns.forEach((kind, all) -> {
            html.append("<details><summary>").append(kind.count(all.size())).append("</summary><ul>\n");
            all.forEach(concern -> html.append("<li>")
                    .append(Escapes.xml(Escapes.line(concern.text())))
                    .append("</li>\n"));
            html.append("</ul></details>\n");
        });
        return html.toString();
    }

    /** Inside a script element only a less-than sign could end the text, and JSON has another spelling for it. */
    private static String jsonOf(List<Entry> entries) throws IOException {
        StringWriter text = new StringWriter();
        try (JsonGenerator json = new JsonFactory().createGenerator(text)) {
            json.writeStartArray();
            for (Entry entry : entries) {
                write(entry, json);
            }
            json.writeEndArray();
        }
        return text.toString().replace("<", "\\u003c");
    }

    /** Numbers go as text, since JavaScript would round the large ones. */
    private static void write(Entry entry, JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeStringField("file", Escapes.line(entry.file));
        json.writeStringField("name", Escapes.line(entry.name));
        json.writeStringField("author", Escapes.line(entry.author));
        json.writeStringField("picture", entry.picture);
        json.writeStringField("rule", Escapes.line(Objects.toString(entry.rule, "")));
        json.writeStringField("size", entry.rule == null ? "" : entry.width + " x " + entry.height);
        json.writeStringField("population", entry.rule == null ? "" : entry.population.toString());
        json.writeStringField("fate", entry.rule == null ? "unreadable" : entry.fate());
        json.writeStringField("story", entry.analysis().map(Analysis::toString).orElse(""));
        json.writeStringField(
                "apgcode", entry.analysis().flatMap(Analysis::apgcode).orElse(""));
        json.writeFieldName("concerns");
        json.writeArray(
                entry.concerns.stream()
                        .map(concern -> Escapes.line(concern.text()))
                        .toArray(String[]::new),
                0,
                entry.concerns.size());
        json.writeEndObject();
    }
}

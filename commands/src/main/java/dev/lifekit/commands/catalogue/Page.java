package dev.lifekit.commands.catalogue;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.lifekit.internal.wording.Escapes;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The catalogue as one web page. Its style and its scripts are resources beside this class, and are copied into it. The patterns go
 * in as JSON, which the scripts show only as text.
 */
final class Page {
    private static final Pattern SLOT = Pattern.compile("\\{\\{([\\w.]++)}}");

    /** The page must keep this near its top, whatever else changes. */
    private static final String SIGNATURE = "<meta name=\"generator\" content=\"lifekit catalogue\">";

    /** Release 1.1.0 wrote no signature, but always these lines. */
    private static final String UNSIGNED =
            "<title>Pattern catalogue</title>\n<link rel=\"icon\" href=\"data:,\">\n<style>\n";

    /** A file may hold megabytes of comments, and every visitor would wait for them. */
    private static final int MOST_COMMENTS = 4000;

    private Page() {}

    /** Whether a text is the start of such a page. */
    static boolean opens(String text) {
        return text.contains(SIGNATURE) || text.contains(UNSIGNED);
    }

    static void write(List<Listing> listings, OutputStream out) throws IOException {
        Map<String, String> slots = Map.of("signature", SIGNATURE, "patterns", jsonOf(listings));
        out.write(SLOT.matcher(resource("page.html"))
                .replaceAll(slot -> Matcher.quoteReplacement(
                        Objects.requireNonNullElseGet(slots.get(slot.group(1)), () -> resource(slot.group(1)))))
                .getBytes(UTF_8));
    }

    private static String resource(String name) {
        try (InputStream in = Objects.requireNonNull(Page.class.getResourceAsStream(name))) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Inside a script element only a less-than sign could end the text, and JSON has another spelling for it. */
    private static String jsonOf(List<Listing> listings) throws IOException {
        StringWriter text = new StringWriter();
        try (JsonGenerator json = new JsonFactory().createGenerator(text)) {
            json.writeStartArray();
            for (Listing listing : listings) {
                write(listing, json);
            }
            json.writeEndArray();
        }
        return text.toString().replace("<", "\\u003c");
    }

    /** Numbers go as text, since JavaScript would round the large ones. */
    private static void write(Listing listing, JsonGenerator json) throws IOException {
        json.writeStartObject();
        for (Map.Entry<String, Object> field : fieldsOf(listing).entrySet()) {
            json.writeStringField(field.getKey(), Escapes.line(field.getValue().toString()));
        }
        writeLines("files", listing.files().stream().map(entry -> entry.file).sorted(), json);
        writeLines("comments", shortened(listing.first()), json);
        writeLines("aliases", listing.otherNames().stream(), json);
        json.writeArrayFieldStart("otherComments");
        for (Entry entry : listing.withOtherComments()) {
            json.writeString(Stream.concat(Stream.of("In " + entry.file + ":"), shortened(entry))
                    .map(Escapes::line)
                    .collect(Collectors.joining("\n")));
        }
        json.writeEndArray();
        writeLines(
                "objects",
                listing.first().analysis().stream()
                        .flatMap(analysis -> analysis.objects().stream())
                        .flatMap(objects -> objects.name().stream()),
                json);
        json.writeArrayFieldStart("concerns");
        for (Concern concern : listing.concerns()) {
            json.writeArray(new String[] {concern.kind().label(), Escapes.line(concern.text())}, 0, 2);
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    private static Stream<String> shortened(Entry entry) {
        String comments = String.join("\n", entry.comments);
        return (comments.length() > MOST_COMMENTS ? comments.substring(0, MOST_COMMENTS) + "..." : comments).lines();
    }

    private static Map<String, Object> fieldsOf(Listing listing) {
        Entry entry = listing.first();
        Map<String, Object> fields = new LinkedHashMap<>(Map.of("id", listing.id()));
        fields.put("name", listing.name());
        fields.put("author", listing.author());
        fields.put("fate", entry.rule == null ? "unreadable" : entry.fate());
        entry.study().ifPresent(study -> {
            fields.put("rule", String.valueOf(entry.rule));
            fields.put("size", entry.width + " × " + entry.height);
            fields.put("cells", entry.population);
            fields.put("picture", study.hasPicture ? Site.pictureOf(study) : "");
            fields.put("data", study.hasData ? Site.dataOf(study) : "");
            study.values.forEach((key, value) -> value.ifPresent(known -> fields.put(key, known)));
        });
        entry.analysis().ifPresent(analysis -> {
            fields.put("story", analysis);
            fields.put("speed", analysis.speed().orElse(""));
        });
        return fields;
    }

    private static void writeLines(String name, Stream<String> lines, JsonGenerator json) throws IOException {
        String[] all = lines.map(Escapes::line).toArray(String[]::new);
        json.writeFieldName(name);
        json.writeArray(all, 0, all.length);
    }
}

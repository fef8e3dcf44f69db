package dev.lifekit.internal.formats.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import dev.lifekit.LifePattern;
import dev.lifekit.internal.formats.Frames;
import dev.lifekit.internal.formats.comments.WorldFields;
import dev.lifekit.internal.formats.text.Output;
import java.io.IOException;
import java.io.StringWriter;
import java.util.Map;

/** Writes the object round a matrix: a pattern's words, its world, and last its cells. */
final class JsonObjectWriter {
    private JsonObjectWriter() {}

    /** Text is escaped beyond ASCII, since the reader would take a typographic quotation mark for a pasted plain one. */
    static void write(LifePattern pattern, Output out, Runnable matrix) throws IOException {
        StringWriter head = new StringWriter();
        JsonFactory factory =
                JsonFactory.builder().enable(JsonWriteFeature.ESCAPE_NON_ASCII).build();
        DefaultIndenter lines = new DefaultIndenter(" ", "\n");
        try (JsonGenerator json =
                factory.createGenerator(head).disable(JsonGenerator.Feature.AUTO_CLOSE_JSON_CONTENT)) {
            json.setPrettyPrinter(new DefaultPrettyPrinter(
                            Separators.createDefaultInstance().withObjectFieldValueSpacing(Separators.Spacing.AFTER))
                    .withObjectIndenter(lines)
                    .withArrayIndenter(lines));
            json.writeStartObject();
            writeWords(pattern, json);
            for (Map.Entry<String, String> field :
                    WorldFields.of(pattern, Frames.wholeOrOneCell(pattern)).entrySet()) {
                if (field.getKey().equals(WorldFields.GENERATION)) {
                    json.writeNumberField(field.getKey(), pattern.generation());
                } else {
                    json.writeStringField(field.getKey(), field.getValue());
                }
            }
        }
        out.text(head + ",\n \"cells\":\n");
        matrix.run();
        out.text("\n}");
    }

    private static void writeWords(LifePattern pattern, JsonGenerator json) throws IOException {
        if (!pattern.name().isEmpty()) {
            json.writeStringField("name", pattern.name());
        }
        if (!pattern.author().isEmpty()) {
            json.writeStringField("author", pattern.author());
        }
        if (!pattern.comments().isEmpty()) {
            json.writeFieldName("comments");
            json.writeArray(
                    pattern.comments().toArray(new String[0]),
                    0,
                    pattern.comments().size());
        }
    }
}

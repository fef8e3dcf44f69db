package dev.lifekit.commands.inspect;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.lifekit.Analysis;
import dev.lifekit.ObjectCount;
import dev.lifekit.commands.report.AnalysisValues;
import dev.lifekit.commands.report.JsonLine;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;

/** The lines of {@code analyse --json}. Their keys are a contract; a value that does not apply is null. */
public final class AnalysisJson {
    private AnalysisJson() {}

    public static String line(Inspection.Outcome<Analysis> outcome) {
        return JsonLine.of(json -> {
            json.writeStringField("file", outcome.input().name());
            if (outcome.answer() != null) {
                write(outcome.answer(), json);
            }
            if (outcome.problem() != null) {
                json.writeStringField("error", outcome.problem().message());
            }
        });
    }

    private static void write(Analysis analysis, JsonGenerator json) throws IOException {
        for (Map.Entry<String, Optional<?>> value : AnalysisValues.of(analysis).entrySet()) {
            json.writeObjectField(value.getKey(), value.getValue().orElse(null));
        }
        json.writeFieldName("objects");
        if (analysis.objects().isEmpty() && analysis.fate() != Analysis.Fate.DIES) {
            json.writeNull();
            return;
        }
        json.writeStartArray();
        for (ObjectCount objects : analysis.objects()) {
            json.writeStartObject();
            json.writeStringField("apgcode", objects.apgcode().orElse(null));
            json.writeStringField("name", objects.name().orElse(null));
            json.writeNumberField("count", objects.count());
            json.writeEndObject();
        }
        json.writeEndArray();
    }
}

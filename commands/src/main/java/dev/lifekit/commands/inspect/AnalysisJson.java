package dev.lifekit.commands.inspect;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.lifekit.Analysis;
import dev.lifekit.ObjectCount;
import dev.lifekit.commands.report.JsonLine;
import dev.lifekit.internal.wording.Words;
import java.io.IOException;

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
        boolean hasPeriod = analysis.period().isPresent();
        json.writeStringField("fate", Words.lower(analysis.fate()));
        json.writeObjectField(
                "lifespan",
                analysis.lifespan().isPresent() ? analysis.lifespan().getAsLong() : null);
        json.writeObjectField("population", analysis.population().orElse(null));
        json.writeObjectField("period", hasPeriod ? analysis.period().getAsLong() : null);
        json.writeObjectField("dx", hasPeriod ? analysis.dx() : null);
        json.writeObjectField("dy", hasPeriod ? analysis.dy() : null);
        json.writeStringField("apgcode", analysis.apgcode().orElse(null));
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

package dev.lifekit.commands.inspect;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.lifekit.Bounds;
import dev.lifekit.Identity;
import dev.lifekit.LifePattern;
import dev.lifekit.commands.report.JsonLine;
import dev.lifekit.internal.wording.Words;
import java.io.IOException;
import java.math.BigInteger;
import java.util.Map;
import java.util.Optional;

/** The lines of {@code info --json}. Their keys are a contract; a value that does not apply is null. */
public final class InfoJson {
    private InfoJson() {}

    public static String line(Inspection.Outcome<Identity> outcome) {
        return JsonLine.of(json -> {
            json.writeStringField("file", outcome.input().name());
            if (outcome.file() != null) {
                json.writeStringField("format", outcome.file().format().name());
                write(outcome.file().pattern(), json);
            }
            if (outcome.answer() != null) {
                write(outcome.answer(), json);
            }
            if (outcome.problem() != null) {
                json.writeStringField("error", outcome.problem().message());
            }
        });
    }

    private static void write(LifePattern pattern, JsonGenerator json) throws IOException {
        Optional<Bounds> bounds = pattern.cells().bounds();
        json.writeStringField("rule", pattern.rule().toString());
        json.writeNumberField("generation", pattern.generation());
        json.writeNumberField("population", pattern.cells().population());
        json.writeObjectField("x", bounds.map(Bounds::minX).orElse(null));
        json.writeObjectField("y", bounds.map(Bounds::minY).orElse(null));
        json.writeNumberField("width", bounds.map(Bounds::width).orElse(BigInteger.ZERO));
        json.writeNumberField("height", bounds.map(Bounds::height).orElse(BigInteger.ZERO));
        json.writeFieldName("states");
        if (pattern.hasStates()) {
            json.writeStartObject();
            for (Map.Entry<Integer, BigInteger> state :
                    pattern.states().populations().entrySet()) {
                json.writeNumberField(state.getKey().toString(), state.getValue());
            }
            json.writeEndObject();
        } else {
            json.writeNull();
        }
        json.writeStringField("name", pattern.name().isEmpty() ? null : pattern.name());
        json.writeStringField("author", pattern.author().isEmpty() ? null : pattern.author());
        json.writeFieldName("comments");
        json.writeArray(
                pattern.comments().toArray(new String[0]), 0, pattern.comments().size());
    }

    private static void write(Identity identity, JsonGenerator json) throws IOException {
        boolean periodic = identity.period() > 0;
        json.writeStringField("kind", Words.lower(identity.kind()));
        json.writeObjectField("period", periodic ? identity.period() : null);
        json.writeObjectField("dx", periodic ? identity.dx() : null);
        json.writeObjectField("dy", periodic ? identity.dy() : null);
        json.writeStringField("apgcode", identity.apgcode().orElse(null));
        json.writeNumberField("at", identity.generation());
    }
}

package dev.lifekit.commands.conform;

import dev.lifekit.commands.report.JsonLine;
import dev.lifekit.internal.testing.conform.Group;
import dev.lifekit.internal.testing.conform.Ruling;
import java.util.Map;

/** The lines of {@code conform --json}. Their keys are a contract; a value that does not apply is null. */
public final class ConformJson {
    private ConformJson() {}

    public static String line(Submissions.Row row) {
        Ruling ruling = row.ruling();
        return JsonLine.of(json -> {
            json.writeStringField("program", row.program());
            json.writeStringField("status", row.status());
            json.writeNumberField("passed", ruling.passed());
            json.writeNumberField("failed", ruling.failed());
            json.writeStringField("fault", ruling.fault().orElse(null));
            json.writeObjectFieldStart("groups");
            for (Map.Entry<Group, Group.Result> group : ruling.groups().entrySet()) {
                json.writeStringField(
                        group.getKey().toString(), group.getValue().toString());
            }
            json.writeEndObject();
            json.writeStringField("message", ruling.finding().orElse(null));
        });
    }
}

package dev.lifekit.cli;

import dev.lifekit.Identity;
import dev.lifekit.LifePattern;
import dev.lifekit.commands.inspect.InfoJson;
import dev.lifekit.commands.inspect.Inspection;
import dev.lifekit.commands.inspect.Preview;
import dev.lifekit.commands.options.Options;
import dev.lifekit.internal.batch.Status;
import dev.lifekit.internal.formats.read.ParsedPattern;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;

/** {@code info}. */
final class InfoCommand implements Command {
    private static final int LABEL = 14;

    @Override
    public String help() {
        return """
                Describes patterns, and with --identify says what they are.

                Usage: lifekit info INPUT... [--identify] [--json]

                The format is one of those that --from takes. The kind is still, oscillator, spaceship, dies,
                settles or undecided. The JSON keys are file, format, rule, generation, population, name, author,
                comments, x, y, width, height, states, kind, period, dx, dy, apgcode, at and error.

                FLAGS

                Examples:
                  lifekit info gun.rle --identify
                  lifekit info collection --json
                  lifekit info collection --strict
                """;
    }

    @Override
    public Status run(Arguments arguments, Terminal terminal) {
        Inspection<Identity> task = Inspection.identifying(arguments.options(), arguments.sources(terminal));
        return InspectionReport.run(task, terminal, "identifies", outcome -> {
            ParsedPattern file = outcome.file();
            if (arguments.options().isOn(Options.JSON)) {
                terminal.write(InfoJson.line(outcome));
            } else if (file != null) {
                terminal.print(describe(outcome, file, terminal.showsOutput()));
            }
        });
    }

    private static List<String> describe(
            Inspection.Outcome<Identity> outcome, ParsedPattern file, boolean withPreview) {
        LifePattern pattern = file.pattern();
        List<String> lines = new ArrayList<>(List.of(outcome.input().name()));
        BiConsumer<String, Object> field = (label, value) -> {
            if (!value.toString().isEmpty()) {
                lines.add(Help.pad("  " + label, LABEL) + value);
            }
        };
        field.accept("format", file.format().name());
        field.accept("name", pattern.name());
        field.accept("author", pattern.author());
        field.accept("rule", pattern.rule() + (pattern.rule().canStep() ? "" : " (cannot be stepped)"));
        field.accept("generation", pattern.generation());
        field.accept("population", pattern.cells().population());
        if (pattern.hasStates()) {
            field.accept(
                    "states",
                    pattern.states().populations().entrySet().stream()
                            .map(state -> state.getValue() + " in " + state.getKey())
                            .collect(Collectors.joining(", ")));
        }
        pattern.cells()
                .bounds()
                .ifPresent(box -> field.accept(
                        "size", box.width() + " x " + box.height() + " at " + box.minX() + "," + box.minY()));
        if (outcome.answer() != null) {
            field.accept("kind", outcome.answer());
            if (outcome.answer().kind() == Identity.Kind.UNDECIDED) {
                field.accept("hint", "lifekit analyse also knows guns, puffers and ash with gliders");
            }
            field.accept("apgcode", outcome.answer().apgcode().orElse(""));
        }
        pattern.comments().forEach(comment -> field.accept("comment", comment));
        if (withPreview) {
            lines.addAll(Preview.of(pattern));
        }
        return lines;
    }
}

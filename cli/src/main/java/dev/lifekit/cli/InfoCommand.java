package dev.lifekit.cli;

import dev.lifekit.LifePattern;
import dev.lifekit.internal.bridge.Rules;
import dev.lifekit.internal.io.ParsedPattern;
import dev.lifekit.internal.message.Words;
import dev.lifekit.internal.task.info.InfoRequest;
import dev.lifekit.internal.task.info.InfoTask;
import dev.lifekit.internal.task.option.CommandName;
import dev.lifekit.internal.task.option.Options;
import dev.lifekit.internal.work.Problem;
import dev.lifekit.internal.work.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;

/** {@code info}. */
final class InfoCommand implements Command {
    private static final int LABEL = 14;

    @Override
    public CommandName name() {
        return CommandName.INFO;
    }

    @Override
    public String help() {
        return """
                Describes patterns, and with --identify says what they are.

                Usage: lifekit info INPUT... [--identify] [--json]

                FLAGS

                Examples:
                  lifekit info gun.rle --identify
                  lifekit info collection --json
                  lifekit info collection --strict
                """;
    }

    @Override
    public Status run(Arguments arguments, Terminal terminal) {
        InfoTask task =
                new InfoTask(InfoRequest.of(arguments.options(), arguments.settings(), arguments.sources(terminal)));
        List<Problem> problems = new ArrayList<>();
        task.run(terminal, outcome -> {
            ParsedPattern file = outcome.file();
            if (file != null) {
                file.warnings().forEach(terminal::warn);
            }
            if (arguments.options().isOn(Options.JSON)) {
                terminal.write(InfoJson.line(outcome));
            } else if (file != null) {
                terminal.print(describe(outcome, file, terminal.showsOutput()));
            }
            if (task.touchesAssumedEdges(outcome)) {
                terminal.note(outcome.input() + ": live cells touch the board's edge, which was taken to be dead;"
                        + " --edges none identifies them on the plane");
            }
            if (outcome.problem() != null) {
                problems.add(outcome.problem());
                terminal.error(outcome.problem().message());
            }
        });
        if (task.size() > 1 || !task.skippedNote().isEmpty()) {
            terminal.note(Words.count(task.size(), "input") + ": " + (task.size() - problems.size()) + " read, "
                    + problems.size() + " failed" + task.skippedNote());
        }
        return problems.stream().map(Problem::status).reduce(Status.DONE, Status::worst);
    }

    private static List<String> describe(InfoTask.Outcome outcome, ParsedPattern file, boolean withPreview) {
        LifePattern pattern = file.pattern();
        List<String> lines = new ArrayList<>(List.of(outcome.input()));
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
        if (Rules.hasStates(pattern)) {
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
        if (outcome.identity() != null) {
            field.accept("kind", outcome.identity());
            field.accept("apgcode", outcome.identity().apgcode().orElse(""));
        }
        pattern.comments().forEach(comment -> field.accept("comment", comment));
        if (withPreview) {
            lines.addAll(Preview.of(pattern));
        }
        return lines;
    }
}

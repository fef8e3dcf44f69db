package dev.lifekit.cli;

import dev.lifekit.internal.message.BadRequest;
import dev.lifekit.internal.task.convert.ConvertTask;
import dev.lifekit.internal.work.Status;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;

/** {@code convert}, and {@code evolve}, which converts after stepping. */
final class ConvertCommand implements Command {
    private final boolean evolves;

    ConvertCommand(boolean evolves) {
        this.evolves = evolves;
    }

    @Override
    public String name() {
        return evolves ? "evolve" : "convert";
    }

    @Override
    public String help() {
        if (evolves) {
            return """
                    Runs patterns for a number of generations.

                    Usage: lifekit evolve INPUT... -g N [-o FILE|DIR] [--to FORMAT] [--every K]

                    FLAGS

                    Examples:
                      lifekit evolve gun.rle -g 2^40 -o later.mc
                      lifekit evolve board.json -g 1 --edges wrap
                      lifekit evolve gun.rle -g 30 --every 1 -o gun.gif
                      lifekit evolve gun.rle -g 120 --every 30 -o suite/
                    """;
        }
        return """
                Writes patterns in another format, or as pictures.

                Usage: lifekit convert INPUT... [-o FILE|DIR] [--to FORMAT]

                FLAGS

                Examples:
                  lifekit convert gun.rle -o gun.cells
                  lifekit convert collection -o converted --to macrocell
                  lifekit convert apgcode:xq4_153 --to life106
                """;
    }

    @Override
    public Set<Flag> flags() {
        Set<Flag> flags = Flag.reading(evolves, Flag.OUTPUT, Flag.TO, Flag.CELL_SIZE, Flag.MAX_OUTPUT);
        flags.addAll(evolves ? List.of(Flag.GENERATIONS, Flag.EVERY) : List.of());
        return flags;
    }

    @Override
    public Status run(Arguments arguments, Terminal terminal) {
        String output = arguments.get(Flag.OUTPUT, text -> text).orElse("-");
        if (output.equals("-")
                && arguments
                        .get(Flag.TO, text -> text)
                        .filter(to -> to.matches("(?i)png|gif"))
                        .isPresent()
                && terminal.showsOutput()) {
            throw new BadRequest("a picture would garble the terminal; name a file with -o");
        }
        ConvertTask.Destination destination = output.equals("-")
                ? ConvertTask.Destination.toStream(terminal.out())
                : ConvertTask.Destination.toPath(Path.of(""), output);
        ConvertTask task = new ConvertTask(
                arguments, arguments.settings(Duration.ZERO), arguments.sources(terminal), destination, evolves);
        ConvertTask.Tally tally = task.run(terminal, outcome -> {
            outcome.warnings().forEach(terminal::warn);
            if (outcome.problem() != null) {
                terminal.error(outcome.problem().message());
            }
        });
        tally.warnings().forEach(terminal::warn);
        if (tally.isBatch()) {
            terminal.note(tally.summary());
        }
        return tally.status();
    }
}

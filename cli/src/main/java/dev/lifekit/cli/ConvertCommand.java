package dev.lifekit.cli;

import dev.lifekit.internal.io.FileFormat;
import dev.lifekit.internal.message.BadRequest;
import dev.lifekit.internal.task.convert.ConvertRequest;
import dev.lifekit.internal.task.convert.ConvertTask;
import dev.lifekit.internal.task.convert.Tally;
import dev.lifekit.internal.task.option.CommandName;
import dev.lifekit.internal.task.option.OptionValues;
import dev.lifekit.internal.task.option.Options;
import dev.lifekit.internal.work.Status;
import java.nio.file.Path;

/** {@code convert}, and {@code evolve}, which converts after stepping. */
final class ConvertCommand implements Command {
    private final CommandName name;

    ConvertCommand(CommandName name) {
        this.name = name;
    }

    @Override
    public CommandName name() {
        return name;
    }

    @Override
    public String help() {
        if (name == CommandName.EVOLVE) {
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
    public Status run(Arguments arguments, Terminal terminal) {
        Tally tally = new ConvertTask(request(arguments, terminal)).run(terminal, outcome -> {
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

    private static ConvertRequest request(Arguments arguments, Terminal terminal) {
        OptionValues options = arguments.options();
        String output = options.get(Options.OUTPUT).orElse("-");
        if (!output.equals("-")) {
            return ConvertRequest.toPath(
                    options, arguments.settings(), arguments.sources(terminal), Path.of(""), output);
        }
        if (options.get(Options.TO).filter(FileFormat::isBinary).isPresent() && terminal.showsOutput()) {
            throw new BadRequest("a picture would garble the terminal; name a file with -o");
        }
        return ConvertRequest.toStream(options, arguments.settings(), arguments.sources(terminal), terminal.out());
    }
}

package dev.lifekit.cli;

import dev.lifekit.commands.convert.ConvertRequest;
import dev.lifekit.commands.convert.ConvertTask;
import dev.lifekit.commands.convert.Tally;
import dev.lifekit.commands.options.CommandName;
import dev.lifekit.commands.options.OptionValues;
import dev.lifekit.commands.options.Options;
import dev.lifekit.commands.output.OutputNames;
import dev.lifekit.internal.batch.Status;
import dev.lifekit.internal.formats.detect.FileFormats;
import dev.lifekit.internal.wording.BadRequest;
import java.nio.file.Path;
import java.util.Optional;

/** {@code convert}, and {@code evolve}, which converts after stepping. */
final class ConvertCommand implements Command {
    private final CommandName name;

    ConvertCommand(CommandName name) {
        this.name = name;
    }

    @Override
    public String help() {
        if (name == CommandName.EVOLVE) {
            return """
                    Runs patterns for a number of generations.

                    Usage: lifekit evolve INPUT... -g N [-o FILE|DIR] [--to FORMAT] [--every K]

                    Of several inputs, it counts how many outputs were written, were unchanged, or failed.

                    FLAGS

                    Examples:
                      lifekit evolve gun.rle -g 2^40 -o later.mc
                      lifekit evolve board.json -g 1 --edges wrap
                      lifekit evolve gun.rle -g 30 --every 1 -o gun.gif
                      lifekit evolve gun.rle -g 120 --every 30 -o suite/
                      lifekit evolve apgcode:xq4_6frc -g 4 --follow --fps 4 -o ship.gif
                      lifekit evolve soup:64x64 -g 2000 --stats soup.csv --plot soup.svg
                    """;
        }
        return """
                Writes patterns in another format, or as pictures.

                Usage: lifekit convert INPUT... [-o FILE|DIR] [--to FORMAT]

                Of several inputs, it counts how many outputs were written, were unchanged, or failed.

                FLAGS

                Examples:
                  lifekit convert gun.rle -o gun.cells
                  lifekit convert collection -o converted --to macrocell
                  lifekit convert apgcode:xq4_153 --to life106
                  lifekit convert gun.rle --rotate 90 --move 40,0 -o turned.rle
                """;
    }

    @Override
    public Status run(Arguments arguments, Terminal terminal) {
        OptionValues options = arguments.options();
        Optional<String> output = options.get(Options.OUTPUT);
        ConvertRequest request =
                ConvertRequest.of(options, arguments.sources(terminal), output, outputs(output, options, terminal));
        Tally tally = new ConvertTask(request)
                .run(terminal, outcome -> terminal.report(outcome.warnings(), outcome.problem()));
        tally.warnings().forEach(terminal::warn);
        if (tally.isBatch()) {
            terminal.note(tally.summary());
        }
        return tally.status();
    }

    /** Where the outputs of a command go. */
    static OutputNames outputs(Optional<String> output, OptionValues options, Terminal terminal) {
        boolean toStream = output.orElse(OutputNames.STANDARD_OUTPUT).equals(OutputNames.STANDARD_OUTPUT);
        if (toStream && options.get(Options.TO).filter(FileFormats::isBinary).isPresent() && terminal.showsOutput()) {
            throw new BadRequest("a picture would garble the terminal; name a file with -o");
        }
        return new OutputNames(Path.of(""), terminal.out());
    }
}

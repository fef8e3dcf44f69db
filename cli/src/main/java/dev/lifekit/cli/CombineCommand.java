package dev.lifekit.cli;

import dev.lifekit.commands.combine.CombineTask;
import dev.lifekit.commands.options.Options;
import dev.lifekit.commands.output.OutputFiles;
import dev.lifekit.commands.output.OutputNames;
import dev.lifekit.internal.batch.Status;

/** {@code combine}. */
final class CombineCommand implements Command {
    @Override
    public String help() {
        return """
                Places several patterns in one.

                Usage: lifekit combine PART... [-o FILE] [--to FORMAT]

                A PART is INPUT[@X,Y[,genN][,flipx|flipy][,rot90|rot180|rot270]]. It is evolved, flipped
                and turned, and then its top left is put at X,Y. With no @ it stays where it is.

                FLAGS

                Examples:
                  lifekit combine glider.rle@0,0 glider.rle@9,1,gen1,flipx -o crash.rle
                  lifekit combine gun.rle@0,0,gen60 apgcode:xs7_178c@34,20,rot180
                """;
    }

    @Override
    public Status run(Arguments arguments, Terminal terminal) {
        OutputNames outputs =
                ConvertCommand.outputs(arguments.options().get(Options.ONE_OUTPUT), arguments.options(), terminal);
        OutputFiles.Outcome outcome = new CombineTask(arguments.options(), arguments.sources(terminal), outputs).run();
        terminal.report(outcome.warnings(), outcome.problem());
        outcome.shortfalls().warnings(false).forEach(terminal::warn);
        return outcome.problem() == null ? Status.DONE : outcome.problem().status();
    }
}

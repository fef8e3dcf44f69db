package dev.lifekit.cli;

import dev.lifekit.Analysis;
import dev.lifekit.commands.inspect.AnalysisJson;
import dev.lifekit.commands.inspect.Inspection;
import dev.lifekit.commands.options.Options;
import dev.lifekit.internal.batch.Status;

/** {@code analyse}. */
final class AnalyseCommand implements Command {
    @Override
    public String help() {
        return """
                Says what patterns become, and counts the objects that they leave or emit.

                Usage: lifekit analyse INPUT... [--bound N] [--json]

                The fate is dies, periodic, stabilises, gun, puffer, rake or unknown. It is never a guess.
                The JSON keys are file, fate, lifespan, population, period, dx, dy, apgcode, objects and error.
                Each of the objects has an apgcode, a name and a count. A periodic pattern also has kind,
                minPopulation, maxPopulation, width, height, mod, heat, volatility, strictVolatility, minRule,
                maxRule, minIsotropicRule and maxIsotropicRule, and a valid synthesis has gliders.

                FLAGS

                Examples:
                  lifekit analyse gun.rle
                  lifekit analyse soup:16x16,seed=7 --json
                """;
    }

    @Override
    public Status run(Arguments arguments, Terminal terminal) {
        Inspection<Analysis> task = Inspection.analysing(arguments.options(), arguments.sources(terminal));
        return InspectionReport.run(task, terminal, "analyses", outcome -> {
            if (arguments.options().isOn(Options.JSON)) {
                terminal.write(AnalysisJson.line(outcome));
            } else if (outcome.answer() != null) {
                terminal.print(outcome.input().name() + ": " + outcome.answer());
                outcome.answer()
                        .measures()
                        .ifPresent(measures -> terminal.print(
                                measures.toString().indent(2).lines().toList()));
            }
        });
    }
}

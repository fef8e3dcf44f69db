package dev.lifekit.cli;

import dev.lifekit.commands.catalogue.CatalogueTask;
import dev.lifekit.commands.options.OptionValues;
import dev.lifekit.commands.options.Options;
import dev.lifekit.internal.batch.Status;
import java.io.IOException;
import java.util.List;

/** {@code catalogue}. */
final class CatalogueCommand implements Command {
    @Override
    public String help() {
        return """
                Audits a collection, and writes a web page and a CSV of it.

                Usage: lifekit catalogue INPUT... -o DIR

                The page shows each pattern and its fate. It also lists unreadable files, false claims,
                files of one name that disagree, duplicates, warnings, and what could not be analysed.
                An unreadable file, or a claim that is false or cannot be confirmed, makes the command fail.

                The fate is dies, periodic, stabilises, gun, puffer, rake or unknown. The CSV's columns are file,
                name, author, rule, width, height, population, fate, lifespan, period, dx, dy, apgcode and concerns, and then the measures that analyse gives.

                FLAGS

                Examples:
                  lifekit catalogue collection -o site
                  lifekit catalogue all.zip -o site --timeout 5s
                """;
    }

    @Override
    public Status run(Arguments arguments, Terminal terminal) throws IOException {
        OptionValues options = arguments.options();
        CatalogueTask.Report report = new CatalogueTask(
                        options, arguments.sources(terminal), options.require(Options.SITE))
                .run(terminal, problem -> terminal.error(problem.message()));
        terminal.print(List.of(report.summary(), "The catalogue is " + report.page() + "."));
        return report.status();
    }
}

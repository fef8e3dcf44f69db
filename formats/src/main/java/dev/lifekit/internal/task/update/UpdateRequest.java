package dev.lifekit.internal.task.update;

import dev.lifekit.Match;
import dev.lifekit.internal.check.golden.Updater;
import dev.lifekit.internal.io.input.Sources;
import dev.lifekit.internal.message.BadRequest;
import dev.lifekit.internal.task.option.OptionValues;
import dev.lifekit.internal.task.option.Options;
import dev.lifekit.internal.work.Settings;
import java.util.List;

/**
 * Which goldens to update.
 *
 * @param wanted the generations at which each input is to have a golden
 * @param labels what messages call the options that set a rule and edges
 */
public record UpdateRequest(
        Sources sources, Settings settings, Match match, List<Long> wanted, boolean prunes, Updater.Labels labels) {

    public static UpdateRequest of(OptionValues options, Settings settings, Sources sources) {
        sources.firstZip().ifPresent(zip -> {
            throw new BadRequest(
                    "cannot update the goldens in " + zip + ", since nothing is written into a zip; unpack it first");
        });
        return new UpdateRequest(
                options.applyTo(sources, settings),
                settings,
                options.require(Options.MATCH),
                options.get(Options.NEW_GOLDENS).orElse(List.of()),
                options.isOn(Options.PRUNE),
                new Updater.Labels(options.label(Options.RULE), options.label(Options.EDGES)));
    }
}

package dev.lifekit.commands.update;

import dev.lifekit.commands.options.OptionValues;
import dev.lifekit.commands.options.Options;
import dev.lifekit.internal.batch.Progress;
import dev.lifekit.internal.formats.input.Sources;
import dev.lifekit.internal.testing.golden.SuiteUpdate;
import dev.lifekit.internal.testing.golden.Updater;
import java.util.List;
import java.util.function.Consumer;

/** Turns the options of update into a {@link SuiteUpdate}. */
public final class UpdateTask {
    private UpdateTask() {}

    public static SuiteUpdate.Report run(
            OptionValues options, Sources sources, Progress progress, Consumer<Updater.Outcome> each) {
        return new SuiteUpdate(
                        options.applyTo(sources),
                        options.require(Options.MATCH),
                        options.get(Options.NEW_GOLDENS).orElse(List.of()),
                        options.isOn(Options.PRUNE),
                        new Updater.Labels(options.label(Options.RULE), options.label(Options.EDGES)))
                .run(options.settings(), progress, each);
    }
}

package dev.lifekit.internal.task.info;

import dev.lifekit.Analysis;
import dev.lifekit.Identity;
import dev.lifekit.internal.io.input.Sources;
import dev.lifekit.internal.task.Inspection;
import dev.lifekit.internal.task.option.OptionValues;
import dev.lifekit.internal.task.option.Options;
import dev.lifekit.internal.work.Settings;

/** Reads patterns to say what they are, or what they become. */
public final class InfoTask {
    private InfoTask() {}

    /** There is an answer only if the patterns are to be identified. A bound is a wish for that, even without the switch. */
    public static Inspection<Identity> identifying(OptionValues options, Settings settings, Sources sources) {
        boolean identifies =
                options.isOn(Options.IDENTIFY) || options.given(Options.BOUND).isPresent();
        long bound = options.require(Options.BOUND);
        return new Inspection<Identity>(
                options.applyTo(sources, settings).searchForSome(null),
                settings,
                (input, file, shared) -> identifies ? shared.stepper().identify(file.pattern(), bound) : null);
    }

    public static Inspection<Analysis> analysing(OptionValues options, Settings settings, Sources sources) {
        long bound = options.require(Options.BOUND);
        return new Inspection<Analysis>(
                options.applyTo(sources, settings).searchForSome(null),
                settings,
                (input, file, shared) -> shared.stepper().analyse(file.pattern(), bound));
    }
}

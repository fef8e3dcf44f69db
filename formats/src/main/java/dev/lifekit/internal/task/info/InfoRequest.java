package dev.lifekit.internal.task.info;

import dev.lifekit.internal.io.input.Sources;
import dev.lifekit.internal.task.option.OptionValues;
import dev.lifekit.internal.task.option.Options;
import dev.lifekit.internal.work.Settings;
import java.util.OptionalLong;

/**
 * Which patterns to describe.
 *
 * @param bound how many generations to search, if the patterns are to be identified
 */
public record InfoRequest(Sources sources, Settings settings, OptionalLong bound) {

    /** A bound is a wish to identify, even without the switch. */
    public static InfoRequest of(OptionValues options, Settings settings, Sources sources) {
        boolean identifies =
                options.isOn(Options.IDENTIFY) || options.given(Options.BOUND).isPresent();
        return new InfoRequest(
                options.applyTo(sources, settings),
                settings,
                identifies ? OptionalLong.of(options.require(Options.BOUND)) : OptionalLong.empty());
    }
}

package dev.lifekit.internal.task.convert;

import dev.lifekit.internal.io.input.Sources;
import dev.lifekit.internal.message.BadRequest;
import dev.lifekit.internal.task.option.OptionValues;
import dev.lifekit.internal.task.option.Options;
import dev.lifekit.internal.work.Settings;

/**
 * What to combine, and where to put it.
 *
 * @param ruleOption what the user calls the option that sets a rule
 */
public record CombineRequest(Sources parts, Settings settings, Destination destination, String ruleOption) {

    public static CombineRequest of(OptionValues options, Settings settings, Sources parts, OutputNames names) {
        if (parts.names().isEmpty()) {
            throw new BadRequest("expected parts to combine, as in: lifekit combine gun.rle eater.rle@40,20");
        }
        Destination destination = names.destination(
                options.get(Options.ONE_OUTPUT).orElse(OutputNames.STANDARD_OUTPUT), options, false, Schedule.NONE);
        if (destination instanceof Destination.ToFolder to) {
            throw new BadRequest("expected a file as the output, found the folder " + to.folder());
        }
        ConvertRequest.requirePicture(options, destination);
        return new CombineRequest(parts, settings, destination, options.label(Options.RULE));
    }
}

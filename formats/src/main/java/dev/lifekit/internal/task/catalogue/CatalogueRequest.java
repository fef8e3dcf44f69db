package dev.lifekit.internal.task.catalogue;

import dev.lifekit.internal.io.files.Links;
import dev.lifekit.internal.io.input.Sources;
import dev.lifekit.internal.message.BadRequest;
import dev.lifekit.internal.task.option.OptionValues;
import dev.lifekit.internal.task.option.Options;
import dev.lifekit.internal.work.Settings;
import java.nio.file.Files;
import java.nio.file.Path;

/** What to catalogue, how far to look for each fate, and where to write the site. */
public record CatalogueRequest(Sources sources, Settings settings, long bound, Path site) {

    /** The site has a CSV, which would be taken for a pattern if it lay among them. */
    public static CatalogueRequest of(OptionValues options, Settings settings, Sources sources, Path site) {
        if (Files.exists(site) && !Files.isDirectory(site)) {
            throw new BadRequest(options.label(Options.SITE) + ": expected a folder, found the file " + site);
        }
        for (String name : sources.names()) {
            if (sources.only(name).hasFolder() && Links.areSameFile(Sources.path(name), site)) {
                throw new BadRequest(options.label(Options.SITE)
                        + ": expected a folder of its own for the site, found the input " + name);
            }
        }
        return new CatalogueRequest(options.applyTo(sources, settings), settings, options.require(Options.BOUND), site);
    }
}

package dev.lifekit.commands.catalogue;

import dev.lifekit.Analysis;
import dev.lifekit.commands.options.OptionValues;
import dev.lifekit.commands.options.Options;
import dev.lifekit.internal.batch.Batch;
import dev.lifekit.internal.batch.Problem;
import dev.lifekit.internal.batch.Progress;
import dev.lifekit.internal.batch.Status;
import dev.lifekit.internal.formats.files.Links;
import dev.lifekit.internal.formats.input.Found;
import dev.lifekit.internal.formats.input.Sources;
import dev.lifekit.internal.wording.BadRequest;
import dev.lifekit.internal.wording.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Audits a collection, and writes a static site and a CSV of it. */
public final class CatalogueTask {
    /** An input that cannot be read and a claim that is not confirmed make the status worse. All else is for the maintainer to judge. */
    public record Report(String summary, Path page, Status status) {}

    private final OptionValues options;
    private final Sources sources;
    private final Path folder;

    /** The site has a CSV, which would be taken for a pattern if it lay among them. */
    public CatalogueTask(OptionValues options, Sources named, Path folder) {
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new BadRequest(options.label(Options.SITE) + ": expected a folder, found the file " + folder);
        }
        for (String name : named.names()) {
            if (named.only(name).hasFolder() && Links.areSameFile(Sources.path(name), folder)) {
                throw new BadRequest(options.label(Options.SITE)
                        + ": expected a folder of its own for the site, found the input " + name);
            }
        }
        this.options = options;
        this.folder = folder;
        sources = options.applyTo(named);
    }

    public Report run(Progress progress, Consumer<Problem> problems) throws IOException {
        Found found = sources.searchForSome(folder);
        try (Site site = new Site(folder, found.inputs())) {
            List<Entry> entries = new ArrayList<>();
            List<Status> statuses = new ArrayList<>();
            Batch.run(
                    found.inputs(),
                    options.settings(),
                    progress,
                    new Surveyor(
                            folder,
                            options.require(Options.BOUND),
                            sources.names().size() > 1)::survey,
                    outcome -> {
                        entries.add(outcome.entry());
                        outcome.problems().forEach(problems.andThen(problem -> statuses.add(problem.status())));
                    });
            Map<Concern.Kind, List<Concern>> concerns = Audit.of(entries);
            site.write(entries);
            return new Report(
                    summary(entries, concerns) + found.skippedNote(),
                    site.page(),
                    statuses.stream().reduce(Status.DONE, Status::worst));
        }
    }

    private static String summary(List<Entry> entries, Map<Concern.Kind, List<Concern>> concerns) {
        Map<String, Long> fates = entries.stream().collect(Collectors.groupingBy(Entry::fate, Collectors.counting()));
        String counts = Stream.of(Analysis.Fate.values())
                .map(fate -> Words.lower(fate))
                .filter(fates::containsKey)
                .map(fate -> fate + " " + fates.get(fate))
                .collect(Collectors.joining(", "));
        return Words.count(entries.size(), "input")
                + (counts.isEmpty() ? "" : ": " + counts)
                + concerns.entrySet().stream()
                        .map(kind -> "; " + kind.getKey().count(kind.getValue().size()))
                        .collect(Collectors.joining());
    }
}

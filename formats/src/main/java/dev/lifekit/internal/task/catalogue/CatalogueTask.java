package dev.lifekit.internal.task.catalogue;

import dev.lifekit.Analysis;
import dev.lifekit.internal.io.files.AtomicFile;
import dev.lifekit.internal.io.files.ExactNames;
import dev.lifekit.internal.io.input.Found;
import dev.lifekit.internal.message.BadRequest;
import dev.lifekit.internal.message.Words;
import dev.lifekit.internal.task.Batch;
import dev.lifekit.internal.work.Problem;
import dev.lifekit.internal.work.Progress;
import dev.lifekit.internal.work.Status;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Audits a collection, and writes a static site and a CSV of it. */
public final class CatalogueTask {
    /** An input that cannot be read and a claim that is not confirmed make the status worse. All else is for the maintainer to judge. */
    public record Report(String summary, Path page, Status status) {}

    private final CatalogueRequest request;

    public CatalogueTask(CatalogueRequest request) {
        this.request = request;
    }

    public Report run(Progress progress, Consumer<Problem> problems) throws IOException {
        Found found = request.sources().searchForSome(request.site());
        Path page = request.site().resolve("index.html");
        Path table = request.site().resolve("catalogue.csv");
        if (found.inputs().stream()
                .anyMatch(input -> input.whole().isIn(table) || input.whole().isIn(page))) {
            throw new BadRequest("the site in " + request.site() + " would overwrite one of its inputs");
        }
        List<Entry> entries = new ArrayList<>();
        List<Status> statuses = new ArrayList<>();
        Batch.run(found.inputs(), request.settings(), progress, new Surveyor(request)::survey, outcome -> {
            entries.add(outcome.entry());
            outcome.problems().forEach(problems.andThen(problem -> statuses.add(problem.status())));
        });
        Map<Concern.Kind, List<Concern>> concerns = Audit.of(entries);
        AtomicFile.write(table, out -> Table.write(entries, out));
        AtomicFile.write(page, out -> Page.write(entries, concerns, out));
        removeOldPictures(entries);
        return new Report(
                summary(entries, concerns) + found.skippedNote(),
                page,
                statuses.stream().reduce(Status.DONE, Status::worst));
    }

    private void removeOldPictures(List<Entry> entries) throws IOException {
        Path folder = request.site().resolve(Surveyor.PICTURES);
        if (!Files.isDirectory(folder)) {
            return;
        }
        Set<Path> inUse = entries.stream()
                .map(entry -> request.site().resolve(entry.picture))
                .collect(Collectors.toSet());
        try (Stream<Path> all = Files.list(folder)) {
            for (Path old : all.filter(file -> Surveyor.PICTURE_NAME
                                    .matcher(ExactNames.ofFile(file))
                                    .matches()
                            && !inUse.contains(file))
                    .toList()) {
                Files.delete(old);
            }
        }
    }

    private static String summary(List<Entry> entries, Map<Concern.Kind, List<Concern>> concerns) {
        Map<String, Long> fates = entries.stream().collect(Collectors.groupingBy(Entry::fate, Collectors.counting()));
        String counts = Stream.of(Analysis.Fate.values())
                .map(fate -> fate.name().toLowerCase(Locale.ROOT))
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

package dev.lifekit.internal.task.catalogue;

import dev.lifekit.Analysis;
import dev.lifekit.internal.io.input.Found;
import dev.lifekit.internal.message.Words;
import dev.lifekit.internal.task.Batch;
import dev.lifekit.internal.work.Problem;
import dev.lifekit.internal.work.Progress;
import dev.lifekit.internal.work.Status;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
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
        try (Site site = new Site(request.site(), found.inputs())) {
            List<Entry> entries = new ArrayList<>();
            List<Status> statuses = new ArrayList<>();
            Batch.run(found.inputs(), request.settings(), progress, new Surveyor(request)::survey, outcome -> {
                entries.add(outcome.entry());
                outcome.problems().forEach(problems.andThen(problem -> statuses.add(problem.status())));
            });
            Map<Concern.Kind, List<Concern>> concerns = Audit.of(entries);
            site.write(entries, concerns);
            return new Report(
                    summary(entries, concerns) + found.skippedNote(),
                    site.page(),
                    statuses.stream().reduce(Status.DONE, Status::worst));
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

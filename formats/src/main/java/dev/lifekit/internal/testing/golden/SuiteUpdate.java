package dev.lifekit.internal.testing.golden;

import dev.lifekit.Match;
import dev.lifekit.internal.batch.Batch;
import dev.lifekit.internal.batch.Problem;
import dev.lifekit.internal.batch.Progress;
import dev.lifekit.internal.batch.Settings;
import dev.lifekit.internal.batch.Status;
import dev.lifekit.internal.formats.input.Sources;
import dev.lifekit.internal.wording.BadRequest;
import dev.lifekit.internal.wording.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Rewrites the goldens of a suite that differ, and creates new ones. It never touches an input. */
public record SuiteUpdate(Sources sources, Match match, List<Long> wanted, boolean prunes, Updater.Labels labels) {
    public record Report(Status status, String summary) {}

    public Report run(Settings settings, Progress progress, Consumer<Updater.Outcome> each) {
        sources.firstZip().ifPresent(zip -> {
            throw new BadRequest(
                    "cannot update the goldens in " + zip + ", since nothing is written into a zip; unpack it first");
        });
        List<Updater.Outcome> all = new ArrayList<>();
        Suite suite = Suite.find(sources, null);
        Updater.Terms terms = new Updater.Terms(wanted, prunes, match, new SharedFiles(suite), labels);
        Batch.run(
                suite.cases(),
                settings,
                progress,
                (one, shared) -> Updater.update(one, terms, shared),
                outcomes -> outcomes.forEach(each.andThen(all::add)));
        if (all.isEmpty()) {
            throw new BadRequest(
                    "found no " + (wanted.isEmpty() ? "goldens" : "inputs") + " in " + Words.list(sources.names(), "or")
                            + (wanted.isEmpty() ? "; give generations to create some" : "") + suite.skippedNote());
        }
        String counts = Stream.of(Updater.Change.values())
                .filter(change -> change != Updater.Change.REMOVED || prunes)
                .map(change -> all.stream()
                                .filter(outcome -> outcome.change() == change)
                                .count() + " " + Words.lower(change))
                .collect(Collectors.joining(", "));
        return new Report(
                Status.worstOf(all.stream()
                        .flatMap(outcome -> Stream.ofNullable(outcome.problem()))
                        .map(Problem::status)),
                Words.count(all.size(), "golden") + ": " + counts + suite.skippedNote());
    }
}

package dev.lifekit.internal.task.update;

import dev.lifekit.internal.check.golden.SharedFiles;
import dev.lifekit.internal.check.golden.Suite;
import dev.lifekit.internal.check.golden.Updater;
import dev.lifekit.internal.io.input.Sources;
import dev.lifekit.internal.message.BadRequest;
import dev.lifekit.internal.message.Words;
import dev.lifekit.internal.task.Batch;
import dev.lifekit.internal.work.Problem;
import dev.lifekit.internal.work.Progress;
import dev.lifekit.internal.work.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Rewrites the goldens that differ and creates new ones. It never touches an input. */
public final class UpdateTask {

    public record Report(Status status, String summary) {}

    private final UpdateRequest request;

    public UpdateTask(UpdateRequest request) {
        this.request = request;
    }

    public Report run(Progress progress, Consumer<Updater.Outcome> each) {
        List<Updater.Outcome> all = new ArrayList<>();
        Sources sources = request.sources();
        List<Long> wanted = request.wanted();
        Suite suite = Suite.find(sources, null);
        Updater.Terms rules =
                new Updater.Terms(wanted, request.prunes(), request.match(), new SharedFiles(suite), request.labels());
        Batch.run(
                suite.cases(),
                request.settings(),
                progress,
                (one, shared) -> Updater.update(one, rules, shared),
                outcomes -> outcomes.forEach(each.andThen(all::add)));
        if (all.isEmpty()) {
            throw new BadRequest(
                    "found no " + (wanted.isEmpty() ? "goldens" : "inputs") + " in " + Words.list(sources.names(), "or")
                            + (wanted.isEmpty() ? "; give generations to create some" : "") + suite.skippedNote());
        }
        List<Problem> problems = all.stream()
                .flatMap(outcome -> Stream.ofNullable(outcome.problem()))
                .toList();
        String counts = Stream.of(Updater.Change.values())
                .filter(change -> change != Updater.Change.REMOVED || request.prunes())
                .map(change -> all.stream()
                                .filter(outcome -> outcome.change() == change)
                                .count() + " " + change.name().toLowerCase(Locale.ROOT))
                .collect(Collectors.joining(", "));
        return new Report(
                problems.stream().map(Problem::status).reduce(Status.DONE, Status::worst),
                Words.count(all.size(), "golden") + ": " + counts + suite.skippedNote());
    }
}

package dev.lifekit.internal.task.update;

import dev.lifekit.Match;
import dev.lifekit.internal.check.golden.Golden;
import dev.lifekit.internal.check.golden.SharedFiles;
import dev.lifekit.internal.check.golden.Suite;
import dev.lifekit.internal.check.golden.Updater;
import dev.lifekit.internal.io.input.Sources;
import dev.lifekit.internal.message.BadRequest;
import dev.lifekit.internal.message.Escapes;
import dev.lifekit.internal.message.Words;
import dev.lifekit.internal.task.Batch;
import dev.lifekit.internal.task.verify.VerifyTask;
import dev.lifekit.internal.work.Options;
import dev.lifekit.internal.work.Problem;
import dev.lifekit.internal.work.Progress;
import dev.lifekit.internal.work.Settings;
import dev.lifekit.internal.work.Status;
import dev.lifekit.internal.work.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Rewrites the goldens that differ and creates new ones. It never touches an input. */
public final class UpdateTask {
    /** The options that a command to update a golden must repeat from the one that verified it. */
    public static final List<String> OPTIONS_THAT_MATTER = List.of("from", "rule", "edges", "match");

    public record Report(Status status, String summary) {}

    private final Settings settings;
    private final Sources sources;
    private final Match match;
    private final List<Long> wanted;
    private final Options options;

    public UpdateTask(Options options, Settings settings, Sources sources) {
        this.settings = settings;
        this.sources = sources;
        this.options = options;
        match = VerifyTask.match(options);
        wanted = options.get("generations", Values::counts).orElse(List.of());
    }

    public Report run(Progress progress, Consumer<Updater.Outcome> each) {
        List<Updater.Outcome> all = new ArrayList<>();
        Suite suite = Suite.find(sources, null);
        Updater.Rules rules = new Updater.Rules(wanted, match, new SharedFiles(suite), options::label);
        Batch.run(
                suite.cases(),
                settings,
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
                .map(change -> all.stream()
                                .filter(outcome -> outcome.change() == change)
                                .count() + " " + change.name().toLowerCase(Locale.ROOT))
                .collect(Collectors.joining(", "));
        return new Report(
                problems.stream().map(Problem::status).reduce(Status.DONE, Status::worst),
                Words.count(all.size(), "golden") + ": " + counts + suite.skippedNote());
    }

    /** The command line that would update one golden under the same options. */
    public static String command(Golden golden, Options options) {
        return "lifekit update " + commandWord(golden.file().toString()) + flags(options);
    }

    /** A file's name as a word of a command. */
    public static String commandWord(String file) {
        return Escapes.shell(file.startsWith("-") && file.length() > 1 ? "./" + file : file);
    }

    /** The given options that bear on what a golden must be, as flags. */
    public static String flags(Options options) {
        return OPTIONS_THAT_MATTER.stream()
                .filter(name -> options.text(name) != null)
                .map(name -> " --" + name + " " + Escapes.shell(String.valueOf(options.text(name))))
                .collect(Collectors.joining());
    }
}

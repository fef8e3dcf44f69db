package dev.lifekit.internal.task;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifekit.internal.check.JUnitReport;
import dev.lifekit.internal.check.Verdict;
import dev.lifekit.internal.io.input.Sources;
import dev.lifekit.internal.message.BadRequest;
import dev.lifekit.internal.message.Escapes;
import dev.lifekit.internal.message.Words;
import dev.lifekit.internal.task.catalogue.CatalogueRequest;
import dev.lifekit.internal.task.catalogue.CatalogueTask;
import dev.lifekit.internal.task.conform.ConformRequest;
import dev.lifekit.internal.task.conform.ConformTask;
import dev.lifekit.internal.task.convert.CombineRequest;
import dev.lifekit.internal.task.convert.CombineTask;
import dev.lifekit.internal.task.convert.ConvertRequest;
import dev.lifekit.internal.task.convert.ConvertTask;
import dev.lifekit.internal.task.convert.OutputNames;
import dev.lifekit.internal.task.convert.Tally;
import dev.lifekit.internal.task.diff.DiffRequest;
import dev.lifekit.internal.task.diff.DiffTask;
import dev.lifekit.internal.task.info.InfoTask;
import dev.lifekit.internal.task.option.CommandName;
import dev.lifekit.internal.task.option.Option;
import dev.lifekit.internal.task.option.OptionValues;
import dev.lifekit.internal.task.option.Options;
import dev.lifekit.internal.task.update.UpdateHints;
import dev.lifekit.internal.task.update.UpdateRequest;
import dev.lifekit.internal.task.update.UpdateTask;
import dev.lifekit.internal.task.verify.VerifyRequest;
import dev.lifekit.internal.task.verify.VerifyTask;
import dev.lifekit.internal.work.Problem;
import dev.lifekit.internal.work.Progress;
import dev.lifekit.internal.work.Settings;
import dev.lifekit.internal.work.Status;
import dev.lifekit.internal.work.Values;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** The least front end that can drive every task, for {@link Workspace}. */
final class TaskRun {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final StringBuilder err = new StringBuilder();
    private final List<String> operands = new ArrayList<>();
    private final Sources sources;
    private OptionValues options;

    TaskRun(String input) {
        sources = new Sources(operands, new ByteArrayInputStream(input.getBytes(UTF_8)), any -> true);
    }

    String out() {
        return out.toString(UTF_8);
    }

    String err() {
        return err.toString();
    }

    Status run(List<String> words) {
        try {
            parse(words);
            return Problem.attempt(words.get(0), this::dispatch, this::report);
        } catch (BadRequest e) {
            return report(Problem.badInput(e.getMessage()));
        }
    }

    private void parse(List<String> words) {
        CommandName command = Values.choice(words.get(0), CommandName.class);
        options = OptionValues.ofFlags(command);
        for (Iterator<String> rest = words.listIterator(1); rest.hasNext(); ) {
            String word = rest.next();
            if (word.equals("--")) {
                rest.forEachRemaining(operands::add);
            } else if (word.startsWith("-") && word.length() > 1) {
                Option<?> option = Options.of(command).stream()
                        .filter(each -> word.equals("--" + each.name()) || word.equals("-" + each.letter()))
                        .findFirst()
                        .orElseThrow();
                options = options.withText(option, option.isSwitch() ? "true" : rest.next());
            } else {
                operands.add(word);
            }
        }
    }

    private Status dispatch() throws IOException {
        Settings settings = options.settings(256 << 20);
        return switch (options.command()) {
            case CONVERT, EVOLVE -> convert(settings);
            case COMBINE -> combine(settings);
            case DIFF -> diff(settings);
            case VERIFY -> verify(settings);
            case UPDATE -> update(settings);
            case INFO -> inspect(InfoTask.identifying(options, settings, sources));
            case ANALYSE -> inspect(InfoTask.analysing(options, settings, sources));
            case CATALOGUE -> catalogue(settings);
            default -> conform();
        };
    }

    private Status convert(Settings settings) {
        ConvertRequest request = ConvertRequest.of(
                options, settings, sources, options.get(Options.OUTPUT), new OutputNames(Path.of(""), out));
        Tally tally = new ConvertTask(request).run(Progress.NONE, each -> report(each.warnings(), each.problem()));
        report(tally.warnings(), null);
        err.append(tally.isBatch() ? tally.summary() + "\n" : "");
        return tally.status();
    }

    private Status combine(Settings settings) {
        ConvertTask.Outcome outcome =
                new CombineTask(CombineRequest.of(options, settings, sources, new OutputNames(Path.of(""), out))).run();
        report(outcome.shortfalls().warnings(false), null);
        return report(outcome.warnings(), outcome.problem());
    }

    private Status diff(Settings settings) throws IOException {
        DiffTask task = new DiffTask(DiffRequest.of(options, settings, sources));
        List<Verdict> verdicts = new ArrayList<>();
        task.run(Progress.NONE, outcome -> verdicts.add(outcome.verdict()));
        print(verdicts, task.skippedNote());
        return verdicts.stream().map(Verdict::status).reduce(Status.DONE, Status::worst);
    }

    private Status verify(Settings settings) throws IOException {
        VerifyTask task = new VerifyTask(
                VerifyRequest.of(options, settings, sources), golden -> UpdateHints.update(golden, options));
        options.get(Options.REPORT).ifPresent(task::checkReportFile);
        VerifyTask.Report report = task.run(Progress.NONE, verdict -> {});
        report(report.warnings(), null);
        print(report.verdicts(), report.notes());
        return report.status();
    }

    private Status update(Settings settings) {
        UpdateTask.Report report = new UpdateTask(UpdateRequest.of(options, settings, sources))
                .run(Progress.NONE, each -> {
                    report(each.warnings(), each.problem());
                    each.announcement().ifPresent(this::print);
                });
        print(report.summary());
        return report.status();
    }

    private <T> Status inspect(Inspection<T> task) {
        List<Status> statuses = new ArrayList<>();
        task.run(Progress.NONE, each -> {
            statuses.add(report(each.file() == null ? List.of() : each.file().warnings(), each.problem()));
            print(each.input().name() + (each.answer() == null ? "" : ": " + each.answer()));
        });
        print(Words.count(task.size(), "input") + task.skippedNote());
        return statuses.stream().reduce(Status.DONE, Status::worst);
    }

    private Status catalogue(Settings settings) throws IOException {
        CatalogueTask.Report report = new CatalogueTask(
                        CatalogueRequest.of(options, settings, sources, options.require(Options.SITE)))
                .run(Progress.NONE, problem -> report(problem));
        print(report.summary());
        return report.status();
    }

    private Status conform() throws IOException {
        options.get(Options.REPORT)
                .ifPresent(file -> JUnitReport.refuseToOverwrite(file, JUnitReport.filesIn(operands, null)));
        try (ConformTask task = new ConformTask(ConformRequest.of(options, ConformRequest::asFlag), null)) {
            task.save(options.require(Options.SAVE));
            return Status.DONE;
        }
    }

    private void print(List<Verdict> verdicts, String notes) throws IOException {
        for (Verdict verdict : verdicts) {
            if (verdict.isPass() || verdict.status() == Status.CHECK_FAILED) {
                print((verdict.isPass() ? "ok   " : "FAIL ") + verdict.summary());
                verdict.details().forEach(this::print);
            } else {
                report(Problem.badInput(verdict.summary()));
            }
        }
        long passed = verdicts.stream().filter(Verdict::isPass).count();
        print(Words.count(verdicts.size(), "check") + ": " + passed + " passed, " + (verdicts.size() - passed)
                + " failed" + notes);
        if (options.get(Options.REPORT).isPresent()) {
            JUnitReport.write(options.require(Options.REPORT), "suite", verdicts);
        }
    }

    private void print(String line) {
        out.writeBytes((Escapes.line(line) + "\n").getBytes(UTF_8));
    }

    private Status report(List<?> warnings, Problem problem) {
        warnings.forEach(warning -> err.append("warning: ").append(warning).append('\n'));
        return problem == null ? Status.DONE : report(problem);
    }

    private Status report(Problem problem) {
        err.append("error: ").append(Escapes.line(problem.message())).append('\n');
        return problem.status();
    }
}
